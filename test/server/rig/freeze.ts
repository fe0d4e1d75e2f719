import { expect } from "vitest";
import { CLUE, playOut, seatPlayers, seededRandom, syncAll, whoCan } from "./table.ts";

export const WORDS = (
  "Ábaco Brújula Cascada Dragón Espejo Farola Girasol Hamaca Iglú Jirafa Koala Linterna Molino " +
  "Ñandú Orquesta Pingüino Queso Relámpago Semáforo Tambor Unicornio Volcán Yogur Zanahoria Ancla"
).split(" ");

/** Plays a room into its second game, using every kind of row, and takes down what it holds. */
export async function freezeRoom(rig, mode, stage) {
  const random = seededRandom(1);
  const timer = { clue: 900, guess: 900, firstClue: 60, enforce: true };
  const room = await rig.open({ mode, timer, board: mode === "shared" ? "5x4" : "5x5" });
  const players = await seatPlayers(room, mode);
  const [host] = players;
  await (await room.join({ name: "Iñaki 🕵️" })).must("chat", { text: "¿Empezamos?" });
  const gone = await room.join({ name: "Gone" });
  await host.must("remove", { person: gone.view.you.id });
  const translations = WORDS.map((word) => `to ${word}`);
  await host.must("words", { words: WORDS, translations, use: "custom", name: "Unidad 3" });
  await host.must("name-room", { name: "Los primos" });
  await host.must("figure", { figure: 11 });
  await players.at(-1).must("opt-out", { out: true });
  await host.must("start");
  await playOut(players, random);

  await host.must("start");
  const giver = await whoCan(players, "clue");
  const { key, game } = giver.view;
  const agent = key.findIndex((identity) => [game.team, "agent"].includes(identity));
  await giver.must("chat", { text: "Only those who have seen this key may read this." });
  await giver.must("clue", { word: CLUE, number: 2, marks: [agent] });
  const guesser = await whoCan(players, "guess");
  await guesser.must("guess", { card: agent });
  if (stage === "finished") await playOut(players, random);
  else if (mode === "classic" || mode === "shared") await consult(players, guesser);
  else await guesser.must("ask-undo");

  await syncAll(players);
  return {
    at: Date.now() + room.skew,
    rows: (await room.stored()).rows,
    players: players.map(({ secret, view, chat }) => ({ secret, view, chat })),
    replay: await (await room.get("/games/1")).json(),
    standings: (await (await room.get("/standings")).json()).all,
  };
}

async function consult(players, guesser) {
  await guesser.must("stop");
  const giver = await whoCan(players, "consult");
  const { word } = giver.view.game.cards.find((card) => !card.identity && card.word.length > 5);
  for (const suspect of [`${word}zq`, `zq${word}`, word.slice(0, -1)]) {
    if ((await giver.send("consult", { word: suspect, number: 1 })).type === "ack") break;
  }
  expect(giver.view.you.consult).toMatchObject({ number: 1, denied: false });
}
