import { t } from './translate.ts';

// Building an Intl formatter costs more than a whole roster row, so each is kept.
const relativeFormats = new Map<string, Intl.RelativeTimeFormat>();

export function timeAgo(at: number): string {
  const { locale, justNow } = t();
  const format = relativeFormats.get(locale) ?? new Intl.RelativeTimeFormat(locale, { style: 'short' });
  relativeFormats.set(locale, format);
  const minutes = Math.floor((Date.now() - at) / 60_000);
  if (minutes < 1) return justNow;
  if (minutes < 60) return format.format(-minutes, 'minute');
  if (minutes < 24 * 60) return format.format(-Math.floor(minutes / 60), 'hour');
  return format.format(-Math.floor(minutes / (24 * 60)), 'day');
}

/** "3 s", "1 min 20 s", "2 h 5 min": the symbols are the same in both languages. */
export function duration(ms: number): string {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  const parts = [
    [Math.floor(seconds / 3600), 'h'],
    [Math.floor(seconds / 60) % 60, 'min'],
    [seconds < 3600 ? seconds % 60 : 0, 's'],
  ] as const;
  return parts.flatMap(([amount, unit]) => (amount > 0 ? `${amount} ${unit}` : [])).join(' ') || '0 s';
}

export function fileSize(bytes: number): string {
  // Not Intl, whose first use would load its data while the first screen is being drawn.
  return bytes < 1e9 ? `${Math.ceil(bytes / 1e6)} MB` : `${(bytes / 1e9).toFixed(1).replace('.', t().decimalMark)} GB`;
}

const GLANCE_MS = 3000;
const READING_MS_PER_CHARACTER = 60;

/** How long these should stay on screen. */
export function readingMs(...texts: string[]): number {
  return GLANCE_MS + texts.join('').length * READING_MS_PER_CHARACTER;
}
