/** The referee's knowledge of a language that has no grammar of its own: stems and compounds. */
import type { SuspectReason } from "../verdict.ts";
import { type Grammar, isOneWord } from "./grammar.ts";
import { groupHeads, memo, share, wordSet, words } from "./lexicon.ts";
import { asSeen, withoutAccents } from "./text.ts";

/** From a language's folder, and described in docs/referee.md. Lists are split by spaces. */
export interface PlainRules {
  locale?: string;
  articles?: string;
  smallWords?: string;
  endings?: string;
  sameLetters?: Record<string, string>;
  unlikeTwins?: string;
  shortestPart?: number;
  variants?: string;
}

interface Reading {
  plain: string;
  spellings: string[];
  /** The plain word, its Snowball stem and what is left when one of the endings comes off. */
  stems: string[];
}

const KANJI = /\p{Script=Han}/u;
const KANA = /[ぁ-ゖ]/;

export function plainGrammar(rules: PlainRules = {}, stemmer?: (word: string) => string): Grammar {
  const { locale = "und", articles = "", smallWords = "", shortestPart = 5 } = rules;
  const small = `${articles} ${smallWords}`;
  const isSmall = wordSet(`${small} ${withoutAccents(small)}`);
  const isElided = wordSet(small);
  const isUnlikeItsTwin = wordSet(rules.unlikeTwins ?? "");
  const variantsOf = groupHeads(asSeen(rules.variants ?? ""));
  const endings = words(rules.endings ?? "").map((ending) => ending.split(">"));
  const sameLetters = Object.entries(rules.sameLetters ?? {});

  const fold = (text: string): string =>
    text
      .toLocaleLowerCase(locale)
      .replace(/(?<![\p{L}'])\p{L}+'(?=\p{L})/gu, (word) => (isElided(word) ? "" : word))
      .replace(/[\p{L}\p{M}.•]+/gu, (word) =>
        isUnlikeItsTwin(word.replaceAll(".", ""))
          ? word
          : sameLetters.reduce((all, [from, to]) => all.replaceAll(from, to), word),
      );

  const read = memo((exact): Reading => {
    const plain = withoutAccents(exact);
    const cut = endings.flatMap(([end = "", before = ""]) =>
      exact.endsWith(end) ? exact.slice(0, -end.length) + before : [],
    );
    const stems = [plain, stemmer?.(exact) ?? exact, ...cut].map(withoutAccents);
    // Keyboards without umlauts write Bär as Baer.
    const spelt = withoutAccents(exact.normalize("NFD").replace(/(?<=[aou])\u0308/g, "e"));
    return { plain, spellings: [spelt, ...variantsOf(exact)], stems: [...new Set(stems)] };
  });

  /** Chance explains a short stem, unless it is all of one word: ev and evler. */
  const shareStem = (a: Reading, b: Reading): boolean =>
    a.stems.some(
      (stem) =>
        b.stems.includes(stem) && stem.length >= (stem === a.plain || stem === b.plain ? 2 : 3),
    );

  const fits = (word: string, piece: string): boolean =>
    piece.length >= shortestPart && word.length - piece.length >= 3;

  function opensWith(word: string, stem: string, isUncut: boolean): boolean {
    if (!word.startsWith(stem)) return false;
    if ((isUncut || stem.length > 3) && fits(word, stem)) return true;
    // A compound may trade its first part's last vowel for a linking one: вода, водопад.
    return !isUncut && fits(word, `${stem}o`) && /^[oо]/.test(word.slice(stem.length));
  }

  function isBuiltOn(whole: Reading, part: Reading): boolean {
    const { plain } = part;
    // A kanji is a word wherever it stands, and so are kana between kanji: バス停.
    if (KANJI.test(plain)) return whole.plain.includes(plain);
    if (KANA.test(plain)) {
      const rest = whole.plain.split(plain);
      const among = plain.length > 1 && rest.every((side) => !KANA.test(side));
      const atEnd = plain.length > 2 && rest.includes("") && rest.join("").length > 1;
      return rest.length > 1 && (among || atEnd);
    }
    return (
      part.stems.some((stem) => opensWith(whole.plain, stem, stem === plain)) ||
      whole.stems.some((stem) => fits(stem, plain) && stem.endsWith(plain))
    );
  }

  function resemblance(typed: string, printed: string, soundAlikes: boolean): SuspectReason | null {
    const [clue, card] = [read(typed), read(printed)];
    // With no dictionary, Äpfel and APFEL cannot be told from Bär and BAR, so no rule frees them.
    if (clue.plain === card.plain) return soundAlikes ? "spelling" : "accent";
    if (share(clue.spellings, card.spellings)) return "spelling";
    if (shareStem(clue, card)) return "derived";
    if (isBuiltOn(clue, card)) return "compound";
    return isBuiltOn(card, clue) ? "compound-part" : null;
  }

  return {
    fold,
    isArticle: wordSet(`${articles} ${withoutAccents(articles)}`),
    isSmall,
    // Many languages hyphenate ordinary words: arc-en-ciel, guarda-chuva.
    isOneWord: (pieces) => isOneWord(pieces, isSmall, 2),
    isPlural: () => false,
    resemblance,
  };
}
