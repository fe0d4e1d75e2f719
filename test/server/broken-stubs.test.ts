import { afterAll, describe, expect, test, vi } from "vitest";
import { app } from "../../worker/http/app.ts";

const log = vi.spyOn(console, "error").mockImplementation(() => {});
afterAll(() => log.mockRestore());

/** Stands in for the namespace: its first stubs throw these errors, as no local one will. */
function rooms(errors) {
  const stubs = [];
  const getByName = () => {
    const flags = errors[stubs.length];
    const answer = async (value) => {
      if (flags) throw Object.assign(new Error("The object broke"), flags);
      return value;
    };
    stubs.push({ create: () => answer({ created: true }), replay: () => answer({ number: 1 }) });
    return stubs.at(-1);
  };
  return { stubs, getByName };
}

describe.each([
  ["creating a room", "/api/rooms", { method: "POST" }, 201],
  ["opening a replay", "/api/rooms/BCDFGH/games/1", {}, 200],
])("%s", (_, path, request, fine) => {
  test.each([
    [[{ retryable: true }], fine, 2],
    [[{ retryable: true }, { retryable: true }], 503, 2],
    [[{ retryable: true, overloaded: true }], 503, 1],
    [[{}], 503, 1],
  ])("after %j answers %i, from %i stubs", async (errors, status, stubs) => {
    const ROOMS = rooms(errors);
    const response = await app.request(path, request, { ROOMS });
    expect([response.status, ROOMS.stubs.length]).toEqual([status, stubs]);
  });
});
