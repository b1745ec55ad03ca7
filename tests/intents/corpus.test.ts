import { describe, expect, test } from '@jest/globals';
import { GRAMMARS } from '../../intents/grammar/index.ts';
import { CORE_PHRASES } from '../../intents/grammar/types.ts';
import { parse, understand } from '../../intents/parse.ts';
import { loadCorpus, readCast } from '../support/corpus.ts';

const corpus = loadCorpus();
const results = corpus.map((sentence) => ({ sentence, ...understand(sentence.text, sentence) }));

test('every labelled sentence gives exactly its intents', () => {
  const got = results.map(({ sentence, intents }) => ({ text: sentence.text, intents }));
  expect(got).toEqual(corpus.map(({ text, intents }) => ({ text, intents })));
});

test('the corpus has 600 sentences or more, a fifth in English and a tenth no command', () => {
  expect(corpus.length).toBeGreaterThanOrEqual(600);
  expect(corpus.filter(({ language }) => language === 'en').length).toBeGreaterThanOrEqual(corpus.length / 5);
  expect(corpus.filter(({ intents }) => intents.length === 0).length).toBeGreaterThanOrEqual(corpus.length / 10);
});

test('decomposed accents, odd spaces and a closing line break change no intent', () => {
  const plain = (value: unknown) => JSON.stringify(value).normalize('NFC').replaceAll(' \u00a0', ' ');
  const sample = corpus.filter((_, index) => index % 4 === 0);
  const changed = sample.filter(({ text, intents, ...context }) => {
    const typed = `\ufeff ${text.normalize('NFD').replaceAll(' ', ' \u00a0')}\r\n`;
    return plain(parse(typed, context)) !== plain(intents);
  });
  expect(changed.map(({ text }) => text)).toEqual([]);
});

describe.each(Object.values(GRAMMARS))('the $language grammar', (grammar) => {
  const rules = [...grammar.rules, ...grammar.gapped, ...grammar.controls];
  const context = {
    ...readCast('Hermes:waiting Atlas:working Apolo:fallen Circe:sleeping Perseu:stored'),
    language: grammar.language,
    projects: ['loja', 'shop'],
  };

  test('has no rule that the corpus never exercises', () => {
    const fired = new Set(results.flatMap((result) => result.rules));
    expect(rules.filter((rule) => !fired.has(rule)).map(([, , example]) => example)).toEqual([]);
  });

  test("has no rule that captures another rule's example", () => {
    const captured = rules.filter((rule) => !understand(rule[2], context).rules.includes(rule));
    expect(captured.map(([, , example]) => example)).toEqual([]);
  });

  test('has an example for each rule that gives its intent', () => {
    const wrong = rules.filter(([action, , example]) => {
      const types = parse(example, context).map(({ type }) => (type === 'reply' ? 'send' : type));
      return action === 'none' ? types.length > 0 : !types.includes(action);
    });
    expect(wrong.map(([, , example]) => example)).toEqual([]);
  });

  test('defines every phrase that it uses, and uses every phrase that it defines', () => {
    const templates = [...rules.map(([, template]) => template), ...Object.values(grammar.phrases)];
    const used = new Set(
      templates.flatMap((template) => [...template.matchAll(/<([\w-]+)>/g)].map(([, name]) => name)),
    );
    const defined = Object.keys(grammar.phrases);
    expect([...used].filter((name) => !defined.includes(name))).toEqual([]);
    const core: readonly string[] = CORE_PHRASES;
    expect(defined.filter((name) => !used.has(name) && !core.includes(name))).toEqual([]);
  });
});
