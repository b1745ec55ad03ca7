import { setTimeout as sleep } from 'node:timers/promises';
import type { HostEvent } from '../../../app/protocol/events.ts';
import { SAMPLE_RATE } from '../../../voice/recognition/recogniser.ts';
import { hostWithFakeCli, readyAgent } from '../../support/fake-cli.ts';
import { TEST_MODELS } from '../../support/speech/recogniser.ts';
import { speak } from '../../support/speech/speak.ts';
import { joined, silence } from '../../support/speech/wav.ts';
import { Talker } from '../../support/talker.ts';
import { report, reportTimes } from '../figures.ts';
import { randomFrom } from '../recognition/random.ts';
import { noiseOf, trimmed } from '../recognition/room.ts';

/** In an order that leaves the cast as it was. `atPause`: it need not wait for the end of the turn. */
const COMMANDS = [
  { text: 'manda o Hermes rodar os testes.', type: 'send' },
  { text: 'foco no Atlas.', type: 'focus', atPause: true },
  { text: 'fecha o Perseu.', type: 'dismiss' },
  { text: 'o que o Hermes está fazendo?', type: 'status' },
  { text: 'chama o Perseu de volta.', type: 'summon', atPause: true },
  { text: 'Atlas, revisa o código do pagamento.', type: 'send' },
  { text: 'mostra o elenco.', type: 'open', atPause: true },
  { text: 'põe o Perseu pra dormir.', type: 'sleep' },
  { text: 'pede pro Hermes corrigir o erro do login e avisar quando terminar.', type: 'send' },
  { text: 'acorda o Perseu.', type: 'summon', atPause: true },
];
const VOICES = process.env.ELENCO_BENCH_FULL ? ['pm_santa', 'pf_dora', 'pm_alex'] : ['pm_santa'];
const LEAD_SECONDS = 0.4;
const ROOM_LEVEL = 0.002;
/** Only an utterance that was not heard takes this long. */
const GIVE_UP_MS = 5000;

export const END_OF_TURN_MS = 800;

/** A host with the speech model loaded and the three agents that the commands name. Their CLI is a fake. */
export async function listeningHost() {
  const host = await hostWithFakeCli({ env: { ELENCO_MODELS: TEST_MODELS } }).start();
  const talker = new Talker(await host.window());
  await talker.window.call('settings.update', {
    agents: { maxLiveAgents: 40 },
    voice: { endOfTurnMs: END_OF_TURN_MS },
  });
  for (const name of ['Hermes', 'Atlas', 'Perseu']) await readyAgent(talker.window, name);
  await talker.engine();
  return { host, talker };
}

export function inQuietRoom(samples: Float32Array) {
  const noise = noiseOf(samples.length, randomFrom('quiet room'));
  return samples.map((sample, at) => sample + ROOM_LEVEL * noise[at]);
}

async function clips(prefix: string) {
  const all = [];
  for (const voice of VOICES) {
    for (const command of COMMANDS)
      all.push({ ...command, speech: trimmed(await speak(prefix + command.text, { voice })) });
  }
  return all;
}

/** Plays one clip at the pace of speech, and notes when each event came, from the last sound of that speech. */
async function play(talker: Talker, speech: Float32Array, tailMs: number, then = () => {}) {
  const events: { event: HostEvent; at: number }[] = [];
  const sound = inQuietRoom(joined(silence(LEAD_SECONDS), speech, silence(tailMs / 1000)));
  const start = performance.now();
  const speechEnd = start + (LEAD_SECONDS + speech.length / SAMPLE_RATE) * 1000;
  const note = (event: HostEvent) => events.push({ event, at: performance.now() - speechEnd });
  talker.window.on('event', note);
  await talker.playInRealTime(sound, start);
  then();
  const exchanged = () => events.find(({ event }) => event.type === 'exchange');
  while (!exchanged() && performance.now() - speechEnd < GIVE_UP_MS) await sleep(20);
  talker.window.off('event', note);
  const { event, at = NaN } = exchanged() ?? {};
  const done = event?.type === 'exchange' && event.exchange.outcome === 'done';
  return { events, doneAt: at, types: done ? event.exchange.intents.map(({ type }) => type).join() : '' };
}

/** From the key's release, `afterMs` after the last sound, to the report that the command was carried out. */
export async function timeKeyRelease(talker: Talker, afterMs: number, title: string, target?: string) {
  const all = await clips('');
  const times = [];
  for (const { speech, type } of all) {
    await talker.window.call('voice.press', { mode: 'command' });
    const release = () => void talker.window.call('voice.release', {});
    const { doneAt, types } = await play(talker, speech, afterMs, release);
    if (types === type) times.push(doneAt - afterMs);
  }
  reportTimes(title, times, target);
  report('  carried out, and so timed', `${times.length} of ${all.length}`);
  return times;
}

export async function timeHandsFree(talker: Talker) {
  const all = await clips('Elenco, ');
  const [feedback, early, late]: number[][] = [[], [], []];
  for (const { speech, type, atPause } of all) {
    await talker.window.call('voice.cancel', {});
    const { events, doneAt, types } = await play(talker, speech, END_OF_TURN_MS + 400);
    if (types !== type) continue;
    const first = (fits: (event: HostEvent) => unknown) => events.find(({ event, at }) => at > 0 && fits(event))?.at;
    feedback.push(first((event) => event.type === 'hearing' && event.hearing?.understood) ?? doneAt);
    const acted = (event: HostEvent) =>
      event.type === 'view' || (event.type === 'agent' && event.agent.name === 'Perseu');
    if (atPause) early.push(first(acted) ?? doneAt);
    else late.push(doneAt);
  }
  reportTimes('hands-free, end of speech to feedback', feedback, 'p50 250 ms');
  reportTimes('hands-free, end of speech to actions that need not wait', early, 'p50 250 ms');
  reportTimes('hands-free, end of speech to the other actions', late, `${END_OF_TURN_MS + 50} ms`);
  report('  carried out, and so timed', `${feedback.length} of ${all.length}`);
}
