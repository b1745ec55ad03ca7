import { describe, expect, test } from '@jest/globals';
import { REACTION_MS } from '../../../app/conversation/run.ts';
import { exampleSentences } from '../../../intents/examples.ts';
import { LANGUAGES } from '../../../intents/types.ts';
import { MINUTE, settle } from '../../agents/support/simulation.ts';
import { talk } from './talk.ts';

describe('creating', () => {
  test('runs the orders of a sentence as they were spoken, and shows the newcomers', async () => {
    const t = await talk(['Hermes']);
    await t.say('fecha o Hermes');
    const { reply, outcome } = await t.say('sobe o Hermes e mais dois');
    const [, second, third] = t.cast.manager.list();
    expect([outcome, reply]).toEqual(['done', `Chamei Hermes de volta. Criei ${second.name} e ${third.name}.`]);
    expect(Object.values(t.states())).toEqual(['ready', 'ready', 'ready']);
    expect(t.views().at(-1)).toEqual({ action: 'reveal', agentIds: [second.id, third.id] });
  });

  test('fifty clients asking for one name at once make one agent', async () => {
    const t = await talk();
    const exchanges = await Promise.all(
      Array.from({ length: 50 }, () => t.say('cria um agente chamado Hermes', t.cli)),
    );
    expect(t.states()).toEqual({ Hermes: 'ready' });
    expect(exchanges.map(({ reply }) => reply)).toEqual([
      'Criei Hermes.',
      ...Array(49).fill('Hermes já está na tela.'),
    ]);
  });

  test('a name taken while the user was speaking gets the task, even at the limit of agents', async () => {
    const t = await talk([], { settings: { maxLiveAgents: 1 } });
    const turn = t.speak();
    await t.cast.create({ name: 'faxina' });
    expect((await turn.finish('cria um agente chamado Faxina e manda ele limpar os logs')).outcome).toBe('done');
    expect(t.cast.runs.map(({ received }) => received)).toEqual([['limpar os logs']]);
  });

  test('a name taken by the dialog in the same instant is summoned', async () => {
    const t = await talk();
    const [, exchange] = await Promise.all([t.cast.create({ name: 'Zeus' }), t.say('sobe o Zeus')]);
    expect([exchange.outcome, t.states()]).toEqual(['done', { Zeus: 'ready' }]);
  });

  test('too many are refused whole, without a question first', async () => {
    const t = await talk(['Hermes'], { settings: { maxLiveAgents: 3 } });
    for (const sentence of ['sobe três agentes', 'sobe dez agentes']) {
      expect(await t.say(sentence)).toMatchObject({ outcome: 'refused', reply: expect.stringContaining('ativos (3)') });
    }
    expect([t.states(), t.pending()]).toEqual([{ Hermes: 'ready' }, null]);
  });

  test('a refusal stops the orders after it and says which', async () => {
    const t = await talk(['Hermes'], { installed: ['claude'] });
    const { outcome, reply } = await t.say('cria um Codex e fecha o Hermes');
    expect(outcome).toBe('refused');
    expect(reply).toMatch(
      /npm install -g codex-package.*Ficou por fazer: Dispensar Hermes\.\nProcurei em: .*elenco-bin/,
    );
    expect(t.states()).toEqual({ Hermes: 'ready' });
  });

  test('an account named for a new agent also decides its CLI', async () => {
    const t = await talk();
    t.cast.account('trabalho', 'codex');
    await t.say('cria um agente na conta trabalho');
    expect(t.cast.manager.list()).toMatchObject([{ provider: 'codex', account: 'trabalho' }]);
  });
});

describe('tasks', () => {
  test('the reply tells each agent’s own outcome', async () => {
    const t = await talk(['Hermes', 'Atlas', 'Circe', 'Apolo']);
    await t.run('Atlas').prompt();
    await t.run('Circe').ask();
    await t.say('põe o Apolo pra dormir');
    expect(await t.reply('manda todo mundo commitar')).toBe(
      'Enviando para Hermes. Na fila de Atlas: vai depois do trabalho atual. ' +
        'Na fila de Circe, que antes espera uma resposta sua. Apolo recebe a tarefa assim que iniciar.',
    );
    expect(['Hermes', 'Atlas', 'Circe', 'Apolo'].map((name) => t.run(name).received)).toEqual([
      ['commitar'],
      [],
      [],
      ['commitar'],
    ]);
  });

  test('a task waits for another agent only if that one has something to finish', async () => {
    const t = await talk(['Hermes', 'Atlas']);
    await t.run('Atlas').prompt();
    expect(await t.reply('quando o Atlas terminar, manda o Hermes revisar')).toBe(
      'Mando para Hermes quando Atlas terminar.',
    );
    expect(t.run('Hermes').received).toEqual([]);
    await t.run('Atlas').finish();
    expect(t.run('Hermes').received).toEqual(['revisar']);
    await t.run('Hermes').finish();
    expect(await t.reply('quando o Atlas terminar, manda o Hermes testar')).toBe(
      'Atlas não tem nada em andamento, então não esperei. Enviando para Hermes.',
    );
  });

  test('interrupting everyone names only those who were working, and an idle agent still gets what follows', async () => {
    const t = await talk(['Hermes', 'Atlas']);
    await t.run('Atlas').prompt();
    expect(await t.reply('para todo mundo')).toBe('Interrompi Atlas.');
    expect(await t.reply('para o Hermes e manda ele testar')).toBe(
      'Hermes não está trabalhando. Enviando para Hermes.',
    );
    expect([t.run('Atlas').interrupted, t.run('Hermes').interrupted]).toEqual([true, false]);
  });

  test('a frozen CLI is not reported as interrupted, and can be dismissed next', async () => {
    const t = await talk(['Hermes']);
    await t.run('Hermes').prompt();
    t.run('Hermes').session.interrupt = () => new Promise(() => {});
    const replies = Promise.all([t.reply('para o Hermes'), t.reply('fecha o Hermes')]);
    await settle();
    await t.cast.clock.advance(REACTION_MS);
    expect(await replies).toEqual([
      expect.stringContaining('ainda não reagiu'),
      expect.stringContaining('mesmo assim?'),
    ]);
  });

  test('a fallen agent is left alone, set to wait for the provider, or resumed', async () => {
    const t = await talk(['Apolo']);
    await t.run('Apolo').fail();
    await t.say('deixa o Apolo quieto');
    await t.cast.clock.advance(MINUTE);
    expect(await t.reply('quem caiu?')).toBe(
      'Apolo caiu. A API falhou no meio da resposta. Só retomo quando você mandar.',
    );
    await t.say('retoma o Apolo quando o Claude voltar');
    expect(t.agent('Apolo').fall?.next.step).toBe('provider');
    expect(await t.reply('manda o Apolo continuar')).toBe('Mandando Apolo continuar.');
    expect(t.states()).toEqual({ Apolo: 'working' });
  });

  test('an agent’s question takes an option or free text', async () => {
    const t = await talk(['Hermes']);
    await t.run('Hermes').ask('q', 'question', ['Postgres', 'SQLite']);
    expect(await t.reply('opção dois')).toBe('Respondi a Hermes: “SQLite”.');
    expect((await t.say('opção três')).outcome).toBe('refused');
    await t.say('responde pro Hermes: usa o MySQL');
    expect(t.run('Hermes').answers).toEqual([{ choice: 2 }, { text: 'usa o MySQL' }]);
  });

  test('an option’s own words pick it, unless two agents offer it', async () => {
    const t = await talk(['Hermes', 'Atlas']);
    await t.run('Hermes').ask('q', 'question', ['SQLite', 'Postgres (Recommended)']);
    await t.run('Atlas').ask('q', 'question', ['SQLite', 'Redis']);
    await t.say('SQLite');
    await t.say('postgres.');
    expect([t.run('Hermes').answers, t.run('Atlas').answers]).toEqual([[{ choice: 2 }], []]);
  });
});

describe('asking about the cast', () => {
  test('status is filtered as asked', async () => {
    const t = await talk(['Hermes', 'Atlas', 'Circe']);
    await t.run('Hermes').prompt('migrar o banco');
    await t.run('Atlas').ask();
    await t.cast.clock.advance(3 * MINUTE);
    expect(await t.reply('o que o Hermes tá fazendo?')).toBe('Hermes está trabalhando há 3 min: “migrar o banco”.');
    expect(await t.reply('quem tá me esperando?')).toBe('Atlas pede permissão: May I?');
    expect(await t.reply('quem caiu?')).toBe('Ninguém caiu.');
    expect(await t.reply('status')).toBe('Esperando você: Atlas. Trabalhando: Hermes. Livres: Circe.');
  });

  test('recap and search reach a stored agent without calling it back', async () => {
    const t = await talk(['Hermes']);
    expect(await t.reply('o que o Hermes respondeu?')).toBe('Hermes ainda não respondeu nada.');
    await t.run('Hermes').prompt('arruma o pagamento com Pix');
    await t.run('Hermes').finish('Pronto:\n\x1b[31mtrês testes novos.');
    await t.say('fecha o Hermes');
    expect(await t.reply('o que o Hermes respondeu?')).toMatch(
      /^Hermes respondeu: “Pronto: [^\p{Cc}]*três testes novos\.”$/u,
    );
    expect(await t.reply('quem trabalhou no pagamento?')).toBe(
      'Achei “pagamento” no trabalho de Hermes.\nHermes: arruma o pagamento com Pix',
    );
    expect([t.views(), t.states()]).toEqual([
      [{ action: 'open', panel: 'roster', query: 'pagamento' }],
      { Hermes: 'stored' },
    ]);
  });
});

describe('names, accounts and views', () => {
  test('renaming refuses a name in use', async () => {
    const t = await talk(['Hermes', 'Atlas']);
    expect((await t.say('renomeia o Hermes para Atlas')).outcome).toBe('refused');
    expect(await t.reply('renomeia o Hermes para Faxina')).toBe('Hermes agora se chama Faxina.');
    expect(t.agent('Faxina').id).toBe(t.ids.Hermes);
  });

  test('an account is found among those of the agent’s own CLI', async () => {
    const t = await talk(['Hermes']);
    t.cast.account('trabalho', 'codex');
    expect(await t.reply('passa o Hermes para a conta trabalho')).toContain('é do Codex');
    const { id } = t.cast.account('trabalho');
    await t.say('passa o Hermes para a conta trabalho');
    expect(t.agent('Hermes').accountId).toBe(id);
    expect(await t.reply('passa o Hermes para a conta padrão')).toBe('Hermes está na conta padrão.');
    expect(await t.reply('passa o Hermes para a conta pessoal')).toContain('não está cadastrada');
  });

  test('orders after a change of project do not run in the old one', async () => {
    const t = await talk();
    const { folder } = t.cast.manager.projects.open(t.cast.account('loja').folder);
    expect(await t.reply('vai pro projeto loja e sobe um agente')).toBe(
      'Abrindo o projeto loja. Ficou por fazer: Criar 1 agente.',
    );
    expect([t.views(), t.cast.manager.list()]).toEqual([[{ action: 'project', folder }], []]);
  });

  test('the command line moves the project’s window, and says when there is none', async () => {
    const t = await talk(['Hermes']);
    await t.say('fecha o Hermes');
    expect((await t.say('foco no Hermes', t.cli)).reply).toBe('Chamei Hermes de volta. Foco em Hermes.');
    await t.say('desfoca', t.cli);
    expect(t.views()).toEqual([{ action: 'focus', agentIds: [t.ids.Hermes] }, { action: 'unfocus' }]);
    t.clients.remove(t.window);
    expect(await t.say('foco no Hermes', t.cli)).toMatchObject({
      outcome: 'refused',
      reply: expect.stringContaining('Nenhuma janela'),
    });
    expect((await t.say('mostra o elenco', t.cli)).reply).toBe('Livres: Hermes.');
  });

  test('"próximo" goes round those who need the user, longest wait first', async () => {
    const t = await talk(['Hermes', 'Atlas', 'Circe']);
    await t.run('Circe').ask();
    await t.cast.clock.advance(MINUTE);
    await t.run('Hermes').fail('billing');
    for (let round = 0; round < 3; round++) await t.say('próximo');
    expect(t.views()).toEqual(
      ['Circe', 'Hermes', 'Circe'].map((name) => ({ action: 'reveal', agentIds: [t.ids[name]] })),
    );
  });
});

describe('sentences that are no command', () => {
  test.each(['fecha a porta', 'o Hermes é lento', '', '<b>\x1b[2J$&'])(
    '%j changes nothing and offers examples',
    async (text) => {
      const t = await talk(['Hermes']);
      const exchange = await t.say(text);
      expect(exchange).toMatchObject({ outcome: 'unknown', heard: text, intents: [] });
      expect(exchange.examples).toContain('sobe três agentes');
      expect(exchange.reply).not.toContain('\x1b');
      expect([t.states(), t.history(), t.events]).toEqual([
        { Hermes: 'ready' },
        [exchange],
        [{ type: 'exchange', exchange }],
      ]);
    },
  );

  test.each([
    ['não fecha o Hermes', ''],
    ['chama todo mundo de volta', ''],
    ['retoma todo mundo', ' Ninguém caiu.'],
    ['aprova o Hermes', ' Hermes não está esperando resposta. Esperando você: Atlas.'],
  ])('"%s" is understood and applies to nobody', async (text, reason) => {
    const t = await talk(['Hermes', 'Atlas']);
    await t.run('Atlas').ask();
    expect(await t.say(text)).toMatchObject({ outcome: 'unknown', reply: `Nada a fazer com “${text}”.${reason}` });
    expect([t.states(), t.run('Atlas').answers]).toEqual([{ Hermes: 'ready', Atlas: 'waiting' }, []]);
  });

  test('an oversized one is refused with the limit', async () => {
    const t = await talk(['Hermes']);
    const { outcome, reply, heard } = await t.say(`Hermes, ${'x'.repeat(100_000)}`);
    expect([outcome, reply, heard.length]).toEqual(['refused', expect.stringContaining('100.000'), 2000]);
  });

  test('a preview changes nothing', async () => {
    const t = await talk(['Hermes', 'Atlas']);
    expect((await t.preview('manda o Hermes testar e fecha o Atlas')).understood).toBe(
      'Mandar para Hermes: “testar” · Dispensar Atlas',
    );
    expect([t.states(), t.events]).toEqual([{ Hermes: 'ready', Atlas: 'ready' }, []]);
  });
});

test('English sentences get English replies', async () => {
  const t = await talk(['Hermes', 'Atlas'], { language: 'en' });
  expect(await t.reply('tell everyone to commit')).toBe('Sending to Hermes and Atlas.');
  expect(await t.reply('close Atlas')).toBe('Atlas is still working. Dismiss anyway? Say “yes” or “no”.');
  expect(t.pending()?.options).toEqual(['Yes', 'No']);
  expect(await t.reply('yes')).toBe('Dismissed Atlas.');
  expect(await t.reply('undo')).toBe('Brought Atlas back.');
  expect((await t.say('what can I say?')).examples).toContain('bring Atlas back');
});

test.each(LANGUAGES)('every example in %s gets a whole reply and breaks nothing', async (language) => {
  const t = await talk(['Hermes', 'Atlas', 'Circe', 'Apolo', 'Perseu'], { language, settings: { maxLiveAgents: 200 } });
  for (const { sentence } of exampleSentences(language)) {
    expect(await t.reply(sentence)).toMatch(/^(?!.*(undefined|\[object|[%|]))\S/s);
  }
  expect(t.cast.problems).toEqual([]);
});
