import { once } from "node:events";
import { connect, createServer } from "node:net";

/** A loopback proxy that holds every byte for a time, each way. Opening a connection is free. */
export async function startDelay(target, oneWayMs) {
  const sockets = new Set();
  const relay = (from, to) => {
    sockets.add(from.setNoDelay());
    from.on("data", (data) => setTimeout(() => to.write(data), oneWayMs));
    from.on("error", () => {}).on("close", () => setTimeout(() => to.end(), oneWayMs));
  };
  const server = createServer((browser) => {
    const site = connect(new URL(target).port, "127.0.0.1");
    relay(browser, site);
    relay(site, browser);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    stop() {
      for (const socket of sockets) socket.destroy();
      server.close();
    },
  };
}
