import { expect, test } from "vitest";
import { MemoryRoom } from "../support/memory-room.ts";

const LONGEST = "abcdefghijklmnopqrst";

test.each([
  ["spaces are tidied", ["  Ana \t María "], ["Ana María"]],
  ["a second Ana can be told apart", ["Ana", "ana", "ANA "], ["Ana", "ana 2", "ANA 3"]],
  ["nothing invisible makes a name new", ["Ana", "A\u200bna"], ["Ana", "Ana 2"]],
  ["nor does the way an accent is stored", ["José", "Jose\u0301"], ["José", "José 2"]],
  ["a number never makes a name too long", [LONGEST, LONGEST], [LONGEST, "abcdefghijklmnopqr 2"]],
  ["an emoji is one character", ["🦊".repeat(20)], ["🦊".repeat(20)]],
])("%s", (_, typed, shown) => {
  const room = new MemoryRoom();
  const [first] = typed.map((name) => room.join(name));
  expect(first.view.room.people.map((person) => person.name)).toEqual(shown);
});

test.each([
  ["", "name-needed"],
  ["\u3164 \u200b", "name-needed"],
  [`${LONGEST}u`, "name-too-long"],
])("%j is no name", (name, code) => {
  const room = new MemoryRoom();
  expect(room.join(name).closed.code).toBe(code);
  expect(room.join("Ana").send("rename", { name })).toBe(code);
});

test("changing the case of one's own name is no clash", () => {
  const ana = new MemoryRoom().join("ana");
  ana.must("rename", { name: "Ana" });
  expect(ana.view.room.people[0].name).toBe("Ana");
});

test("a room holds 64 people, however many tabs they have", () => {
  const room = new MemoryRoom();
  const [{ secret }] = Array.from({ length: 64 }, () => room.join("Ana"));
  expect(room.join("Eva").closed.code).toBe("room-full");
  expect(room.join("Ana", { secret }).view.room.people).toHaveLength(64);
});
