import { once } from "node:events";
import type { AddressInfo, Server } from "node:net";
import { codeOf, type Problem } from "./problem.ts";

export async function listen(
  server: Server,
  host: string,
  port: number,
): Promise<AddressInfo | Problem> {
  try {
    await once(server.listen(port, host), "listening");
    return server.address() as AddressInfo;
  } catch (error) {
    const another = "choose another with --port (0 picks a free one).";
    if (codeOf(error) === "EADDRINUSE")
      return { problem: `Port ${port} is already in use. Stop what uses it, or ${another}` };
    if (codeOf(error) === "EACCES")
      return { problem: `You may not listen on port ${port}, so ${another}` };
    return {
      problem: `Cannot listen on "${host}" (${codeOf(error)}). --host takes an address of this computer, with no port, or 0.0.0.0 for all of them.`,
    };
  }
}
