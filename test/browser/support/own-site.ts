import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { scratchFolder, startServer } from "../../support/server.ts";

/** Gives every script and style sheet a new name, as a build of changed code does. */
function rebuild(assets) {
  const folder = join(assets, "assets");
  const names = readdirSync(folder).filter((name) => /\.(js|css)$/.test(name));
  for (const file of [join(assets, "index.html"), ...names.map((name) => join(folder, name))]) {
    const text = readFileSync(file, "utf8");
    writeFileSync(
      file,
      text.replace(/[\w-]+\.(js|css)\b/g, (name) => (names.includes(name) ? `next-${name}` : name)),
    );
  }
  for (const name of names) renameSync(join(folder, name), join(folder, `next-${name}`));
  const [, boot] = /<script>(.*?)<\/script>/s.exec(
    readFileSync(join(assets, "index.html"), "utf8"),
  );
  const hash = createHash("sha256").update(boot).digest("base64");
  const headers = join(assets, "_headers");
  writeFileSync(headers, readFileSync(headers, "utf8").replace(/(?<=sha256-)[^']+/, hash));
}

/** A server for one test to stop, deploy to or break. It serves what `npm start` built. */
export async function ownSite() {
  const folder = scratchFolder();
  const options = {
    entry: "test/browser/support/faulty-worker.ts",
    assets: join(folder, "web"),
    data: join(folder, "rooms"),
    vars: { RATE_SCALE: "10" },
  };
  cpSync("dist/web", options.assets, { recursive: true });
  let server = await startServer(options);
  const { url } = server;
  const rig = (action) => (code, body) =>
    fetch(`${url}/api/rig/${code}/${action}`, { method: "POST", body: JSON.stringify(body) });
  const site = {
    url,
    async stop() {
      await server?.stop();
      server = null;
    },
    async start() {
      server = await startServer({ ...options, port: Number(new URL(url).port) });
    },
    async deploy() {
      await site.stop();
      rebuild(options.assets);
      await site.start();
    },
    /** Makes a room's reads or writes throw a message, or work again with null. */
    fault: rig("panel"),
    /** Makes a room with a chosen code. */
    create: rig("create"),
  };
  onTestFinished(async () => {
    await site.stop();
    rmSync(folder, { recursive: true, force: true });
  });
  return site;
}
