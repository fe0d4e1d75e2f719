import { MODES } from "../../../worker/game/modes/index.ts";

/** A clue that resembles no card of either deck. */
export const CLUE = "zqxwvk";

export function seededRandom(seed) {
  let state = seed;
  const random = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
  return Object.assign(random, { pick: (items) => items[Math.floor(random() * items.length)] });
}

/** Fills every seat of the mode. The first player is the host. */
export async function seatPlayers(room, mode = "classic") {
  const players = [];
  for (const seat of MODES[mode].seats) {
    const player = await room.join({ name: seat });
    await player.must("sit", { seat });
    players.push(player);
  }
  return players;
}

export const syncAll = (players) => Promise.all(players.map((player) => player.sync()));

export async function whoCan(players, type) {
  await syncAll(players);
  return players.find((player) => player.view.you.can.includes(type));
}

/** A game of Classic in which the first clue has been given. */
export async function midGame(room) {
  const players = await seatPlayers(room);
  const [host] = players;
  await host.must("start");
  await (await whoCan(players, "clue")).must("clue", { word: CLUE, number: 3 });
  const operative = await whoCan(players, "guess");
  const { key, game } = host.view;
  const agents = [...key.keys()].filter((card) => key[card] === game.team);
  return { players, host, operative, agents, assassin: key.indexOf("assassin") };
}

/** A legal move for this view, if it has one. Given the clue giver's key, it mostly guesses well. */
export function chooseMove({ you, game }, random, key = null) {
  if (game.phase === "cover" && you.can.includes("cover")) {
    return { type: "cover", card: random.pick(you.choices) };
  }
  if (you.can.includes("clue")) return { type: "clue", word: CLUE, number: 2 };
  if (!you.can.includes("guess")) return null;
  if (you.can.includes("stop") && random() < 0.25) return { type: "stop" };
  const good = you.choices.filter((card) => [game.team, "agent"].includes(key?.[card]));
  return { type: "guess", card: random.pick(good.length && random() < 0.85 ? good : you.choices) };
}

export async function playOut(players, random) {
  while (!(await syncAll(players))[0].game.outcome) {
    const player = players.find(({ view }) => chooseMove(view, random));
    const { type, ...fields } = chooseMove(player.view, random);
    await player.must(type, fields);
  }
}
