import { host } from './connection/host.ts';
import { openSession } from './connection/session.ts';
import './el-app.ts';
import { listenForShortcuts } from './keyboard/shortcuts.ts';
import { announceNotices } from './notices/announce.ts';
import { syncWindow } from './state/window-sync.ts';
import { TERMINAL_FONT } from './terminal/emulator.ts';

syncWindow();
announceNotices();
listenForShortcuts();
// Otherwise a file dropped beside a terminal would replace the page.
for (const type of ['dragover', 'drop']) addEventListener(type, (event) => event.preventDefault());

// xterm measures its cells once, so its fonts have to be there before the first panel.
const [session] = await Promise.all([
  openSession(),
  document.fonts.load(`${TERMINAL_FONT.fontSize}px ${TERMINAL_FONT.fontFamily}`, 'W⎿⏸'),
]);
if (session) host.connect(session.secret);
else host.status.value = 'locked';
