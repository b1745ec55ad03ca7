/** Lower case without accents: how names and search words are compared. */
export function foldText(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
}

/** The identity of a name. Two names with the same fold are the same agent. */
export function foldName(name: string): string {
  return foldText(name).replace(/[\s\p{P}\p{Cf}]/gu, '');
}
