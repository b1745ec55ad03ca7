/** Names, tasks and replies come from users and agents: their control characters must not drive the terminal. */
const printable = (text: string): string => text.replace(/[^\P{Cc}\n]/gu, ' ');

export const print = (text: string): void => console.log(printable(text));

export const printError = (text: string): void => console.error(printable(text));

/** JSON escapes the C0 controls by itself, but not DEL and the C1 ones. */
export function printJson(value: unknown): void {
  const escape = (character: string): string => `\\u00${character.charCodeAt(0).toString(16)}`;
  process.stdout.write(`${JSON.stringify(value).replace(/[\x7f-\x9f]/g, escape)}\n`);
}
