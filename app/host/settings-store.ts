import { EventEmitter } from 'node:events';
import { z } from 'zod';
import type { Preferences } from '../../agents/store/preferences.ts';
import { settingsSchema, type Settings } from '../protocol/settings.ts';
import { CommandError } from '../server/command-error.ts';

const KEY = 'settings';

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** As in a JSON merge patch, `null` removes a key, which brings its default back. */
function merged(base: unknown, patch: unknown): unknown {
  if (!isObject(base) || !isObject(patch)) return patch;
  const changed = Object.entries(patch).map(([key, value]) => [key, merged(base[key], value)] as const);
  return Object.fromEntries([...new Map([...Object.entries(base), ...changed])].filter(([, value]) => value !== null));
}

/** A value that this version does not accept, left by another one, costs that value and not the rest. */
function readable(stored: unknown): Settings {
  const result = settingsSchema.safeParse(stored);
  if (result.success) return result.data;
  const path = result.error.issues[0]?.path ?? [];
  const removal = path.reduceRight<unknown>((inner, key) => (typeof key === 'string' ? { [key]: inner } : null), null);
  const rest = merged(stored, removal) ?? {};
  return readable(JSON.stringify(rest) === JSON.stringify(stored) ? {} : rest);
}

export class SettingsStore extends EventEmitter<{ change: [settings: Settings] }> {
  current: Settings;

  constructor(private readonly preferences: Preferences) {
    super();
    this.current = readable(preferences.get(KEY) ?? {});
  }

  update(patch: Record<string, unknown>): void {
    const result = settingsSchema.safeParse(merged(this.current, patch));
    if (!result.success) throw new CommandError('bad-setting', z.prettifyError(result.error));
    this.preferences.set(KEY, result.data);
    this.current = result.data;
    this.emit('change', this.current);
  }
}
