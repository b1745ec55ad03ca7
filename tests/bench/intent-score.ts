// Scores `parse` on files of labelled sentences: npx tsx tests/bench/intent-score.ts [--misses] FILE...
import { parseArgs } from 'node:util';
import { readLabelled } from '../support/corpus.ts';
import { score } from '../support/intent-score.ts';

const { values, positionals } = parseArgs({ options: { misses: { type: 'boolean' } }, allowPositionals: true });

for (const file of positionals) {
  const { misses, ...figures } = score(readLabelled(file));
  console.log(file, JSON.stringify(figures));
  for (const { sentence, got } of values.misses ? misses : []) {
    const cast = sentence.roster.map(({ name, state }) => `${name === sentence.selected ? '*' : ''}${name}:${state}`);
    console.log(`${sentence.text}  [${cast.join(' ')}]`);
    console.log(`  want ${JSON.stringify(sentence.intents)}\n  got  ${JSON.stringify(got)}`);
  }
}
