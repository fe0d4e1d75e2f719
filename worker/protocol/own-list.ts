/** A host's own words. `translations` is empty, or has an entry for each word, blank if none. */
export interface OwnList {
  words: string[];
  translations: string[];
}

/** A short checksum (FNV-1a), by which a page knows whether a list is the one that a room holds. */
export function checksumOf({ words, translations }: OwnList): number {
  const text = JSON.stringify([words, translations]);
  let sum = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) sum = Math.imul(sum ^ text.charCodeAt(at), 0x01000193);
  return sum >>> 0;
}
