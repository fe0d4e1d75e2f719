import { networkInterfaces } from "node:os";
import { join } from "node:path";
import { banner } from "./banner.ts";
import { claimDataFolder } from "./data-folder.ts";
import { createGateway } from "./gateway.ts";
import { listen } from "./listen.ts";
import { HELP, readOptions } from "./options.ts";
import { codeOf, quit } from "./problem.ts";
import { startRuntime } from "./runtime.ts";
import { endWorkerdWithUs, exitWhenTold } from "./signals.ts";

/** Serves the game from a folder laid out like dist, asked for once the options are known good. */
export async function main(built: () => Promise<string>): Promise<void> {
  const options = readOptions(process.argv.slice(2), process.env);
  if ("problem" in options) quit(options);
  const { help, host, port, data, vars } = options;
  if (help) return console.log(HELP);

  exitWhenTold();
  endWorkerdWithUs();
  const refused = await claimDataFolder(data);
  if (refused) quit(refused);

  const dist = await built();
  const [worker, assets] = [join(dist, "worker"), join(dist, "web")];
  const runtime = await startRuntime({ worker, assets, data, vars });
  const gateway = createGateway(runtime.url, (error) => {
    if (codeOf(error) !== "ECONNREFUSED") return;
    quit({
      problem: "The game's runtime, workerd, has stopped. Start again: the rooms are saved.",
    });
  });
  const bound = await listen(gateway, host, port);
  if ("problem" in bound) quit(bound);

  console.log(banner(bound, networkInterfaces(), process.stdout.isTTY));
  console.log(`Rooms are kept in ${data}. Press Ctrl+C to stop.`);
}
