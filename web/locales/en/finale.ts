import type { AwardKind } from "../../finale/awards.ts";
import { counted } from "../index.ts";

const agents = (count: number): string => counted(count, { one: "agent", other: "agents" });

/** `about` is the award's clue or card, and blank for a clue that was spoken. */
type Award = { title: string; reason(count: number, about: string): string };

const awards: Record<AwardKind, Award> = {
  "best-clue": {
    title: "Best clue",
    reason: (count, clue) => `${agents(count)} with ${clue || "one clue"}`,
  },
  "longest-run": { title: "Longest run", reason: (count) => `${agents(count)} in a row` },
  "cool-head": { title: "Cool head", reason: (count) => `${agents(count)} in sudden death` },
  "mind-reader": {
    title: "Mind reader",
    reason: (_, clue) => `Every card meant by ${clue || "a clue"}`,
  },
  "last-agent": { title: "Case closed", reason: (_, card) => `The last agent: ${card}` },
  "sure-hand": { title: "Sure hand", reason: (count) => `${count} guesses, and no miss` },
  "steady-guide": { title: "Steady guide", reason: (count) => `${count} clues, none wasted` },
  "first-contact": { title: "First contact", reason: (_, card) => `The first agent: ${card}` },
  icebreaker: {
    title: "Icebreaker",
    reason: (_, clue) => (clue ? `The first clue: ${clue}` : "Gave the first clue"),
  },
  "leap-of-faith": { title: "Leap of faith", reason: (_, card) => `Dared to try ${card}` },
};

export const texts = {
  skip: "Skip",
  turnsOver: (name: string) => `${name} turns over…`,
  lastCard: "The last card…",
  theAssassin: "The assassin!",
  wellPlayed: (names: string) => `Well played, ${names}`,
  nextTime: (names: string) => `Next time, ${names}`,
  others: (count: number) => `${count} more`,
  decidedBy: "Deciding card",
  honours: "Awards",
  awards,
  keys: { both: "Both keys", red: "Red key", blue: "Blue key" },
  rematch: "Rematch",
  rotate: "Rotate spymasters",
  newTeams: "New teams",
  review: "Review",
  lobby: "Lobby",
  replayAt: "Watch it clue by clue",
  playAt: "Play it yourself",
  saved: "Picture saved",
  notDrawn: "The picture could not be made. Check the connection, and try again.",
};

export type Texts = typeof texts;
