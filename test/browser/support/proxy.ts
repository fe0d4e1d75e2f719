import { once } from "node:events";
import { connect, createServer } from "node:net";
import { onTestFinished } from "vitest";

/** A network between one browser and a server on loopback, which a test can break. */
export async function startProxy(target) {
  const links = new Set();
  let refusing = false;
  const server = createServer((browser) => {
    if (refusing) return browser.destroy();
    const room = connect(new URL(target).port, "127.0.0.1");
    const link = { up: true, down: true, end: () => [browser.destroy(), room.destroy()] };
    links.add(link);
    browser.on("data", (data) => link.up && room.write(data));
    room.on("data", (data) => link.down && browser.write(data));
    browser.on("error", link.end).on("close", link.end);
    room.on("error", () => {}).on("close", () => link.down && browser.end());
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const proxy = {
    url: `http://127.0.0.1:${server.address().port}`,
    /** Open connections swallow their bytes without closing, and new ones fail. */
    silence({ up = false } = {}) {
      refusing = true;
      for (const link of links) Object.assign(link, { up, down: false });
    },
    cut() {
      refusing = true;
      for (const link of links) link.end();
      links.clear();
    },
    mend() {
      refusing = false;
    },
  };
  onTestFinished(() => {
    proxy.cut();
    server.close();
  });
  return proxy;
}
