import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { Refusal } from '../../../agents/refusal.ts';
import { wordNotice } from '../../../app/wording/notices.ts';
import { durationOf, listOf } from '../../../app/wording/phrase.ts';
import { wordError } from '../../../app/wording/refusals.ts';
import { settle, simulate, type Simulation } from '../../agents/support/simulation.ts';

import { startCast } from '../../support/cast.ts';

let cast: Simulation;
beforeEach(async () => void (cast = await simulate()));
afterEach(() => cast.stop());

const lastNotice = (language: 'pt' | 'en') => wordNotice(cast.notices.at(-1)!, language, cast.clock.now());

test('a missing conversation names the account searched and the one that holds it', async () => {
  const id = await cast.create({ name: 'Hermes' });
  await cast.run(id).prompt();
  await cast.run(id).finish();
  await cast.manager.switchAccount(id, cast.account('trabalho').id);
  await settle();
  expect(lastNotice('pt')).toMatchObject({
    title: 'Não encontrei a conversa de Hermes',
    body: 'Procurei na conta “trabalho”. Ela está na conta padrão: troque a conta de Hermes para trazê-la.',
    switchTo: { accountId: null },
  });
  expect(lastNotice('en').body).toMatch(/“trabalho” account.*default account/);
});

test('a fall says why, and what happens next', async () => {
  const id = await cast.create({ name: 'Apolo' });
  await cast.run(id).fail();
  expect(lastNotice('pt')).toMatchObject({
    title: 'Apolo caiu',
    body: 'A API falhou no meio da resposta. Retomo em 3 s.',
  });
  await cast.run(id).prompt();
  await cast.run(id).fail('credentials');
  expect(lastNotice('en').body).toMatch(/log in again.*only when you say so/);
});

test('a question comes with its options numbered as they are answered', async () => {
  await cast.run(await cast.create({ name: 'Circe' })).ask('q', 'question', ['Postgres', 'SQLite']);
  expect(lastNotice('en')).toMatchObject({ title: 'Circe has a question', body: 'May I? 1) Postgres 2) SQLite' });
});

test('a launch that is refused half way ends with the reason in words', async () => {
  const launcher = { launch: () => Promise.reject(new Refusal({ code: 'folder-missing', folder: '/sumiu' })) };
  const broken = await startCast({
    env: await cast.manager.providers.environment(),
    launcher,
    explain: (error) => wordError(error).pt,
  });
  const { id } = await broken.manager.create(broken.project.id);
  const { exitReason } = await broken.untilState(id, 'exited').finally(broken.stop);
  expect(exitReason).toMatch(/^Não encontrei a pasta “\/sumiu”/);
});

test('long lists and times are shortened', () => {
  expect(listOf([...'ABCDEFGHIJ'])).toEqual({
    pt: 'A, B, C, D, E, F, G e mais 3',
    en: 'A, B, C, D, E, F, G, and 3 more',
  });
  expect([-5, 59_700, 3_600_000, 7_800_000].map(durationOf)).toEqual(['1 s', '1 min', '1 h', '2 h 10 min']);
});

test('a reply is shown without its Markdown marks, in the notice and as a delivery', async () => {
  const id = await cast.create({ name: 'Hermes' });
  await cast.run(id).prompt();
  await cast.run(id).finish('## Pronto\n\nPassaram **42** testes.');
  const prose = 'Pronto. Passaram 42 testes.';
  expect([lastNotice('pt').body, cast.manager.get(id).lastDelivery?.summary]).toEqual([prose, prose]);
});
