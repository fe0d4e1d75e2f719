import { LIMITS } from "../protocol/limits.ts";

export type WordFile = { text: string } | { problem: "too-large" | "encoding" };

/** Reads a picked file as UTF-8, and refuses anything else. */
export function readWordFile(bytes: Uint8Array): WordFile {
  if (bytes.length > LIMITS.wordFileBytes) return { problem: "too-large" };
  // A zero byte is valid UTF-8, but only UTF-16 and binary files hold one.
  if (bytes.includes(0)) return { problem: "encoding" };
  try {
    return { text: new TextDecoder("utf-8", { fatal: true, ignoreBOM: false }).decode(bytes) };
  } catch {
    return { problem: "encoding" };
  }
}
