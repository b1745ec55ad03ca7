import { mkdirSync } from 'node:fs';
import { app, BrowserWindow, dialog, globalShortcut, systemPreferences } from 'electron';
import { readAddress } from '../host/address-file.ts';
import { paths } from '../host/paths.ts';
import { connectOrStart } from '../host/reach.ts';
import type { HostEvent } from '../protocol/events.ts';
import { chordFor } from '../protocol/shortcuts.ts';
import type { HostClient } from '../server/host-client.ts';
import { Menus } from './menus.ts';
import { acceleratorOf } from './policy.ts';
import { openWindow } from './windows.ts';

const isMac = process.platform === 'darwin';
let host: HostClient;
let menus: Menus;
let talkChord = '';

function fail(error: unknown): void {
  dialog.showErrorBox('Elenco', error instanceof Error ? error.message : String(error));
  app.exit(1);
}

function newWindow(folder: string | null = null): void {
  host.call('host.link', { folder }).then(openWindow).catch(fail);
}

function show(): void {
  const [window] = BrowserWindow.getAllWindows();
  if (!window) return newWindow();
  if (window.isMinimized()) window.restore();
  window.show();
}

/** With no window there is no microphone, so the key opens one. */
function toggleTalk(): void {
  host.call('host.talk', { action: 'toggle', mode: 'command' }).catch(show);
}

function onEvent(event: HostEvent): void {
  if (event.type === 'settings') {
    const { language, shortcuts, voice } = event.settings;
    menus.setLanguage(language);
    talkChord = voice.globalTalkKey ? chordFor('talk', shortcuts, isMac) : '';
  } else if (event.type === 'projects') {
    menus.setWaiting(event.projects.reduce((sum, { needingUser }) => sum + needingUser, 0));
  } else if (event.type === 'global-key') {
    // Where the hook cannot see the key go up, the system may still report it going down.
    globalShortcut.unregisterAll();
    if (event.state === 'off' || event.state === 'working' || !talkChord) return;
    if (isMac) systemPreferences.isTrustedAccessibilityClient(true);
    const accelerator = acceleratorOf(talkChord);
    if (accelerator) globalShortcut.register(accelerator, toggleTalk);
  }
}

async function connect(): Promise<void> {
  host = await connectOrStart();
  host.on('event', onEvent);
  // After `elenco stop` the shell leaves too. After a crash it starts another host, and the windows reconnect.
  host.closed.then(() => (readAddress()?.pid ? connect() : app.quit())).catch(fail);
}

async function start(folder: string | null): Promise<void> {
  const stop = (): void => void host.call('host.stop', {}).catch(fail);
  menus = new Menus({ show, newWindow: () => newWindow(), talk: toggleTalk, stop });
  await connect();
  app.on('second-instance', (_event, _argv, _cwd, data) => {
    const other = (data as { folder: string | null }).folder;
    if (other) newWindow(other);
    else show();
  });
  app.on('activate', show);
  // The tray stays on macOS, as apps do there. Elsewhere a desktop may show no tray to come back through.
  app.on('window-all-closed', () => isMac || app.quit());
  newWindow(folder);
}

app.setName('Elenco');
// Windows shows notifications only under the id of the app's shortcut, which is `appId` in electron-builder.yml.
if (process.platform === 'win32') app.setAppUserModelId(app.isPackaged ? 'app.elenco.desktop' : process.execPath);
mkdirSync(paths.window, { recursive: true, mode: 0o700 });
app.setPath('userData', paths.window);
app.commandLine.appendSwitch('enable-features', 'GlobalShortcutsPortal');
app.enableSandbox();

const folder = app.commandLine.getSwitchValue('folder') || null;
// No top-level await: Electron emits `ready` only after this module has finished.
if (app.requestSingleInstanceLock({ folder })) {
  app
    .whenReady()
    .then(() => start(folder))
    .catch(fail);
} else {
  app.quit();
}
