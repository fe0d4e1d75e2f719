import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { expect, onTestFinished, vi } from "vitest";
import { Client } from "../support/client.ts";
import { createRoom } from "../support/server.ts";

export const eventually = (check) => vi.waitFor(check, { timeout: 100_000, interval: 100 });

/** The living processes of a group, whoever their parent is by now. */
function membersOf(group) {
  return execFileSync("ps", ["-A", "-o", "pid=,pgid=,stat=,comm="], { encoding: "utf8" })
    .split("\n")
    .map((line) => line.trim().split(/\s+/))
    .filter(([, pgid, state]) => Number(pgid) === group && !state.startsWith("Z"))
    .map(([pid, , , ...name]) => ({ pid: Number(pid), name: name.join(" ") }));
}

/** Runs a command in a process group of its own, as a terminal does, until the test ends. */
export function launch(command, args, { cwd, env } = {}) {
  const child = spawn(command, args, { cwd, env: { ...process.env, ...env }, detached: true });
  const exit = once(child, "close").then(([code]) => code);
  const processes = () => membersOf(child.pid);
  const gone = () => eventually(() => expect(processes()).toEqual([]));
  const run = { child, exit, processes, gone, stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"])
    child[stream].setEncoding("utf8").on("data", (text) => {
      run[stream] += text;
    });
  run.url = () =>
    Promise.race([
      vi.waitUntil(() => run.stdout.match(/running at (http:[/.:\d]+)/)?.[1], 600_000),
      exit.then(() => Promise.reject(new Error(`It ended: ${run.stdout}${run.stderr}`))),
    ]);
  /** Ctrl+C. */
  run.interrupt = async () => {
    if (processes().length > 0) process.kill(-child.pid, "SIGINT");
    await gone();
  };
  onTestFinished(run.interrupt);
  return run;
}

/** Joins as a page of that site would. */
export const enter = (url, code, hello) => Client.join(url, code, hello, { origin: url });

/** Starts a game for two and returns what is needed to come back to it. */
export async function startGame(url) {
  const code = await createRoom(url, { mode: "one-team" });
  const [ana, bea] = [
    await enter(url, code, { name: "Ana" }),
    await enter(url, code, { name: "Bea" }),
  ];
  await ana.must("deal-seats");
  await ana.must("start");
  const { cards } = await bea.until((view) => view.game);
  expect(cards).toHaveLength(25);
  await Promise.all([ana.close(), bea.close()]);
  return { code, cards, secret: bea.secret };
}

export async function expectGameKept(url, { code, cards, secret }) {
  const bea = await enter(url, code, { name: "Bea", secret });
  expect(bea.view.game.cards).toEqual(cards);
  expect(bea.view.room.people).toHaveLength(2);
  await bea.close();
}
