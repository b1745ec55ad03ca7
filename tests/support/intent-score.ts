import { isDeepStrictEqual } from 'node:util';
import { foldName } from '../../agents/names/fold.ts';
import { parse } from '../../intents/parse.ts';
import type { Intent } from '../../intents/types.ts';
import type { LabelledSentence } from './corpus.ts';

const agentsOf = (intents: Intent[]) => intents.flatMap((intent) => ('agents' in intent && intent.agents) || []);
const acts = (intents: Intent[]) => intents.some(({ type }) => type !== 'clarify');

/** Labels written from the public contract alone do not have the `filter` that `status` adds to it. */
function asLabelled(got: Intent[], wanted: Intent[]) {
  return got.map((intent, index) =>
    intent.type === 'status' && intent.filter && !('filter' in (wanted[index] ?? {})) ? { type: 'status' } : intent,
  );
}

export function score(sentences: LabelledSentence[]) {
  const results = sentences.map((sentence) => ({ sentence, got: parse(sentence.text, sentence) }));
  const misses = results.filter(
    ({ sentence, got }) => !isDeepStrictEqual(asLabelled(got, sentence.intents), sentence.intents),
  );
  const count = (fault: (sentence: LabelledSentence, got: Intent[]) => boolean) =>
    misses.filter(({ sentence, got }) => fault(sentence, got)).length;
  return {
    sentences: sentences.length,
    exact: sentences.length - misses.length,
    wrongAgent: count(
      ({ intents }, got) => intents.length > 0 && agentsOf(got).some((name) => !agentsOf(intents).includes(name)),
    ),
    knownNameCreated: count(({ roster, intents }, got) => {
      const created = got.flatMap((intent) => (intent.type === 'create' && intent.names) || []);
      const onRoster = created.some((name) => roster.some((agent) => foldName(agent.name) === foldName(name)));
      // A mis-heard known name: the label acts on an agent and creates nobody.
      return (
        onRoster ||
        (created.length > 0 && agentsOf(intents).length > 0 && intents.every(({ type }) => type !== 'create'))
      );
    }),
    actionFromNoCommand: count(({ intents }, got) => intents.length === 0 && acts(got)),
    misses,
  };
}
