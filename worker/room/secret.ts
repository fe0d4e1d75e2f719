import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes } from "@noble/hashes/utils.js";

/** Synchronous, unlike `crypto.subtle`, so that no other message runs in the middle of a hello. */
export function hashSecret(secret: string): string {
  return bytesToHex(sha256(hexToBytes(secret)).subarray(0, 16));
}
