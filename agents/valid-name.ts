import { foldName } from './names/fold.ts';
import { Refusal } from './refusal.ts';

const NAME_LIMIT = 40;

/** The name of an agent or account as it is stored: composed, trimmed, with single spaces. */
export function validName(typed: string): string {
  const refuse = (problem: 'empty' | 'control-characters' | 'too-long'): never => {
    throw new Refusal({ code: 'name-invalid', problem, limit: NAME_LIMIT });
  };
  const name = typed
    .normalize()
    .trim()
    .replace(/\p{Zs}+/gu, ' ');
  if ([...name].length > NAME_LIMIT) refuse('too-long');
  if (/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/u.test(name)) refuse('control-characters');
  if (foldName(name) === '') refuse('empty');
  return name;
}
