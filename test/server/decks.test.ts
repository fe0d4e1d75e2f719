import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { Client } from "../support/client.ts";
import { createRoom, scratchFolder, startServer } from "../support/server.ts";

test("a deck added as one file is listed, and is played in a room", async () => {
  const words = Array.from({ length: 25 }, (_, at) => `grapadora${at}`);
  const content = scratchFolder();
  mkdirSync(join(content, "es/decks"), { recursive: true });
  writeFileSync(join(content, "es/decks/oficina.txt"), ["# La oficina", ...words].join("\n"));
  const { url, stop } = await startServer({ content });
  onTestFinished(async () => {
    await stop();
    rmSync(content, { recursive: true });
  });

  const { decks } = await (await fetch(`${url}/api/decks`)).json();
  expect(decks).toContainEqual({ id: "oficina", language: "es", name: "La oficina", size: 25 });
  expect(new Set(decks.map(({ language }) => language))).toEqual(
    new Set([..."ca de en es fr it ja nl pl pt ru tr".split(" "), null]),
  );
  expect(decks.filter(({ language }) => language === null).map(({ id }) => id)).toEqual([
    "pictures",
    "picture-pairs",
  ]);

  const code = await createRoom(url, { mode: "one-team", decks: ["oficina"] });
  const ana = await Client.join(url, code, { name: "Ana" });
  const beto = await Client.join(url, code, { name: "Beto" });
  await ana.must("sit", { seat: "red-spymaster" });
  await beto.must("sit", { seat: "red-operative" });
  await ana.must("start");
  const { game, key } = await ana.sync();
  expect(game.cards.map(({ word }) => word).toSorted()).toEqual(words.toSorted());
  await ana.must("clue", { word: "zigurat", number: 1 });
  await beto.sync();
  await beto.must("guess", { card: key.indexOf("red") });
  expect((await ana.sync()).game.left.red).toBe(8);
  await Promise.all([ana.close(), beto.close()]);
});
