export const KEYS = { enter: '\r', tab: '\t', escape: '\x1b', backspace: '\x7f', ctrlC: '\x03', ctrlS: '\x13' };

/** `text` must have been through `pastable`, or it could end the paste early and go on as keystrokes. */
export const bracketedPaste = (text: string): string => `\x1b[200~${text}\x1b[201~`;
