import type { GlobalKey } from '../../hotkey/global-key.ts';
import type { Access } from '../../server/access.ts';
import type { Family, Handlers } from '../../server/client.ts';
import { CommandError } from '../../server/command-error.ts';
import type { Host } from '../context.ts';
import type { Lifetime } from '../lifetime.ts';

const NO_WINDOW = {
  pt: 'Nenhuma janela do Elenco está aberta, e é ela que ouve o microfone. Abra uma com `elenco`.',
  en: 'No Elenco window is open, and it is the window that hears the microphone. Open one with `elenco`.',
};

export function controlHandlers(
  { clients, settings }: Host,
  access: Access,
  lifetime: Lifetime,
  globalKey: GlobalKey,
): Handlers<Family<'host'>> {
  return {
    'host.link': ({ folder, keep }) => {
      if (keep) lifetime.kept = true;
      return access.newLink(folder);
    },
    'host.status': () => ({ pid: process.pid, windows: clients.windows().length, globalKey: globalKey.state }),
    'host.stop': ({ onlyIfIdle }) => {
      if (onlyIfIdle && lifetime.isNeeded(1)) return false;
      // After the reply has gone.
      setImmediate(() => void lifetime.stop('asked to'));
      return true;
    },
    'host.talk': (talk) => {
      const window = clients.lastFocused();
      if (!window) throw new CommandError('no-window', NO_WINDOW[settings.current.language]);
      window.send({ type: 'talk', ...talk });
    },
  };
}
