/** No vowels, so no code spells a word, and nothing that passes for another character. */
export const CODE_ALPHABET = "BCDFGHJKMNPQRSTVWXZ3479";
export const CODE_LENGTH = 6;

const CODE = new RegExp(`^[${CODE_ALPHABET}]{${CODE_LENGTH}}$`);

/** Reads a code as people type it, or from a pasted link, alone or inside a message. */
export function readRoomCode(input: string): string | null {
  const text = input.normalize("NFKC").toUpperCase();
  // The name that follows "//" is a host, however much it looks like a code.
  const pathParts = text.replace(/\/\/[\w-]+/g, "").match(/\/[\w-]+/g) ?? [];
  return (
    [text, ...pathParts, ...text.split(/\s/)]
      .map((each) => each.replace(/[^\p{L}\p{N}]/gu, ""))
      .find((each) => CODE.test(each)) ?? null
  );
}
