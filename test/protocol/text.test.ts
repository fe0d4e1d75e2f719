import fc from "fast-check";
import { expect, test } from "vitest";
import { foldCase, tidy } from "../../worker/protocol/text.ts";

test.each([
  ["spaces", "  a \u00a0\u3000 b ", "a b"],
  ["line breaks", "a\r\nb\u2028c\u0085d\te", "a b c d e"],
  ["decomposed accents", "n\u0303u\u0301", "ñú"],
  ["an accent cut off by something invisible", "n\u200b\u0303", "ñ"],
  ["a byte-order mark and a soft hyphen", "\ufeffpe\u00adrro", "perro"],
  ["direction marks", "\u202eana\u2069", "ana"],
  ["blank letters", "\u3164\u2800\u115f", ""],
  ["controls and lone surrogates", "a\u0000\u001b\ud800b", "ab"],
  ["a tower of accents", `x${"\u0301".repeat(40)}`, `x${"\u0301".repeat(4)}`],
])("tidy mends %s", (_, typed, expected) => {
  expect(tidy(typed)).toBe(expected);
});

test.each(["👩🏽‍🚀", "👨‍👩‍👧", "❤️", "🏳️‍🌈", "🇲🇽", "🏴󠁧󠁢󠁳󠁣󠁴󠁿", "1️⃣", "<b>¿Sí?</b>", "$1"])(
  "tidy keeps %s",
  (text) => {
    expect(tidy(text)).toBe(text);
  },
);

test("tidy text stays as it is", () => {
  const unit = fc.constantFrom(..."an 1#❤👩🏽\n\u0301\u0303\u200b\u200d\ufe0f\u20e3\u00a0");
  const text = fc.oneof(fc.string({ unit }), fc.string({ unit: "binary" }));
  fc.assert(
    fc.property(text, (typed) => tidy(tidy(typed)) === tidy(typed)),
    { seed: 1, numRuns: 5000 },
  );
});

test("case makes no difference between words, but accents and ñ do", () => {
  expect(new Set(["año", "AÑO", "ano", "anó"].map(foldCase)).size).toBe(3);
});
