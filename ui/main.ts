import { host } from './connection/host.ts';
import { openSession } from './connection/session.ts';
import './el-app.ts';
import { listenForShortcuts } from './keyboard/shortcuts.ts';
import { announceNotices } from './notices/announce.ts';
import { syncWindow } from './state/window-sync.ts';

syncWindow();
announceNotices();
listenForShortcuts();
// Otherwise a file dropped beside a terminal would replace the page.
for (const type of ['dragover', 'drop']) addEventListener(type, (event) => event.preventDefault());

const session = await openSession();
if (session) host.connect(session.secret);
else host.status.value = 'locked';
