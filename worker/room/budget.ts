/** The one policy on daily writes, which keeps a room from spending the whole account's quota. */
import type { PersonId } from "../game/types.ts";
import { nextUtcDay, type Rates } from "../protocol/limits.ts";
import type { Refusal } from "../protocol/refusals.ts";
import type { Budget } from "./stored.ts";

/**
 * How far past each limit a write may go. What is `bounded` cannot be repeated without end: a game
 * has only so many moves, and whoever leaves has had to join. What a game has `needed` can be.
 */
const HEADROOM = { bounded: Infinity, needed: 1.5, optional: 1 };
export type Urgency = keyof typeof HEADROOM;

export interface Cost {
  rows: number;
  urgency: Urgency;
  /** The guest, and their network, whose shares it comes out of. The host has no share. */
  person?: PersonId;
  network?: number;
}

/** The network that pays for what coming and going alone cost. No address hashes to it. */
export const NOBODY = 2 ** 16;

export type Allowance = Record<"total" | "guests" | "person" | "network", number>;

/** Guests get half of the day, so that no crowd of them can keep a game from being dealt. */
export const roomAllowance = (rates: Rates): Allowance => ({
  total: rates.writesPerDay,
  guests: rates.writesPerDay / 2,
  person: rates.lobbyWritesPerPerson,
  network: rates.lobbyWritesPerAddress,
});

/** Chat has a budget of its own, so that talk can never use up the game's. */
export const chatAllowance = (rates: Rates): Allowance => ({
  total: rates.chatPerDay,
  guests: Infinity,
  person: rates.chatPerPerson,
  network: Infinity,
});

export function newBudget(now: number): Budget {
  return { until: nextUtcDay(now), spent: 0, people: [], networks: [] };
}

export function charge<T extends { budget: Budget }>(
  owner: T,
  { rows, urgency, person, network }: Cost,
  most: Allowance,
  now: number,
): T | Refusal {
  const old = now < owner.budget.until ? owner.budget : { ...owner.budget, ...newBudget(now) };
  let over = false;
  const add = (spent: number, limit: number): number => {
    over ||= spent + rows > limit * HEADROOM[urgency];
    return spent + rows;
  };
  const share = (shares: Budget["people"], id: number, limit: number): Budget["people"] => [
    ...shares.filter((each) => each.id !== id),
    { id, rows: add(shares.find((each) => each.id === id)?.rows ?? 0, limit) },
  ];
  const budget = { ...old, spent: add(old.spent, most.total) };
  if (urgency !== "bounded" && person !== undefined) {
    budget.people = share(old.people, person, most.person);
  }
  if (urgency !== "bounded" && network !== undefined) {
    budget.networks = share(old.networks, network, most.network);
    add(
      old.networks.reduce((sum, each) => sum + each.rows, 0),
      most.guests,
    );
  }
  return over ? { code: "budget", retryAt: old.until } : { ...owner, budget };
}
