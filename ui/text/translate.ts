import { computed } from '@lit-labs/preact-signals';
import { settings } from '../state/host-state.ts';
import { en } from './en.ts';
import { pt, type Text } from './pt.ts';

/** Each language in its own words. */
export const LANGUAGE_NAMES = { pt: 'Português (Brasil)', en: 'English' };

const TEXTS = { pt, en };
const language = computed(() => settings.value?.language ?? 'pt');

/** The labels in the interface language. An element that reads them renders again when it changes. */
export function t(): Text {
  return TEXTS[language.value];
}
