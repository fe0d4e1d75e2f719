import { useEffect, useState } from "preact/hooks";
import { nextUtcDay } from "../../worker/protocol/limits.ts";
import type { Refusal, RefusalCode } from "../../worker/protocol/refusals.ts";

/** A refusal, or the one thing that the server cannot tell us itself. */
export type Problem = Omit<Refusal, "code"> & { code: RefusalCode | "offline" };

export const OFFLINE: Problem = { code: "offline" };

export type Answer<T> = { value: T; problem?: never } | { value?: never; problem: Problem };

/** Calls a route under /api/rooms. With a body, it is a POST. */
export async function api<T>(route: string, body?: object): Promise<Answer<T>> {
  try {
    const response = await fetch(`/api/rooms${route}`, {
      ...(body && { method: "POST", body: JSON.stringify(body) }),
      signal: AbortSignal.timeout(10_000),
    });
    const text = await response.text();
    if (text.startsWith("{")) {
      const value = JSON.parse(text);
      return response.ok ? { value } : { problem: { code: value.error, retryAt: value.retryAt } };
    }
    // Past its daily quota the Worker does not run, and Cloudflare answers with a page of its own.
    const spent = response.status === 429 || /\b1027\b/.test(text);
    return { problem: spent ? { code: "quota", retryAt: nextUtcDay(Date.now()) } : OFFLINE };
  } catch {
    return { problem: OFFLINE };
  }
}

/** Neither a value nor a problem means that the answer is on its way. A new `version` asks again. */
export function useApi<T>(route: string, version?: string): Partial<Answer<T>> {
  const [answer, setAnswer] = useState<Partial<Answer<T>>>({});
  useEffect(() => {
    api<T>(route).then(setAnswer);
  }, [route, version]);
  return answer;
}
