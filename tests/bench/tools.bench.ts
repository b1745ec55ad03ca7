import { DeliveryLog } from '../../agents/store/delivery-log.ts';
import { Database } from '../../agents/store/database.ts';
import { settle, simulate, MINUTE } from '../agents/support/simulation.ts';
import { serveTools } from '../app/mcp/tool-server.ts';
import { elapsedMs, reportTimes } from './figures.ts';

// The agents' tools through the MCP SDK's client over loopback, and search. No CLI runs: its time is not ours.
const ROUNDS = 100;
const VOCABULARY = 20_000;

let seed = 1;
const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
const wordAt = (rank: number) => `${(rank * 7919 + 50_000).toString(36)}ção`;
/** Frequencies fall with rank, as in real text. */
const word = () => wordAt(Math.floor(VOCABULARY ** random()) - 1);
const words = (count: number) => Array.from({ length: count }, word).join(' ');

async function time(work: (round: number) => unknown, between: () => unknown = () => {}) {
  const samples = [];
  for (let round = 0; round < ROUNDS; round++) {
    samples.push(await elapsedMs(() => work(round)));
    await between();
  }
  return samples;
}

for (const [agents, deliveries] of [
  [100, 10_000],
  [1000, 100_000],
]) {
  const cast = await simulate();
  const ids = [];
  for (let count = 0; count < agents; count++) {
    ids.push(await cast.create({ task: words(12) }));
    await cast.manager.dismiss(ids[count]);
  }
  const database = new Database(cast.home);
  const log = new DeliveryLog(database);
  database.transaction(() => {
    for (let at = 0; at < deliveries; at++)
      log.add(ids[at % agents], words(8), { summary: words(20), files: [`src/${word()}.ts`], at });
  });
  database.close();

  const size = `${agents} agents, ${deliveries} deliveries`;
  const search = (query: string) => cast.manager.search(cast.project.id, query);
  reportTimes(`search, a word in nearly every delivery (${size})`, await time(() => search(wordAt(0))), '20 ms');
  reportTimes(`search, two random words (${size})`, await time(() => search(words(2))), '20 ms');

  const tools = await serveTools(cast);
  const { call } = await tools.as(await cast.create());
  const must = async (tool: string, input = {}) => {
    const { failed, text } = await call(tool, input);
    if (failed) throw new Error(text);
  };
  const nameOf = (round: number) => cast.manager.get(ids[round]).name;
  const withinLimits = async () => {
    await settle();
    for (const { id, callerId, state } of cast.manager.list())
      if (callerId && state !== 'stored') await cast.manager.dismiss(id);
    await cast.clock.advance(MINUTE);
  };
  reportTimes(`list_agents (${size})`, await time(() => must('list_agents')), '20 ms');
  reportTimes(`read_agent (${size})`, await time((round) => must('read_agent', { name: nameOf(round) })), '20 ms');
  reportTimes(`note_delivery (${size})`, await time(() => must('note_delivery', { summary: words(30) })), '20 ms');
  reportTimes(
    `bring_agents (${size})`,
    await time(() => must('bring_agents', { agents: [{ task: words(30) }] }), withinLimits),
    '20 ms',
  );
  tools.close();
  await cast.stop();
}
