import { briefFor } from '../../app/speech/brief.ts';
import { Ears } from '../../app/speech/ears.ts';
import { LiveHearing } from '../../app/speech/live-hearing.ts';
import type { Heard } from '../../app/hearing/hear.ts';
import { settingsSchema } from '../../app/protocol/settings.ts';
import type { ParseContext } from '../../intents/types.ts';
import { DEFAULT_MODEL_ID } from '../../models/catalogue.ts';
import { FRAME_SAMPLES } from '../../voice/frames.ts';
import { SAMPLE_RATE } from '../../voice/recognition/recogniser.ts';
import { TEST_MODELS } from '../support/speech/recogniser.ts';
import { speak } from '../support/speech/speak.ts';
import { silence } from '../support/speech/wav.ts';
import { pcmOf } from '../support/talker.ts';
import { report } from './figures.ts';
import { inQuietRoom } from './listening/latency.ts';
import { OTHER_TALK, WAKING_COMMANDS } from './listening/other-talk.ts';
import { randomFrom } from './recognition/random.ts';
import { noiseOf, recorded } from './recognition/room.ts';
import { trialsOf, VOICES } from './recognition/trials.ts';
import { recordingsIn } from './recognition/word-errors.ts';

const FULL = Boolean(process.env.ELENCO_BENCH_FULL);
const MINUTES = FULL ? 120 : 5;
const SPEAKERS = [...new Set(VOICES['held-out'].pt)].slice(0, FULL ? undefined : 1);
/** The phrase alone is one sentence, so it is said in more ways. */
const PACES = FULL ? [1, 0.85, 1.15] : [1];
const NOISE_LEVELS_DB = [45, 20, 10];
/** After the phrase alone, the app takes a command without it for this long. */
const WOKEN_SECONDS = 6;

process.env.ELENCO_MODELS = TEST_MODELS;
const { voice: settings } = settingsSchema.parse({});
const context: ParseContext = {
  language: 'pt',
  roster: [
    { name: 'Hermes', state: 'waiting' },
    { name: 'Atlas', state: 'working' },
  ],
};

// The speech process's own code, fed frame by frame as fast as it goes, with this script as its host.
let seconds = 0;
let wokenUntil = -1;
let turns: Heard[] = [];
const hearing: LiveHearing = new LiveHearing(await Ears.open(), (message) => {
  if (message.type === 'began') {
    const models = { modelId: DEFAULT_MODEL_ID, dictationModelId: DEFAULT_MODEL_ID };
    const brief = briefFor(seconds < wokenUntil ? 'command' : 'hands-free', context, settings, models);
    hearing.take({ type: 'brief', turnId: message.turnId, brief });
  } else if (message.type === 'heard' && message.stage === 'end') {
    turns.push(message.heard);
    wokenUntil = message.heard.woke && !message.heard.command ? seconds + WOKEN_SECONDS : -1;
  }
});
hearing.take({ type: 'hands-free', setup: { endOfTurnMs: settings.endOfTurnMs, porcupine: null } });

/** Returns the turns that got through. */
async function play(...sounds: Float32Array[]) {
  turns = [];
  for (const samples of [...sounds, inQuietRoom(silence(1.1))]) {
    for (let at = 0; at < samples.length; at += FRAME_SAMPLES) {
      hearing.take({ type: 'audio', bytes: pcmOf(samples.subarray(at, at + FRAME_SAMPLES)) });
      await hearing.listener.settled();
    }
    seconds += samples.length / SAMPLE_RATE;
  }
  return turns;
}

for (const alone of [false, true]) {
  const commands = WAKING_COMMANDS.filter((command) => alone === (command === ''));
  let [heard, said] = [0, 0];
  for (const speaker of SPEAKERS.flatMap((voice) => (alone ? PACES : [1]).map((speed) => ({ voice, speed })))) {
    const { voice, speed } = speaker;
    for (const text of commands.flatMap((rest) =>
      ['Elenco', 'Ei, Elenco'].map((phrase) => phrase + (rest ? `, ${rest}` : '.')),
    )) {
      for (const snrDb of NOISE_LEVELS_DB) {
        wokenUntil = -1;
        const got = await play(await recorded(await speak(text, speaker), `${text} ${voice} ${speed} ${snrDb}`, snrDb));
        said++;
        if (got.some(({ woke }) => woke)) heard++;
        else console.log(`  missed: ${text} (${voice}, speed ${speed}, ${snrDb} dB)`);
      }
    }
  }
  const figure = `${((heard / said) * 100).toFixed(1)}%, ${heard} of ${said}`;
  report(`wake phrase heard ${alone ? 'alone' : 'with a command'}, quiet to 10 dB noise`, figure, '95%');
}

const random = randomFrom('other sounds');
const { ELENCO_HUMAN_SPEECH } = process.env;
const human = ELENCO_HUMAN_SPEECH ? (await recordingsIn(ELENCO_HUMAN_SPEECH)).map(({ samples }) => samples) : [];
const talk = [...human];
for (const voice of [...SPEAKERS, 'espeak']) for (const text of OTHER_TALK) talk.push(await speak(text, { voice }));
// Commands that lack the wake phrase are the hardest talk to leave alone.
const overheard = FULL ? Object.values(trialsOf('held-out', 'pt')).flat() : [];
for (const { said, speaker } of overheard) talk.push(await speak(said, speaker));

/** Typing, a fan that starts, or a tone. */
function noise() {
  const level = random.pick([0.01, 0.05, 0.2]);
  const hiss = noiseOf(5 * SAMPLE_RATE, random);
  const pitch = 0.05 + random.next() / 2;
  const keys = (at: number) => hiss[at] * Math.exp(-(at % 2900) / 150) * 4;
  const shape = random.pick([keys, (at: number) => hiss[at], (at: number) => Math.sin(at * pitch)]);
  return hiss.map((_, at) => level * shape(at));
}

const start = seconds;
let speechSeconds = 0;
const wrong: Heard[] = [];
wokenUntil = -1;
for (let queue: Float32Array[] = []; seconds - start < MINUTES * 60;) {
  if (queue.length === 0) queue = random.shuffled(talk);
  const clip = await recorded(queue.pop()!, String(seconds), random.pick(NOISE_LEVELS_DB));
  speechSeconds += clip.length / SAMPLE_RATE;
  wrong.push(
    ...(await play(clip, random.pick([noise(), inQuietRoom(silence(4)), silence(0), silence(0), silence(0)]))),
  );
}
const minutes = (total: number) => (total / 60).toFixed(1);
const length = (clips: Float32Array[]) => minutes(clips.reduce((sum, clip) => sum + clip.length, 0) / SAMPLE_RATE);
const wakes = wrong.filter(({ woke }) => woke);
report(
  `${MINUTES} minutes of other speech, noise and silence`,
  `${wrong.filter(({ intents }) => intents.length > 0).length} actions, ${wakes.length} false wakes`,
  '0 actions and at most 1 false wake in 120 minutes',
);
report(
  '  speech in it',
  `${minutes(speechSeconds)} minutes, drawn from ${length(talk)} (${length(human)} human) under changing noise and rooms`,
);
for (const { transcript } of wakes) console.log(`  woke at: ${transcript}`);
