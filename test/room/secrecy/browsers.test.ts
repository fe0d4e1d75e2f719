import { expect, test } from "vitest";
import { roleOf } from "../../../worker/game/seats.ts";
import { LIMITS } from "../../../worker/protocol/limits.ts";
import { startGame } from "../../support/memory-table.ts";
import { pick, seeded } from "../../support/seeded.ts";

const STORIES = 40;

/** One of the things that change whose a browser is, or where they sit. Most are refused. */
function meddle(table, browsers, random) {
  const { people, seats } = table.room;
  const here = browsers.filter((each) => each.online);
  const [anyone, somebody] = [pick(browsers, random), pick(here, random)];
  const host = here.find(({ id }) => id === table.room.host) ?? somebody;
  const person = () => pick(people, random)?.id ?? 0;
  const away = people.filter(({ connected }) => !connected);
  const absent = pick(away, random)?.id ?? 0;
  const seat = pick([null, ...seats], random);
  const token = Math.floor(random() * 1e15)
    .toString(16)
    .padStart(32, "0");
  const come = (hello) => {
    anyone.disconnect();
    anyone.connect({ again: true, name: "Back", ...hello });
  };
  const claim = () => {
    somebody?.send("claim", { person: absent });
    const by = pick([host, pick(here, random)], random);
    if (by?.online) by.send("answer-claim", { person: somebody.id, as: absent, allow: true });
  };
  const steps = [
    claim,
    claim,
    come,
    () => anyone.disconnect(),
    () => browsers.length < 9 && browsers.push(table.join("New")),
    () => somebody?.send("leave"),
    () => somebody?.send("sit", { seat }),
    () => somebody?.send("take-over"),
    () => somebody?.send("transfer", { token }) && come({ transfer: token }),
    () => host?.send("assign", { person: person(), seat }),
    () => host?.send("hand-seat", { from: absent, to: person() }),
    () => table.wait(LIMITS.takeOverMs),
    () => table.hibernate(),
  ];
  pick(steps, random)();
}

test.each(["classic", "two-keys"])(
  "%s: however names and seats change hands, no browser guesses from a key that it was sent",
  (mode) => {
    let granted = 0;
    for (let seed = 0; seed < STORIES; seed++) {
      const random = seeded(`browsers ${seed}`);
      const table = startGame({ mode });
      const browsers = [table.host, ...Object.values(table.at)];
      const { keys } = table.stored().match.deal;
      const { frames } = table.tv;
      const sent = (browser, key) => browser.frames.some((each) => each.includes(`"key":${key}`));
      for (let step = 0; step < 120; step++) {
        meddle(table, browsers, random);
        for (const browser of browsers.filter((each) => each.online)) {
          const { seat, sworn } = browser.view.you;
          const known = keys.map((key) => sent(browser, JSON.stringify(key)));
          const { guesses, key } = roleOf(seat);
          const guessedFrom = mode === "two-keys" ? 1 - key : 0;
          const where = `seed ${seed}, step ${step}`;
          if (guesses.length) expect(known[guessedFrom], where).toBe(false);
          if (known.includes(true)) expect(sworn, where).toBe(true);
        }
      }
      if (frames.some((frame) => frame.includes('"kind":"back"'))) granted++;
    }
    // Stories in which no claim was granted would prove nothing of claims.
    expect(granted).toBeGreaterThan(STORIES / 2);
  },
);
