import { suggestName } from '../../agents/names/suggest.ts';
import { MAX_SENTENCE_LENGTH, parse } from '../../intents/parse.ts';
import type { ParseContext } from '../../intents/types.ts';
import { warmUpSteps } from '../../intents/warm-up.ts';
import { loadCorpus, readCast } from '../support/corpus.ts';
import { elapsedMs, report, reportTimes } from './figures.ts';

const corpus = loadCorpus();
const names: string[] = [];
while (names.length < 2000) names.push(suggestName(names));

report('Warming up the parser', `${(await elapsedMs(() => warmUpSteps().forEach((step) => step()))).toFixed(0)} ms`);
report('First sentence after that', `${(await elapsedMs(() => parse(corpus[0].text, corpus[0]))).toFixed(1)} ms`);
for (const sentence of corpus) parse(sentence.text, sentence);

for (const [size, target] of [
  [200, 'p99 5 ms'],
  [2000, 'p99 50 ms'],
] as const) {
  const samples: number[] = [];
  for (const { text, roster, ...context } of corpus) {
    const others = names.filter((name) => !roster.some((agent) => agent.name === name));
    const crowd = [...roster, ...others.map((name) => ({ name, state: 'stored' as const }))].slice(0, size);
    samples.push(await elapsedMs(() => parse(text, { ...context, roster: crowd })));
  }
  reportTimes(`Parsing a corpus sentence with ${size} names`, samples, target);
}

const suggestions: number[] = [];
for (let round = 0; round < 200; round++) suggestions.push(await elapsedMs(() => suggestName(names)));
reportTimes('Suggesting a name with 2000 taken', suggestions);

const context: ParseContext = { ...readCast('Hermes Atlas Circe'), language: 'pt' };
const LONG_SENTENCES = {
  'one long task': ['manda o Hermes ', 'rodar os testes e olhar o log, '],
  'a dictated message': ['Hermes, ', 'revisa o arquivo src/app.ts com calma. '],
  'nothing but orders': ['', 'fecha o Atlas, chama a Circe e abre um agente, '],
};
for (const [kind, [opening, repeated]] of Object.entries(LONG_SENTENCES)) {
  const times: string[] = [];
  for (const length of [1000, 10_000, MAX_SENTENCE_LENGTH]) {
    const text = (opening + repeated.repeat(length / 10)).slice(0, length);
    times.push((await elapsedMs(() => parse(text, context))).toFixed(0));
  }
  report(`Parsing 1,000 / 10,000 / 100,000 characters, ${kind}`, `${times.join(' / ')} ms`, 'linear');
}
