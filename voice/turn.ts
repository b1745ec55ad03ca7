import { framesIn } from './frames.ts';

/** `command` and `dictation` last while a key is held; `recording` is a whole file. */
export type TurnMode = 'command' | 'dictation' | 'hands-free' | 'recording';

/** All in frames. */
export interface TurnRules {
  endingSilence: number;
  longest: number;
  firstPartial: number;
  betweenPartials: number;
}

/** A long turn is decoded in segments, so that its last words cost no more than a short turn's. All in frames. */
export interface Turn {
  length: number;
  speech: number;
  /** Since the last frame of speech. */
  silence: number;
  /** The open segment, counted from its first speech. */
  segment: { length: number; speech: number };
  nextPartial: number;
}

/**
 * `partial`: decode for live text, if there is time. `pause`: decode now, since this may be the end.
 * `cut`: close the segment. `end`: the turn is over.
 */
export type Cue = 'partial' | 'pause' | 'cut' | 'end';

/** The detector takes at least this long to hear that speech has ended, so its first silent frame is already a pause. */
const DETECTOR_LAG_MS = 64;
const PAUSE = 1;
/** Anything shorter is a click or a cough, for which a recogniser would invent words. */
export const LEAST_SPEECH = 3;

/** How long a sentence that is plainly unfinished may wait for its next word. */
const THINKING_SILENCE = framesIn(5000);

/** The longer a segment grows, the shorter the silence at which it is cut. Recognisers take up to 30 s. */
const CUTS = [
  { length: framesIn(10_000), silence: framesIn(400) },
  { length: framesIn(18_000), silence: framesIn(90) },
  { length: framesIn(26_000), silence: 0 },
];

/** Live text decodes the whole open segment each time, so it slows down as that grows, to bound its cost. */
const PARTIAL_GAP_SHARE = 1 / 4;

/** A decode cannot be interrupted, so live text is rare in commands, where it would delay the result. */
const RULES: Record<TurnMode, Omit<TurnRules, 'endingSilence'>> = {
  command: { longest: framesIn(180_000), firstPartial: framesIn(3500), betweenPartials: framesIn(3000) },
  dictation: { longest: framesIn(900_000), firstPartial: framesIn(1200), betweenPartials: framesIn(1200) },
  'hands-free': { longest: framesIn(180_000), firstPartial: framesIn(3500), betweenPartials: framesIn(3000) },
  recording: { longest: Infinity, firstPartial: Infinity, betweenPartials: Infinity },
};

export function rulesFor(mode: TurnMode, endOfTurnMs: number): TurnRules {
  return { ...RULES[mode], endingSilence: mode === 'hands-free' ? framesIn(endOfTurnMs - DETECTOR_LAG_MS) : Infinity };
}

export function beginTurn(rules: TurnRules): Turn {
  return { length: 0, speech: 0, silence: 0, segment: { length: 0, speech: 0 }, nextPartial: rules.firstPartial };
}

export function closeSegment(turn: Turn, framesLeft: number): Turn {
  return { ...turn, segment: { length: framesLeft, speech: framesLeft } };
}

export function mayWaitLonger({ silence, length }: Turn, rules: TurnRules): boolean {
  return silence < THINKING_SILENCE && length < rules.longest;
}

/** Takes one frame. Silence never ends a turn whose key is held, so a pause to think sends nothing. */
export function advance(before: Turn, isSpeech: boolean, rules: TurnRules): [Turn, Cue | null] {
  const spoken = Number(isSpeech);
  const speech = before.segment.speech + spoken;
  const turn: Turn = {
    length: before.length + 1,
    speech: before.speech + spoken,
    silence: isSpeech ? 0 : before.silence + 1,
    segment: { length: speech > 0 ? before.segment.length + 1 : 0, speech },
    nextPartial: before.nextPartial,
  };
  if (turn.silence >= rules.endingSilence || turn.length >= rules.longest) return [turn, 'end'];
  if (CUTS.some((cut) => turn.segment.length >= cut.length && turn.silence >= cut.silence)) return [turn, 'cut'];
  const paused = turn.silence === PAUSE && speech >= LEAST_SPEECH;
  if (!paused && !(isSpeech && turn.speech >= turn.nextPartial)) return [turn, null];
  const gap = Math.max(rules.betweenPartials, turn.segment.length * PARTIAL_GAP_SHARE);
  return [{ ...turn, nextPartial: turn.speech + gap }, paused ? 'pause' : 'partial'];
}
