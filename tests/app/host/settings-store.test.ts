import { expect, test } from '@jest/globals';
import { SettingsStore } from '../../../app/host/settings-store.ts';
import { settingsSchema } from '../../../app/protocol/settings.ts';

const storedAs = (stored: unknown) => new SettingsStore({ get: () => stored, set: () => {} });

test('stored values that this version does not accept go back to their defaults, and the rest are kept', () => {
  const stored = { language: 'en', theme: 'sepia', agents: { hibernate: true, disabledProviders: ['gemini'] } };
  expect(storedAs(stored).current).toEqual(settingsSchema.parse({ language: 'en', agents: { hibernate: true } }));
});

test.each([[undefined], ['text'], [[1]], [{ voice: { porcupine: {} } }]])(
  '%j as the stored settings gives the defaults',
  (stored) => {
    expect(storedAs(stored).current).toEqual(settingsSchema.parse({}));
  },
);

test('a patch cannot reach the prototype', () => {
  const store = storedAs({});
  store.update(JSON.parse('{"__proto__": {"welcomed": true}, "voice": {"__proto__": {"handsFree": true}}}'));
  expect(store.current).toEqual(settingsSchema.parse({}));
});
