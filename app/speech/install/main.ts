// Installs one model and exits: preparing it blocks, and must hold up neither the host nor listening.
import { installModel } from '../../../models/install.ts';
import { ModelError } from '../../../models/model-error.ts';
import { modelsFolder } from '../../../models/store.ts';
import type { FromInstaller } from '../messages.ts';

const [modelId = '', from] = process.argv.slice(2);
const wanted = new AbortController();
process.on('disconnect', () => wanted.abort());
process.channel?.unref();

function tell(message: FromInstaller): void {
  if (process.connected) process.send?.(message);
}

try {
  await installModel(modelId, {
    folder: modelsFolder(),
    from,
    signal: wanted.signal,
    onProgress: (progress) => tell({ type: 'progress', ...progress }),
  });
} catch (error) {
  const reason = error instanceof ModelError ? error.reason : 'damaged';
  tell({ type: 'failed', reason, detail: (error as Error).message });
  process.exitCode = 1;
}
