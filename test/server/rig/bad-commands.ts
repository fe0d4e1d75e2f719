/** Frames that no room should accept. Each comes with the answers that would be right. */
import { COMMAND_SCHEMAS } from "../../../worker/protocol/commands.ts";
import { LIMITS } from "../../../worker/protocol/limits.ts";
import { CLUE } from "./table.ts";

const HOSTS = [
  "allow-chat",
  "assign",
  "deal-seats",
  "add-computer",
  "remove",
  "hand-seat",
  "lock",
  "make-host",
];
HOSTS.push("name-room", "answer-claim", "set-manner");
const SETUP = ["new-season", "settings", "words", "lobby"];
const ANYONES = [
  "claim",
  "opt-out",
  "figure",
  "react",
  "rename",
  "sit",
  "leave",
  "transfer",
  "chat",
  "check",
  "take-over",
];
const TYPES = Object.keys(COMMAND_SCHEMAS);
const MOVES = TYPES.filter((type) => ![...HOSTS, ...SETUP, ...ANYONES, "end-game"].includes(type));
const WRONG_TURN = [
  "not-your-move",
  "not-host",
  "no-undo",
  "guess-first",
  "in-play",
  "no-rival",
  "straight-face",
];

/** Values that fit no field of any command. */
const JUNK = [-1, 0.5, 1e300, [null], [[[]]], [{}], { mode: 7 }, { length: 1 }, { toString: 1 }];
const BROKEN = ["", "null", "[]", "7", '"guess"', "\0", "PING", "<script>", "[".repeat(4000)];
const NO_TYPES = ["constructor", "__proto__", "toString", "GUESS", "", 7, null, ["guess"]];

function wellFormed(type, { room, game }) {
  const samples = {
    ...{ game: room.games, step: game.step, turn: game.turn, card: 3, cards: [3], marks: [] },
    ...{ word: CLUE, number: 2, allow: true, upheld: true, honour: false, rotate: false },
    ...{ as: 3, figure: 5, reaction: "gasp", out: true, shuffle: false },
    ...{ person: 2, from: 2, to: 1, seat: null, locked: true, name: "Eva", text: "hola" },
    ...{ settings: { language: "en" }, words: ["Yuca"], use: "mixed", token: "0".repeat(32) },
    ...{ translations: ["Cassava"], language: "es", allowed: true, manner: "bold" },
  };
  if (type === "add-computer") samples.seat = room.seats[0];
  const fields = Object.keys(COMMAND_SCHEMAS[type].entries).map((name) => [name, samples[name]]);
  return { type, id: "bad", ...Object.fromEntries(fields) };
}

const isHost = ({ room, you }) => room.host === you?.id;

export const KINDS = {
  broken(view, random) {
    const whole = JSON.stringify(wellFormed(random.pick(TYPES), view));
    const cut = whole.slice(0, 1 + random() * (whole.length - 1));
    const untyped = JSON.stringify({ type: random.pick(NO_TYPES), id: "bad" });
    const frames = [cut, `${whole}}`, Buffer.from(whole), untyped, random.pick(BROKEN)];
    return [random.pick(frames), ["bad-message"]];
  },

  mistyped(view, random) {
    const command = wellFormed(random.pick(TYPES), view);
    // Every field of `aside` is optional, so some of the junk fits it.
    const field = random.pick(Object.keys(command).filter((name) => name !== "aside"));
    return [{ ...command, [field]: random.pick(JUNK) }, ["bad-message"]];
  },

  oversized(view, random) {
    const past = (limit) => "ñ".repeat(limit + 1 + random() * 500);
    const chat = wellFormed("chat", view);
    return random.pick([
      [{ ...chat, id: past(LIMITS.commandId) }, ["bad-message"]],
      [{ ...chat, text: past(LIMITS.chat) }, ["chat-too-long"]],
      [{ ...chat, text: past(LIMITS.frame) }, [isHost(view) ? "chat-too-long" : "too-large"]],
      [{ type: "rename", id: "bad", name: past(LIMITS.name) }, ["name-too-long", "straight-face"]],
      [
        { ...wellFormed("clue", view), word: past(LIMITS.clue) },
        ["clue-too-long", "not-your-move"],
      ],
    ]);
  },

  stale(view, random) {
    const command = wellFormed(random.pick(MOVES), view);
    const field = "step" in command ? random.pick(["game", "step"]) : "game";
    return [{ ...command, [field]: command[field] + random.pick([-1, 1, 99]) }, ["stale"]];
  },

  "out of turn"(view, random) {
    const type = random.pick(MOVES.filter((move) => !view.you?.can.includes(move)));
    return [wellFormed(type, view), WRONG_TURN];
  },

  "wrong role"(view, random) {
    if (isHost(view)) return [wellFormed(random.pick(SETUP), view), ["in-play"]];
    const type = random.pick([...HOSTS, ...SETUP, "end-game", "take-over"]);
    return [wellFormed(type, view), [type === "take-over" ? "host-present" : "not-host"]];
  },
};
