import { describe, expect, test } from "vitest";
import { FINE, SUSPECT, startGame } from "../support/memory-table.ts";

const timer = { clue: 60, guess: 30, firstClue: 0, enforce: true };
const ask = (table, word = SUSPECT) => table.giver.must("consult", { word, number: 1 });
const refuse = (table) => table.rival.must("answer-consult", { word: SUSPECT, allow: false });

/** What the glass shows to this player. */
function secondsLeft({ time }, { view }) {
  const { left, endsAt, stoppedUntil = 0 } = view.you.clock ?? view.game.clock;
  return (left ?? endsAt - Math.max(time, stoppedUntil)) / 1000;
}

describe("a question about a clue", () => {
  test("once withdrawn, cannot be allowed, and the operatives hear of neither", () => {
    const table = startGame();
    const frames = table.guesser.frames.length;
    ask(table);
    table.giver.must("withdraw-consult");
    expect(table.rival.view.you.consult).toBeUndefined();
    expect(table.rival.send("answer-consult", { word: SUSPECT, allow: true })).toBe(
      "not-your-move",
    );
    expect(table.guesser.frames).toHaveLength(frames);
    table.giver.must("clue", { word: FINE, number: 3 });
    expect(table.game.clue).toEqual({ word: FINE, number: 3 });
  });

  test("withdrawn, it does not wipe out an earlier refusal", () => {
    const table = startGame();
    ask(table);
    refuse(table);
    ask(table, "Z.Q.X.");
    table.giver.must("withdraw-consult");
    table.rival.disconnect();
    const give = (word) => table.giver.send("clue", { word, number: 1, honour: true });
    expect([SUSPECT, "Z.Q.X."].map(give)).toEqual(["clue-suspect", "ack"]);
  });
});

describe("the glass", () => {
  test("stops for an ignored question for 20 s, and then runs out", () => {
    const table = startGame({ timer }).play("wait 50");
    ask(table);
    expect(secondsLeft(table.play("wait 20"), table.giver)).toBe(10);
    expect(secondsLeft(table.play("wait 9"), table.giver)).toBe(1);
    expect(table.play("wait 1").game.team).toBe("blue");
  });

  test("stops unseen by operatives for a question about a clue", () => {
    const table = startGame({ timer });
    const frames = table.guesser.frames.length;
    ask(table);
    refuse(table.play("wait 5"));
    expect([table.giver, table.rival].map((each) => secondsLeft(table, each))).toEqual([60, 60]);
    expect(table.guesser.frames).toHaveLength(frames);
  });

  test("shares the 20 s among a turn's questions, and has them again on the next", () => {
    const table = startGame({ timer });
    ask(table);
    table.play("wait 15").rival.must("answer-consult", { word: SUSPECT, allow: true });
    table.play("own").guesser.must("ask-undo");
    expect(secondsLeft(table.play("wait 12"), table.guesser)).toBe(23);
    ask(table.play("stop"));
    expect(secondsLeft(table.play("wait 20"), table.giver)).toBe(60);
  });

  test("runs again as soon as a take-back is answered, or its judges go", () => {
    const table = startGame({ timer }).play("clue 3, own, wait 10");
    table.guesser.must("ask-undo");
    table.play("wait 4").rival.must("answer-undo", { allow: false });
    expect(secondsLeft(table.play("wait 3"), table.guesser)).toBe(17);
    table.play("own").guesser.must("ask-undo");
    table.rival.disconnect();
    table.giver.disconnect();
    expect(secondsLeft(table.play("wait 3"), table.guesser)).toBe(14);
  });

  test("gains nothing from a pause during a question", () => {
    const table = startGame({ timer }).play("clue 3, own");
    table.guesser.must("ask-undo");
    table.play("wait 5").host.must("pause");
    expect(secondsLeft(table.play("wait 100"), table.guesser)).toBe(30);
    table.host.must("resume");
    expect(secondsLeft(table.play("wait 25"), table.guesser)).toBe(20);
  });

  test.each([
    ["their operative guesses", {}, "clue", "straight-face"],
    ["a clue may have been said aloud", { spoken: true }, "", "straight-face"],
    ["the other side guesses", { mode: "two-keys" }, "clue", "straight-face"],
    ["nobody can be guessing", {}, "", "ack"],
  ])("turned by a key holder while %s", (_, settings, script, answer) => {
    expect(startGame(settings).play(script).giver.send("nudge")).toBe(answer);
  });

  test("is named as the reason why a guess came too late", () => {
    const table = startGame({ timer }).play("clue 2");
    const { guesser } = table;
    const overtaken = guesser.command("guess", { card: 0 });
    const late = table.play("own").guesser.command("guess", { card: 0 });
    table.play("wait 30");
    expect(guesser.write(late)).toMatchObject({ code: "stale", timedOut: true });
    expect(guesser.write(overtaken)).toEqual({ type: "refused", id: overtaken.id, code: "stale" });
  });
});

describe("a take-back", () => {
  test("goes to whoever is present, and is not offered with nobody to ask", () => {
    const { giver, rival, guesser } = startGame().play("clue 2, own");
    rival.disconnect();
    giver.disconnect();
    expect(guesser.view.you.can).not.toContain("ask-undo");
    giver.connect();
    guesser.must("ask-undo");
    expect(guesser.view.game.undo.judges).toEqual([giver.id]);
    rival.connect();
    expect(guesser.view.game.undo.judges).toEqual([rival.id]);
    expect(giver.send("answer-undo", { allow: true })).toBe("not-your-move");
  });

  test("brings back no pointer, though the card can be pointed at again", () => {
    const table = startGame().play("clue 2");
    const { guesser, rival, tv } = table;
    const card = table.card("bystander");
    guesser.must("point", { cards: [card] });
    guesser.must("guess", { card });
    guesser.must("ask-undo");
    rival.must("answer-undo", { allow: true });
    expect(tv.view.pointers).toEqual([]);
    guesser.must("point", { cards: [card] });
    expect(tv.view.pointers).toEqual([{ by: guesser.id, cards: [card] }]);
  });
});
