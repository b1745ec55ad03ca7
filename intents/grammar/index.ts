import { teachLexicons } from '../matching/words.ts';
import type { Language } from '../types.ts';
import { ENGLISH } from './en/rules.ts';
import { PORTUGUESE } from './pt/rules.ts';
import type { Grammar } from './types.ts';

export const GRAMMARS: Record<Language, Grammar> = { pt: PORTUGUESE, en: ENGLISH };

teachLexicons(Object.values(GRAMMARS));
