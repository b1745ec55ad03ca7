import { describe, expect, test } from '@jest/globals';
import { PENDING_MS } from '../../../app/conversation/dialogue.ts';
import { SECOND } from '../../agents/support/simulation.ts';
import { talk } from './talk.ts';

const ALIKE = ['Teseu', 'Perseu', 'Atlas'];
const ALL_READY = { Teseu: 'ready', Perseu: 'ready', Atlas: 'ready' };

describe('clarifications', () => {
  test.each(['o Perseu', 'o segundo', 1])('nothing runs until %j settles the doubtful name', async (pick) => {
    const t = await talk(ALIKE);
    const asked = await t.say('põe o Atlas pra dormir e fecha o Terseu');
    expect(asked).toMatchObject({ outcome: 'asked', reply: 'Qual agente: Teseu ou Perseu?' });
    expect([t.states(), t.pending()?.options]).toEqual([ALL_READY, ['Teseu', 'Perseu']]);
    await (typeof pick === 'number' ? t.choose(pick) : t.say(pick, t.cli));
    expect([t.states(), t.pending()]).toEqual([{ Teseu: 'ready', Perseu: 'stored', Atlas: 'sleeping' }, null]);
  });

  test('two doubts and a confirmation are asked in turn', async () => {
    const t = await talk(ALIKE);
    await t.run('Teseu').prompt();
    await t.say('fecha o Terseu e manda o Terseu testar');
    expect((await t.say('o Teseu')).outcome).toBe('asked');
    expect(await t.reply('o Perseu')).toContain('Teseu ainda está trabalhando');
    expect(await t.reply('sim')).toBe('Dispensei Teseu. Enviando para Perseu.');
  });

  test('"cancela" and a new command drop the question, and stray talk leaves it open', async () => {
    const t = await talk(ALIKE);
    for (const sentence of ['cancela', 'quem caiu?']) {
      await t.say('fecha o Terseu');
      expect(await t.reply('que calor')).toContain('Teseu ou Perseu?');
      expect(t.pending()).not.toBeNull();
      await t.say(sentence);
      expect((await t.say('o segundo')).intents).toEqual([]);
    }
    expect(t.states()).toEqual(ALL_READY);
  });

  test('an unknown name is refused, and can still be corrected', async () => {
    const t = await talk(['Hermes']);
    expect(await t.say('manda o Joaquim rodar os testes')).toMatchObject({
      outcome: 'refused',
      reply: 'Não há “Joaquim” neste elenco, e não mudei nada. Temos Hermes.',
    });
    await t.say('o Hermes');
    expect(t.run('Hermes').received).toEqual(['rodar os testes']);
  });
});

describe('confirmations', () => {
  test.each([
    ['dispensa todo mundo', 'asked'],
    ['dispensa todo mundo menos o Atlas', 'asked'],
    ['fecha o Hermes e o Atlas', 'done'],
    ['sobe cinco agentes', 'done'],
    ['sobe seis agentes', 'asked'],
    ['sobe três Codex e três Grok', 'asked'],
  ])('"%s" is %s', async (sentence, outcome) => {
    const t = await talk(['Hermes', 'Atlas']);
    const before = JSON.stringify(t.states());
    expect((await t.say(sentence)).outcome).toBe(outcome);
    expect(JSON.stringify(t.states()) === before).toBe(outcome === 'asked');
  });

  test('a click confirms once, declines or drops, and windows follow the question', async () => {
    const t = await talk(['Hermes']);
    for (const option of [1, null]) {
      await t.say('sobe seis agentes');
      expect((await t.choose(option)).reply).toBe('Certo, cancelei.');
    }
    await t.say('sobe seis agentes');
    const { id } = t.pending()!;
    expect((await t.choose(7)).outcome).toBe('refused');
    const clicks = await Promise.all([t.choose(0, id), t.choose(0, id)]);
    expect([clicks.map(({ outcome }) => outcome), t.cast.manager.list().length]).toEqual([['done', 'refused'], 7]);
    const shown = t.events.flatMap((event) => (event.type === 'pending' ? event.pending !== null : []));
    expect(shown).toEqual([true, false, true, false, true, false]);
  });

  test('"sim" acts on the agents that were asked about, whatever they are called now', async () => {
    const t = await talk(['Hermes']);
    await t.say('dispensa todo mundo');
    t.cast.manager.rename(t.ids.Hermes, 'Zeus');
    await t.cast.create({ name: 'Hermes' });
    expect(await t.reply('sim')).toBe('Dispensei Zeus.');
    expect(t.states()).toEqual({ Zeus: 'stored', Hermes: 'ready' });
  });

  test('"sim" goes to the app’s question, and an answer that names its agent goes to the agent', async () => {
    const t = await talk(['Hermes']);
    await t.run('Hermes').ask('q', 'question', ['Sim', 'Não']);
    await t.say('sobe seis agentes');
    expect((await t.say('opção dois')).outcome).toBe('asked');
    await t.say('sim');
    expect([t.cast.manager.list().length, t.run('Hermes').answers]).toEqual([7, []]);
    await t.say('sobe seis agentes');
    await t.say('aprova o Hermes');
    expect([t.cast.manager.list().length, t.run('Hermes').answers]).toEqual([7, [{ choice: 1 }]]);
  });

  test('a "sim" after the question expired does nothing, not even approve a waiting agent', async () => {
    const t = await talk(['Hermes']);
    await t.run('Hermes').ask();
    await t.say('dispensa todo mundo');
    await t.cast.clock.advance(PENDING_MS);
    expect(t.events.at(-1)).toEqual({ type: 'pending', pending: null });
    expect((await t.say('sim')).outcome).toBe('refused');
    expect([t.states(), t.run('Hermes').answers]).toEqual([{ Hermes: 'waiting' }, []]);
    await t.say('sim');
    expect(t.run('Hermes').answers).toEqual([{ choice: 'yes' }]);
  });

  test('an agent’s newer question takes the "sim"', async () => {
    const t = await talk(['Hermes']);
    await t.say('dispensa todo mundo');
    await t.cast.clock.advance(PENDING_MS + SECOND);
    await t.run('Hermes').ask();
    expect(await t.reply('sim')).toBe('Aprovei o pedido de Hermes: “May I?”.');
  });
});

describe('an answer belongs to the question showing when the user began', () => {
  test('an agent’s next question is not answered', async () => {
    const t = await talk(['Hermes']);
    await t.run('Hermes').ask('first');
    const turn = t.speak();
    await t.run('Hermes').ask('second');
    expect(await turn.finish('sim')).toMatchObject({ outcome: 'refused', reply: expect.stringContaining('mudou') });
    expect(t.run('Hermes').answers).toEqual([]);
  });

  test('the app’s question counts if it expires mid-sentence', async () => {
    const t = await talk(['Hermes']);
    await t.say('dispensa todo mundo');
    const turn = t.speak();
    await t.cast.clock.advance(PENDING_MS);
    expect((await turn.finish('sim')).reply).toBe('Dispensei Hermes.');
  });

  test('a question asked or replaced mid-sentence is not answered', async () => {
    const t = await talk(['Hermes']);
    const beforeAny = t.speak();
    await t.say('sobe seis agentes');
    const beforeSecond = t.speak();
    await t.say('dispensa todo mundo');
    await beforeAny.finish('sim');
    await beforeSecond.finish('sim');
    expect([t.states(), t.pending()?.text]).toEqual([{ Hermes: 'ready' }, 'Dispensar Hermes?']);
  });
});

test('tasking an agent and dismissing it in one sentence asks first', async () => {
  const t = await talk(['Atlas']);
  expect(await t.reply('manda o Atlas commitar e depois fecha ele')).toContain('sairia antes de fazer a tarefa');
  await t.say('não');
  expect(t.cast.manager.list()).toMatchObject([{ state: 'ready', lastTask: null }]);
});

test('a task with nobody named runs nothing, and the first example gives it to the selected agent', async () => {
  const t = await talk(['Hermes', 'Atlas']);
  t.window.selectedAgentId = t.ids.Atlas;
  const { outcome, examples } = await t.say('arruma o bug do login');
  expect([outcome, t.run('Atlas').received]).toEqual(['unknown', []]);
  expect((await t.say(examples[0])).intents).toEqual([
    { type: 'send', agents: ['Atlas'], text: 'arruma o bug do login' },
  ]);
});

test('several waiting agents are told as sentences of their own, and a CLI screen by its question alone', async () => {
  const t = await talk(['Hermes', 'Atlas']);
  await t.run('Hermes').ask('q', 'question', ['Postgres', 'SQLite']);
  const text = 'Trust this folder? /projeto ❯ No, exit Yes, I trust it enter to confirm';
  await t.run('Atlas').signal({ type: 'waiting', question: { id: 's', kind: 'screen', text, options: [] } });
  expect(await t.reply('quem tá me esperando?')).toBe(
    'Hermes tem uma pergunta: May I? 1) Postgres 2) SQLite. Atlas espera você no terminal: Trust this folder?',
  );
});
