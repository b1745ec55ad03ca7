/** A text on screen, blind to spacing and capitals, so that it stays the same when a resize wraps it again. */
export const squeezed = (text: string): string => text.replace(/\s/g, '').toLowerCase();
