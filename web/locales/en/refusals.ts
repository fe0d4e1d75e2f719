import { LIMITS } from "../../../worker/protocol/limits.ts";
import type { RefusalCode } from "../../../worker/protocol/refusals.ts";
import type { Texts as Connection } from "./connection.ts";

const BROKEN = "The room did not understand that. Reload the page.";

/** Why the room said no. Fetched with the first refusal. */
export const texts = {
  "bad-message": BROKEN,
  "not-found": BROKEN,
  "hello-first": BROKEN,
  protocol: BROKEN,
  "too-large": "That is too long to send.",
  "wrong-origin": "Open the game at its own address.",
  budget: "Today's limit of changes here has been reached. Your game is safe.",
  "unknown-room":
    "No room has that code. Check it: rooms are deleted after 30 days without play, or a year if they have a name.",
  "unknown-game": "That game is still in play, or is not among the room's last 20.",
  "room-unreadable": "This room's saved game cannot be read. It has been left untouched.",
  "room-newer": "This room was saved by a newer version. The site needs updating.",
  "room-full": `The room is full: it holds ${LIMITS.people} people.`,
  "room-locked": "The host has locked this room.",
  "device-in-use": "Somebody else is playing on this device.",
  "transfer-expired":
    "That link has been used, has been replaced by a newer one, or is over two minutes old. Make a new one.",
  removed: "The host removed you from the room.",
  moved: "Your seat has moved to another device.",
  left: "You left the room.",
  "too-many-tabs": "This room is open on too many other screens.",
  "room-name-too-long": `A room's name can have ${LIMITS.roomName} characters at most.`,
  "not-host": "Only the host can do that.",
  "host-present": "The host has not been away for a minute yet.",
  "unknown-person": "That person is no longer here.",
  "person-away": "That person is away.",
  "person-present": "That person is still connected.",
  "no-such-seat": "This mode has no such seat.",
  "seat-taken": "That seat is taken.",
  "figure-taken": "Somebody else has just taken that figure.",
  "host-gives-key": "During a game, only the host can give out a seat with a key.",
  "seen-key": "Nobody may guess from a key that they have seen.",
  "straight-face": "You have seen the key, so that must wait until the game ends.",
  "in-play": "That must wait until the game ends.",
  "seats-empty": "Every seat needs a player.",
  "many-words": "A list can have 5,000 words at most.",
  "bad-word": `A word can have 1 to ${LIMITS.wordLength} characters.`,
  "no-game": "No game is in play.",
  stale: "Somebody moved first. Look again.",
  "not-your-move": "That is not your move right now.",
  "challenge-open": "The challenge must be settled first.",
  "guess-first": "Guess at least one card first.",
  "bad-card": "That card cannot be chosen.",
  "clue-too-long": `A clue can have ${LIMITS.clue} characters at most.`,
  "clue-refused": "That clue is not allowed.",
  "clue-suspect": "That clue looks invalid.",
  "number-needed": "The clue needs a number.",
  "expert-off": "This room does not play 0 or unlimited.",
  "no-rival": "There is no rival spymaster here to ask.",
  "no-undo": "That guess can no longer be taken back.",
  "chat-off": "The host has turned chat off.",
  "chat-empty": "Type a message.",
  "chat-too-long": `A message can have ${LIMITS.chat} characters at most.`,
} satisfies Record<Exclude<RefusalCode, keyof Connection["refusals"]>, string>;

export type Texts = typeof texts;
