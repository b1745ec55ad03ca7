import { MYTHOLOGICAL_NAMES } from '../../agents/names/pool.ts';
import { commandWords } from '../../intents/examples.ts';
import type { ParseContext } from '../../intents/types.ts';
import type { Hint } from '../../voice/recognition/recogniser.ts';
import { JARGON } from './jargon.ts';

/** Mild enough to leave a dictated text alone. */
const FIRST_HEARING = { name: 4, command: 1, jargon: 3 };
/** Strong enough to bring up any command that the audio could be. What comes up is then weighed without them. */
const SECOND_HEARING = { name: 9, command: 5, myth: 6 };
/** A shorter word earns only part of its boost, or the search would find it everywhere. */
const FULL_BOOST_LETTERS = 4;

function boosted(texts: readonly string[], boost: number): Hint[] {
  return texts.map((text) => ({ text, boost: boost * Math.min(1, text.length / FULL_BOOST_LETTERS) }));
}

function hints(context: ParseContext, own: readonly string[], boosts: { name: number; command: number }): Hint[] {
  const { roster, accounts = [], projects = [], language } = context;
  const names = [...roster.map((agent) => agent.name), ...own, ...accounts, ...projects];
  return [...names.map((text) => ({ text, boost: boosts.name })), ...boosted(commandWords(language), boosts.command)];
}

/** The words to listen for. `own` are the user's: the wake phrase and the vocabulary. */
export function firstHints(context: ParseContext, own: readonly string[]): Hint[] {
  return [...hints(context, own, FIRST_HEARING), ...boosted(JARGON, FIRST_HEARING.jargon)];
}

/** Names that are not on the roster are listened for too, so that "Teseu" is not pressed into being "Perseu". */
export function secondHints(context: ParseContext, own: readonly string[]): Hint[] {
  return [...hints(context, own, SECOND_HEARING), ...boosted(MYTHOLOGICAL_NAMES, SECOND_HEARING.myth)];
}
