import { soundKey } from '../../agents/names/sound.ts';

/** Shorter than this, a run of our words is also how a user answers: "opção dois". */
const LEAST_WORDS = 4;
/** The recogniser gets some of an echo's words wrong. */
const SHARED_PAIRS = 0.6;

function soundsOf(text: string): string[] {
  return text.split(/\s+/).map(soundKey).filter(Boolean);
}

function pairsOf(sounds: string[]): string[] {
  return sounds.slice(1).map((sound, index) => `${sounds[index]} ${sound}`);
}

/**
 * Whether `heard` is the app's own `spoken` words coming back. The microphone is gated while they play, so this
 * catches what outlasts the gate, as with wireless speakers: their ending, or a long stretch of them.
 */
export function isEcho(heard: string, spoken: string): boolean {
  const ours = soundsOf(spoken);
  const sounds = soundsOf(heard);
  if (sounds.length === 0) return false;
  if (sounds.length < LEAST_WORDS) return ours.slice(-sounds.length).join() === sounds.join();
  const ourPairs = new Set(pairsOf(ours));
  const pairs = pairsOf(sounds);
  return pairs.filter((pair) => ourPairs.has(pair)).length >= pairs.length * SHARED_PAIRS;
}
