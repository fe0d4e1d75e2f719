import { expect, test } from "vitest";
import { CODE_ALPHABET, readRoomCode } from "../../worker/protocol/room-code.ts";

test.each([
  "BCD347",
  "bcd347",
  "Bcd347 ",
  "bcd 347",
  "BCD-347",
  "bcd–347",
  "b c d 3 4 7",
  "ｂｃｄ３４７",
  "\u200bBCD347\n",
  "«BCD347».",
  "/BCD347",
  "example.org/bcd347",
  "https://example.org/BCD347/",
  "https://example.org/BCD347/tv",
  "https://example.org/BCD347?from=chat#move",
  "https://example.org/juego/BCD347",
  "http://192.168.1.20:8787/bcd-347",
  "https://ghjkmn.example.org/BCD347",
  "¡Vente! https://example.org/BCD347, te esperamos",
  "Psssst https://example.org/BCD347",
  "Sala: bcd347",
])("%j is the room BCD347", (typed) => {
  expect(readRoomCode(typed)).toBe("BCD347");
});

test.each([
  "",
  "BCD34",
  "BCD3479",
  "BAD347",
  "BCD340",
  "https://ghjkmn.example.org/",
  "/BCD3479/tv",
])("%j is no code", (typed) => {
  expect(readRoomCode(typed)).toBeNull();
});

test("codes have no vowels and no look-alikes", () => {
  expect(CODE_ALPHABET).not.toMatch(/[AEIOUY012568L]/);
});
