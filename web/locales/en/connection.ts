import { LIMITS } from "../../../worker/protocol/limits.ts";

export const texts = {
  connecting: "Connecting…",
  reconnecting: "Reconnecting…",
  notLoaded: "This part did not load. Check your connection.",
  retryAt: (time: string) => `Try again at ${time}.`,
  /** The refusals that must be at hand with no connection. The rest are in refusals.ts. */
  refusals: {
    offline: "No connection, so that may not have gone through.",
    "too-fast": "Too much at once. Wait a moment.",
    "server-error": "Something failed on the server. Try again.",
    "storage-failed": "That could not be saved, so nothing changed. Try again in a minute.",
    quota: "This site has used up today's free allowance. Your game is safe.",
    "timed-out": "The connection was lost.",
    "name-needed": "Type a name.",
    "name-too-long": `A name can have ${LIMITS.name} characters at most.`,
    "few-words": "The list has too few words for a board.",
    "computers-need-deck": "Computer players only play with words, in Spanish or English.",
  },
};

export type Texts = typeof texts;
