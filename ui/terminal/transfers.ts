import { showToast } from '../notices/toasts.ts';
import { attempt } from '../state/attempt.ts';
import { fileSize } from '../text/format.ts';
import { t } from '../text/translate.ts';

/** In base64 this still fits the host's largest frame. */
const MAX_FILE_BYTES = 24e6;

/** What to paste for a drop or a paste: its text, or the paths where the host saved its files. */
export async function textOfTransfer(transfer: DataTransfer): Promise<string> {
  const files = [...transfer.files];
  const text = files.length > 0 ? (await Promise.all(files.map(savedPath))).join('') : transfer.getData('text/plain');
  return withoutControls(text);
}

/** An escape could end a bracketed paste early, and the rest would run as keys. */
export function withoutControls(text: string): string {
  return text.replace(/[^\P{Cc}\t\r\n]/gu, '');
}

async function savedPath(file: File): Promise<string> {
  const base64 = file.size <= MAX_FILE_BYTES ? await readBase64(file) : null;
  if (base64 === null) {
    showToast({
      key: file.name,
      kind: 'problem',
      title: t().terminal.fileRefused(file.name, fileSize(MAX_FILE_BYTES)),
    });
    return '';
  }
  const path = (await attempt('terminal.upload', { name: file.name, base64 }))?.result;
  if (!path) return '';
  return /^[\w./\\:-]+$/.test(path) ? `${path} ` : `'${path.replaceAll("'", `'\\''`)}' `;
}

/** `null` for what cannot be read, such as a folder. */
function readBase64(file: File): Promise<string | null> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(typeof reader.result === 'string' ? (reader.result.split(',')[1] ?? '') : null);
    reader.readAsDataURL(file);
  });
}
