import { app, Menu, nativeImage, Tray, type MenuItemConstructorOptions } from 'electron';
import type { Language } from '../../intents/types.ts';
import { ICON } from './windows.ts';

const LABELS = {
  pt: {
    show: 'Mostrar o canvas',
    newWindow: 'Nova janela',
    talk: 'Falar / parar de falar',
    quit: 'Sair (os agentes continuam)',
    stop: 'Sair e encerrar os agentes',
    waiting: (count: number) => `Elenco: ${count} esperando você`,
  },
  en: {
    show: 'Show the canvas',
    newWindow: 'New window',
    talk: 'Start / stop talking',
    quit: 'Quit (agents go on)',
    stop: 'Quit and end the agents',
    waiting: (count: number) => `Elenco: ${count} waiting for you`,
  },
} satisfies Record<Language, unknown>;

const TRAY_ICON_SIZE = 18;

export type MenuActions = Record<'show' | 'newWindow' | 'talk' | 'stop', () => void>;

/** The application menu and the tray. Electron's default menu would take Ctrl+W, R and M from the terminals. */
export class Menus {
  readonly #tray = new Tray(nativeImage.createFromPath(ICON).resize({ width: TRAY_ICON_SIZE }));
  #labels = LABELS.pt;

  constructor(private readonly actions: MenuActions) {
    this.#tray.on('click', actions.show);
    this.setLanguage('pt');
  }

  setLanguage(language: Language): void {
    const labels = (this.#labels = LABELS[language]);
    const item = (action: keyof MenuActions): MenuItemConstructorOptions => ({
      label: labels[action],
      click: this.actions[action],
    });
    const items: MenuItemConstructorOptions[] = [
      item('newWindow'),
      item('talk'),
      { type: 'separator' },
      { label: labels.quit, click: () => app.quit() },
      item('stop'),
    ];
    this.#tray.setContextMenu(Menu.buildFromTemplate([item('show'), ...items]));

    const ours = { label: 'Canvas', submenu: [...items, { role: 'togglefullscreen' as const }] };
    // On macOS, copy and paste work only through the Edit roles.
    const mac: MenuItemConstructorOptions[] = [{ role: 'appMenu' }, { role: 'editMenu' }, ours, { role: 'windowMenu' }];
    Menu.setApplicationMenu(Menu.buildFromTemplate(process.platform === 'darwin' ? mac : [ours]));
  }

  setWaiting(count: number): void {
    this.#tray.setToolTip(count > 0 ? this.#labels.waiting(count) : 'Elenco');
    app.setBadgeCount(count);
  }
}
