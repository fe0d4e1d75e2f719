/** Guesses in quiet rooms. Each is timed next to one of the floor's, in a shuffled order. */
import { setTimeout as sleep } from "node:timers/promises";
import { shuffle } from "../../worker/game/shuffle.ts";
import { LIMITS } from "../../worker/protocol/limits.ts";
import { pick, seeded } from "../support/seeded.ts";
import { openFloor } from "./crowd.ts";
import { median, ratio, summary } from "./figures.ts";
import { Party } from "./party.ts";
import { script } from "./script.ts";

const GUESSES = 20;
const WARM_UP_GAMES = 10;
const GAMES = 100;
const BIG_GAMES = 6;
/** On a slow or busy machine, a race stops at the first whole game after this long. */
const RACE_MS = 30_000;
const SLEEPERS = 40;
/** An object hibernates after ten idle seconds. */
const IDLE_MS = 12_000;

const random = seeded("bench");

/** One guess in each party and one move on the floor. The results come in that order. */
async function race(parties, floor) {
  const moves = [];
  for (const party of parties) {
    const guess = await party.nextGuess();
    moves.push(() => party.send(guess));
  }
  moves.push(() => floor.move());
  const results = [];
  for (const at of shuffle([...moves.keys()], random)) results[at] = await moves[at]();
  return results;
}

/** Each game has a new room and a new floor. `others` stay for all of them. */
async function raceGames(url, games, size, others = []) {
  const rounds = [];
  const until = performance.now() + RACE_MS;
  for (let game = 0; game < games && performance.now() < until; game++) {
    const party = await Party.open(url, size);
    const floor = await openFloor(url, size);
    for (let guess = 0; guess < GUESSES; guess++) {
      const results = await race([party, ...others], floor);
      rounds.push(results.map(({ ms, bytes }) => ({ ms, bytes })));
    }
    await Promise.all([party.close(), floor.close()]);
  }
  return rounds;
}

const column = (rounds, at, field = "ms") => rounds.map((results) => results.at(at)[field]);

async function agedParty(url) {
  const party = await Party.open(url);
  const syllable = () => pick("bcdfglmnprst", random) + pick("aeiou", random);
  const words = new Set();
  while (words.size < LIMITS.customWords) words.add(Array.from({ length: 4 }, syllable).join(""));
  await party.send({ by: 0, type: "words", words: [...words], use: "custom" });
  for (let line = 0; line < LIMITS.chatLines; line++) {
    await party.send({ by: line % 8, type: "chat", text: "x".repeat(LIMITS.chat) });
  }
  for (let game = 0; game < LIMITS.replays; game++) {
    for (const command of script(party)) await party.send(command);
  }
  return party;
}

export async function measureMoves({ url }) {
  const aged = await agedParty(url);
  await raceGames(url, WARM_UP_GAMES, 8, [aged]);
  const rounds = await raceGames(url, GAMES, 8, [aged]);
  await aged.close();
  const [room, old, floor] = [0, 1, 2].map((at) => column(rounds, at));
  return {
    moveRatio: ratio(room, floor),
    agedMoveRatio: ratio(old, room),
    move: { room: summary(room), aged: summary(old), floor: summary(floor) },
    bytesPerMove: median(column(rounds, 0, "bytes")),
    floorBytes: median(column(rounds, 2, "bytes")),
  };
}

export async function measureBigRoom({ url }) {
  const rounds = await raceGames(url, BIG_GAMES, LIMITS.people);
  return {
    room: summary(column(rounds, 0)),
    floor: summary(column(rounds, 1)),
    bytesPerMove: median(column(rounds, 0, "bytes")),
  };
}

export async function measureWake({ url, ask }) {
  const pairs = [];
  for (let at = 0; at < SLEEPERS; at++) {
    const [party, floor] = [await Party.open(url), await openFloor(url)];
    // The rooms fall asleep at every stage of a game.
    for (let guess = 0; guess < at % GUESSES; guess++) await race([party], floor);
    pairs.push({ party, floor, guess: await party.nextGuess() });
  }
  await sleep(IDLE_MS);
  const before = await ask("/constructed");
  const rounds = [];
  for (const { party, floor, guess } of pairs) {
    rounds.push([await party.send(guess), await floor.move()]);
  }
  const woken = (await ask("/constructed")) - before;
  if (woken < 2 * SLEEPERS) throw new Error(`Only ${woken} objects had hibernated`);
  for (const { party, floor } of pairs) await Promise.all([party.close(), floor.close()]);
  return { room: summary(column(rounds, 0)), floor: summary(column(rounds, 1)) };
}
