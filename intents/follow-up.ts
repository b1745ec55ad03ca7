import { targetsOf } from './meaning/cast.ts';
import { captured } from './orders/order.ts';
import { matchersFor } from './parse.ts';
import type { Language, ParseContext } from './types.ts';

/** Whether a reply says yes or no to the app's own question. Anything more is a new sentence. */
export function readConfirmation(reply: string, language: Language): 'yes' | 'no' | undefined {
  const matchers = matchersFor(reply, { roster: [], language });
  if (matchers.some((matcher) => matcher.has('<decline> $', 0))) return 'no';
  return matchers.some((matcher) => matcher.has('<confirm> $', 0)) ? 'yes' : undefined;
}

/**
 * Reads the reply to a `clarify`: the agents picked ("o Teseu", "o segundo", "os dois"), `cancel`, or nothing when it
 * is a new sentence. Picked agents go to `understand`, with the first sentence, to complete it.
 */
export function readPick(
  reply: string,
  candidates: readonly string[],
  context: ParseContext,
): string[] | 'cancel' | undefined {
  const confirmation = readConfirmation(reply, context.language);
  if (confirmation === 'no') return 'cancel';
  if (confirmation === 'yes' && candidates.length === 1) return [...candidates];
  const [path] = matchersFor(reply, context).flatMap((matcher) => matcher.match('<pick> $', 0));
  if (!path) return undefined;
  if (captured(path, 'everyone')) return candidates.length > 0 ? [...candidates] : undefined;
  const place = captured(path, 'last') ? candidates.length : Number(captured(path, 'number')?.value);
  const placed = candidates[place - 1];
  if (placed) return [placed];

  const picked = targetsOf(path.captures).map(({ candidates: fits = [] }) =>
    fits.length > 1 ? fits.filter((name) => candidates.includes(name)) : fits,
  );
  return picked.length > 0 && picked.every((fits) => fits.length === 1) ? picked.flat() : undefined;
}
