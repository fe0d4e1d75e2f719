/** Daily write budgets, so that one room cannot spend the whole account's quota. */
import type { PersonId } from "../game/types.ts";
import { nextUtcDay } from "../protocol/limits.ts";
import { isRefusal, type Refusal } from "../protocol/refusals.ts";
import type { Budget } from "./types.ts";

export interface Allowance {
  total: number;
  /** A cap on one person's part of it. */
  person?: { id: PersonId; most: number };
}

export function newBudget(now: number): Budget {
  return { until: nextUtcDay(now), spent: 0, by: {} };
}

function spend(old: Budget, rows: number, now: number, most: Allowance): Budget | Refusal {
  const { until, spent, by } = now < old.until ? old : newBudget(now);
  const { person } = most;
  const own = person ? (by[person.id] ?? 0) + rows : 0;
  if (spent + rows > most.total || (person && own > person.most)) {
    return { code: "budget", retryAt: until };
  }
  return { until, spent: spent + rows, by: person ? { ...by, [person.id]: own } : by };
}

export function charge<T extends { budget: Budget }>(
  owner: T,
  rows: number,
  now: number,
  most: Allowance,
): T | Refusal {
  const budget = spend(owner.budget, rows, now, most);
  return isRefusal(budget) ? budget : { ...owner, budget };
}
