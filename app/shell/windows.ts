import { BrowserWindow, nativeTheme, session, shell, systemPreferences } from 'electron';
import { built } from '../host/paths.ts';
import { isAllowed, isOurs, isWebLink } from './policy.ts';

export const ICON = built('app/shell/icon.png');

function restrictPermissions(origin: string): void {
  session.defaultSession.setPermissionCheckHandler((_contents, permission, url, { mediaType }) =>
    isAllowed({ permission, url, mediaTypes: mediaType ? [mediaType] : [] }, origin),
  );
  session.defaultSession.setPermissionRequestHandler((_contents, permission, answer, details) => {
    const mediaTypes = ('mediaTypes' in details && details.mediaTypes) || [];
    const allowed = isAllowed({ permission, url: details.requestingUrl, mediaTypes }, origin);
    if (allowed && permission === 'media' && process.platform === 'darwin') {
      systemPreferences.askForMediaAccess('microphone').then(answer, () => answer(false));
    } else {
      answer(allowed);
    }
  });
}

/** The page is the same as in a browser: no preload script, and nothing of Electron within its reach. */
export async function openWindow(link: string): Promise<void> {
  const { origin } = new URL(link);
  restrictPermissions(origin);
  const window = new BrowserWindow({
    width: 1440,
    height: 900,
    minWidth: 720,
    minHeight: 480,
    icon: ICON,
    autoHideMenuBar: true,
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#101014' : '#f6f6f8',
    webPreferences: {
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
      // The microphone and the notices must go on while another app is in front.
      backgroundThrottling: false,
    },
  });
  const { webContents } = window;
  webContents.on('will-navigate', (event) => isOurs(event.url, origin) || event.preventDefault());
  webContents.on('render-process-gone', (_event, { reason }) => reason === 'crashed' && webContents.reload());
  webContents.setWindowOpenHandler(({ url }) => {
    if (isWebLink(url)) void shell.openExternal(url);
    return { action: 'deny' };
  });
  await window.loadURL(link);
}
