import { homedir } from "node:os";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import type { Problem } from "./problem.ts";

export interface Options {
  help: boolean;
  port: number;
  host: string;
  data: string;
  vars: Record<string, string>;
}

export const HELP = `Serves Santo y Seña from this computer.

Usage: santo-y-sena [options]
       npm start -- [options]

  --port N        The port, 8787 by default. 0 picks a free one.
  --host ADDRESS  Where to listen. The default, 127.0.0.1, is this computer only.
                  0.0.0.0 lets in everybody on your network.
  --data FOLDER   Where rooms are kept, .data by default.
  --help          Shows this.

Environment:
  RATE_SCALE        Multiplies the rate limits and write budgets.
  COMPUTER_PACE_MS  How long computer players pause before a move.`;

const FLAGS = {
  help: { type: "boolean", short: "h", default: false },
  port: { type: "string", short: "p", default: "8787" },
  host: { type: "string", default: "127.0.0.1" },
  data: { type: "string", default: ".data" },
} as const;

const misuse = (cause: string): Problem => ({ problem: `${cause}\nSee --help for the options.` });

function readFlags(args: string[]) {
  try {
    return parseArgs({ args, options: FLAGS, allowPositionals: true });
  } catch (error) {
    // Node's first sentence names the flag. The rest is advice for other kinds of program.
    return misuse((error as Error).message.replace(/\.\s.*/s, "."));
  }
}

export function readOptions(args: string[], env: NodeJS.ProcessEnv): Options | Problem {
  const flags = readFlags(args);
  if ("problem" in flags) return flags;
  const { help, port, host, data } = flags.values;
  const [stray] = flags.positionals;
  if (stray !== undefined)
    return misuse(`Unexpected "${stray}". With npm, options follow --: npm start -- --port 3000`);
  if (!/^\d+$/.test(port.trim()) || Number(port) > 65535)
    return misuse(`--port takes a number from 0 to 65535, not "${port}".`);
  // Node would read an empty host as every address.
  if (!host.trim()) return misuse("--host takes an address, such as 0.0.0.0.");
  if (!data.trim()) return misuse("--data takes a folder.");

  const vars: Record<string, string> = {};
  for (const name of ["RATE_SCALE", "COMPUTER_PACE_MS"]) {
    const value = env[name]?.trim();
    if (!value) continue;
    if (!/^\d*\.?\d+$/.test(value))
      return misuse(`${name} takes a number such as 4 or 0.5, not "${value}".`);
    vars[name] = value;
  }
  return {
    help,
    port: Number(port),
    host: host.trim().replace(/^\[(.+)\]$/, "$1"),
    // Shells leave the tilde alone in --data=~/rooms.
    data: resolve(data.replace(/^~(?=$|[\\/])/, homedir)),
    vars,
  };
}
