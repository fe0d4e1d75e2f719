/** The paths through the web between a clue and the words on a table. */
import { FULL, type Knowledge } from "./knowledge.ts";
import { massOfMeaning } from "./reading/forms.ts";
import { readingsOf } from "./reading/read.ts";
import type { Meaning } from "./reading/relatives.ts";

/** What the words on a table reach in the web. The tables have a row of `size` for each term. */
export interface Board {
  size: number;
  /** Empty for a word that is not known. */
  meanings: Meaning[];
  masses: number[];
  /** By one link, and by two. */
  near: Uint8Array;
  far: Float32Array;
}

/** Empty for a word that is not known. */
export function meaningOfCard(knowledge: Knowledge, word: string): Meaning {
  return readingsOf(knowledge, word, true)[0]?.meaning ?? new Map();
}

function spread(knowledge: Knowledge, words: readonly string[]): Board {
  const { starts, others, strengths, passes } = knowledge.web;
  const size = words.length;
  const meanings = words.map((word) => meaningOfCard(knowledge, word));
  const near = new Uint8Array(size * passes.length);
  const far = new Float32Array(near.length);
  meanings.forEach((meaning, place) => {
    const reached: number[] = [];
    const reach = (term: number, strength: number): void => {
      const old = near[term * size + place] ?? 0;
      if (!old && strength >= 1) reached.push(term);
      near[term * size + place] = Math.max(old, strength);
    };
    for (const [term, share] of meaning) {
      reach(term, share * FULL);
      for (let link = starts[term] ?? 0; link < (starts[term + 1] ?? 0); link++) {
        reach(others[link] ?? 0, share * (strengths[link] ?? 0));
      }
    }
    for (const term of reached) {
      const passed = ((near[term * size + place] ?? 0) * (passes[term] ?? 0)) / FULL ** 2;
      for (let link = starts[term] ?? 0, end = starts[term + 1] ?? 0; link < end; link++) {
        const at = (others[link] ?? 0) * size + place;
        far[at] = (far[at] ?? 0) + passed * (strengths[link] ?? 0);
      }
    }
  });
  return {
    size,
    meanings,
    masses: meanings.map((each) => massOfMeaning(knowledge, each)),
    near,
    far,
  };
}

/** A board takes some megabytes, and a game asks for the same one move after move. */
let latest: { knowledge: Knowledge; words: string; board: Board } | undefined;

export function boardOf(knowledge: Knowledge, list: readonly string[]): Board {
  const words = JSON.stringify(list);
  if (latest?.knowledge !== knowledge || latest.words !== words) {
    latest = { knowledge, words, board: spread(knowledge, list) };
  }
  return latest.board;
}

export interface Paths {
  /** For each place, the sum over its paths of one, two and three links. */
  one: Float32Array;
  two: Float32Array;
  three: Float32Array;
  /** The clue's own mass. */
  mass: number;
}

export function pathsFrom(knowledge: Knowledge, meaning: Meaning, board: Board): Paths {
  const { starts, others, strengths, passes } = knowledge.web;
  const { size, near, far } = board;
  const [one, two, three] = [
    new Float32Array(size),
    new Float32Array(size),
    new Float32Array(size),
  ];
  for (const [term, share] of meaning) {
    for (let place = 0; place < size; place++) {
      one[place] = Math.max(one[place] ?? 0, (share * (near[term * size + place] ?? 0)) / FULL);
      two[place] = (two[place] ?? 0) + share * (far[term * size + place] ?? 0);
    }
    for (let link = starts[term] ?? 0; link < (starts[term + 1] ?? 0); link++) {
      const other = others[link] ?? 0;
      const passed = (share * (strengths[link] ?? 0) * (passes[other] ?? 0)) / FULL;
      for (let place = 0; place < size; place++) {
        three[place] = (three[place] ?? 0) + passed * (far[other * size + place] ?? 0);
      }
    }
  }
  return { one, two, three, mass: massOfMeaning(knowledge, meaning) };
}
