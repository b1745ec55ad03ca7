import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import type { Installation } from './provider.ts';

/** Emoji are matched first, so that the joiners and selectors inside them stay. */
const EMOJI_OR_INVISIBLE =
  /(\p{Extended_Pictographic}[\p{Emoji_Modifier}\ufe0f]?(?:\u200d\p{Extended_Pictographic}[\p{Emoji_Modifier}\ufe0f]?)*|\d\ufe0f\u20e3)|(?![\n\t])[\p{Cc}\p{Cf}\p{Default_Ignorable_Code_Point}]/gu;
const COMMAND = /^\s*(\/|(exit|quit|:w?q!?)\s*$)/i;
const MENTION = /(?<![\p{L}\p{N}])@(?="([^"\n]{1,1024})"|\s*(\S{1,1024}))/gu;

/** Drops what a terminal would take as keys, and the invisible characters that make a CLI hold a prompt for review. */
export function pastable(text: string): string {
  return stripVTControlCharacters(text)
    .replace(/\r\n?|[\u2028\u2029]/g, '\n')
    .replace(EMOJI_OR_INVISIBLE, '$1');
}

/** Keeps the start of a prompt from running as a shell command, a slash command or an order to quit. */
function defuseCommand(text: string): string {
  if (COMMAND.test(text)) return `> ${text}`;
  return text.startsWith('!') ? ` ${text}` : text;
}

/** `@path` attaches a file with no permission asked, so the sign becomes a look-alike when there is such a file. */
function defuseMentions(text: string, { cwd, env }: Installation): string {
  const exists = (path: string): boolean =>
    path !== '' && existsSync(resolve(cwd, path.replace(/^~(?=\/|$)/, env.HOME ?? homedir())));
  return text.replace(MENTION, (at: string, quoted?: string, bare?: string) => {
    const path = quoted ?? bare ?? '';
    const withoutLines = path.replace(/^!|#.*|:\d.*/g, '');
    const withoutPunctuation = /^.*\w/.exec(withoutLines)?.[0] ?? '';
    return [path, withoutLines, withoutPunctuation].some(exists) ? '＠' : at;
  });
}

/** A final space closes any autocompletion, and keeps a final backslash from escaping the Enter. */
function defuseEnd(text: string): string {
  return /[\\@/:#$]/.test(text.split(/\s/).at(-1) ?? '') ? `${text} ` : text;
}

/** The text to paste into a prompt field so that it reaches the model as words, changed as little as possible. */
export function asTypedPrompt(text: string, installation: Installation): string {
  return defuseEnd(defuseCommand(defuseMentions(pastable(text), installation)));
}
