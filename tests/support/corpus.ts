import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { AgentState } from '../../agents/types.ts';
import type { Intent, Language, ParseContext, RosterEntry } from '../../intents/types.ts';

/** A model-labelled sentence with everything `parse` needs. */
export interface LabelledSentence extends ParseContext {
  text: string;
  intents: Intent[];
}

export const CORPUS_FOLDER = join(import.meta.dirname, '../intents/corpus');

const LISTS = ['agents', 'names', 'candidates'];
const FIRST_FIELD: Record<string, string> = { create: 'count', clarify: 'candidates', open: 'panel' };

/** `send Hermes,Atlas text=«run it»`: a type, its main field, then the others by name. */
function readIntent(label: string) {
  const [type, ...fields] = label.match(/(?:«[^»]*»|\S)+/g)!;
  const intent: Record<string, unknown> = type === 'clarify' ? { type, candidates: [] } : { type };
  for (const field of fields) {
    const [, key = FIRST_FIELD[type] ?? 'agents', written] = /^(?:(\w+)=)?(.*)$/s.exec(field)!;
    const value = written.replace(/[«»]/g, '');
    if (LISTS.includes(key)) intent[key] = value.split(',');
    else intent[key] = /^(\d+|true)$/.test(written) ? JSON.parse(written) : value;
  }
  return intent as Intent;
}

/** Reads `Hermes Circe:sleeping *Atlas`: agents are ready unless it says otherwise, and the star is the selected one. */
export function readCast(line: string): Pick<ParseContext, 'roster' | 'selected'> {
  const entries = line.match(/(?:«[^»]*»|\S)+/g) ?? [];
  const roster: RosterEntry[] = entries.map((entry) => {
    const [name, state = 'ready'] = entry.replace(/[*«»]/g, '').split(':');
    return { name, state: state as AgentState };
  });
  const selected = roster[entries.findIndex((entry) => entry.startsWith('*'))]?.name;
  return { roster, ...(selected && { selected }) };
}

/** Lines are `sentence => intent + intent`, or `=> -` for no command. An `@cast` line sets the roster from there on. */
function readTextFile(file: string): LabelledSentence[] {
  const language = basename(file).slice(0, 2) as Language;
  let cast = readCast('');
  return readFileSync(file, 'utf8')
    .split('\n')
    .flatMap((line) => {
      if (line.startsWith('@cast')) cast = readCast(line.slice('@cast'.length));
      if (/^(@cast|#|$)/.test(line)) return [];
      const [text, labels] = line.split(' => ');
      const intents = labels === '-' ? [] : labels.split(' + ').map(readIntent);
      return [{ text, language, ...cast, projects: ['loja', 'shop'], intents }];
    });
}

/** Reads a corpus file, or JSON Lines as `elenco parse` takes them with the right `intents` added. */
export function readLabelled(file: string): LabelledSentence[] {
  if (file.endsWith('.txt')) return readTextFile(file);
  const lines = readFileSync(file, 'utf8').split('\n').filter(Boolean);
  return lines.map((line) => ({ language: 'pt', ...JSON.parse(line) }));
}

export function loadCorpus(): LabelledSentence[] {
  return readdirSync(CORPUS_FOLDER).flatMap((name) => readLabelled(join(CORPUS_FOLDER, name)));
}
