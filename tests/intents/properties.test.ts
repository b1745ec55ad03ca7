import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { foldName } from '../../agents/names/fold.ts';
import { SUGGESTED_NAMES } from '../../agents/names/pool.ts';
import { AGENT_STATES } from '../../agents/types.ts';
import { MAX_SENTENCE_LENGTH, parse, SentenceTooLong } from '../../intents/parse.ts';
import { LANGUAGES, type ParseContext } from '../../intents/types.ts';
import { loadCorpus, readCast } from '../support/corpus.ts';

const RUNS = { seed: 5, numRuns: 250 };
const sentences = loadCorpus().map(({ text }) => text);

const name = fc.oneof(
  fc.constantFrom('Hermes', 'Atlas', 'Zeus', 'Faxina', 'Ana Paula', 'Revisor 2', 'Codex', 'Dois', 'Agora', 'Para'),
  fc.constantFrom(...SUGGESTED_NAMES),
  fc.string({ unit: 'grapheme', minLength: 1, maxLength: 8 }).filter((text) => foldName(text) !== ''),
);
const context: fc.Arbitrary<ParseContext> = fc.record({
  roster: fc.uniqueArray(fc.record({ name, state: fc.constantFrom(...AGENT_STATES) }), {
    minLength: 1,
    maxLength: 8,
    selector: (agent) => foldName(agent.name),
  }),
  language: fc.constantFrom(...LANGUAGES),
});

/** Real sentences cut anywhere, glued together and sprinkled with any characters. */
const piece = fc.tuple(fc.constantFrom(...sentences), fc.nat(3), fc.nat(12)).map(([text, from, size]) => {
  const words = text.split(' ');
  return (from === 3 ? words.slice(size % words.length) : words.slice(0, size + 1)).join(' ');
});
const glue = fc.oneof(
  fc.constantFrom(' ', ', ', ' e ', '. ', ', não, ', ' and ', ': "'),
  fc.string({ unit: 'binary', maxLength: 3 }),
);
const jumble = fc.array(fc.tuple(piece, glue), { minLength: 1, maxLength: 4 }).map((parts) => parts.flat().join(''));

test('any sentence gives intents that name only the roster, quote only the input and create no known name', async () => {
  let acted = 0;
  await fc.assert(
    fc.property(jumble, context, (text, { roster, language }) => {
      const cast = [...roster, ...readCast('Circe Apolo:fallen').roster];
      const names = cast.map((agent) => agent.name);
      const intents = parse(text, { roster: cast, language });
      acted += intents.length;
      for (const intent of intents) {
        if (intent.type === 'clarify') expect(intents).toHaveLength(1);
        if ('agents' in intent) expect(names).toEqual(expect.arrayContaining(intent.agents!));
        if ('text' in intent) expect(text).toContain(intent.text);
        if ('query' in intent) expect(text).toContain(intent.query);
        if (intent.type !== 'create') continue;
        expect(text).toContain(intent.task ?? '');
        expect(intent.count).toBeGreaterThanOrEqual(intent.names?.length ?? 1);
        for (const created of intent.names ?? []) expect(names.map(foldName)).not.toContain(foldName(created));
      }
    }),
    { ...RUNS, numRuns: 800 },
  );
  expect(acted).toBeGreaterThan(250);
});

test('asking to create a roster name, however it is written, never creates that name', async () => {
  const request = fc.constantFrom(
    'sobe o %',
    'cria um agente chamado %',
    'abre um Codex chamado % pra testar',
    'create an agent named %',
  );
  const spelling = fc.constantFrom(
    (text: string) => text,
    (text: string) => text.toUpperCase(),
    (text: string) => text.toLowerCase().normalize('NFD'),
    foldName,
  );
  await fc.assert(
    fc.property(request, spelling, context, (template, spell, cast) => {
      const [{ name: known }] = cast.roster;
      const intents = parse(
        template.replace('%', () => spell(known)),
        cast,
      );
      const created = intents.flatMap((intent) => (intent.type === 'create' && intent.names) || []);
      expect(created.map(foldName)).not.toContain(foldName(known));
    }),
    RUNS,
  );
});

test('whatever follows "Hermes, revisa" reaches Hermes unchanged', async () => {
  await fc.assert(
    fc.property(fc.oneof(jumble, fc.string({ unit: 'binary' })), (rest) => {
      const text = `revisa ${rest}`;
      expect(parse(`Hermes, ${text}`, { ...readCast('Hermes Atlas'), language: 'pt' })).toEqual([
        { type: 'send', agents: ['Hermes'], text: text.trim() },
      ]);
    }),
    RUNS,
  );
});

test.each(['', '   ', '???', '\u0000', '\ud800', '__proto__ constructor toString', '👍'])(
  '%j is no command',
  (text) => {
    expect(parse(text, { ...readCast('Hermes:waiting'), language: 'pt' })).toEqual([]);
  },
);

test('an order is found however deep in a message it is', () => {
  const text = 'rodar os testes e olhar o log, '.repeat(300) + 'avisar';
  expect(parse(`manda o Hermes ${text} e fecha o Atlaz`, { ...readCast('Hermes Atlas'), language: 'pt' })).toEqual([
    { type: 'send', agents: ['Hermes'], text },
    { type: 'dismiss', agents: ['Atlas'] },
  ]);
});

test('a sentence at the length limit is read whole, and a longer one is refused', () => {
  const cast = { ...readCast('Hermes'), language: 'pt' as const };
  const text = 'rodar os testes de integração '.repeat(4000).slice(0, MAX_SENTENCE_LENGTH - 16) + '.';
  expect(parse(`manda o Hermes ${text}`, cast)).toEqual([{ type: 'send', agents: ['Hermes'], text }]);
  expect(() => parse(`manda o Hermes ${text}.`, cast)).toThrow(SentenceTooLong);
});
