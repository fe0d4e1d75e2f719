import { createHash } from "node:crypto";
import { once } from "node:events";
import { accessSync, constants, mkdirSync, realpathSync, rmSync } from "node:fs";
import { connect, createServer } from "node:net";
import { codeOf, type Problem } from "./problem.ts";

const READ_ONLY = "you may not write there";
const CAUSES: Record<string, string> = {
  EEXIST: "it is a file, not a folder",
  ENOTDIR: "part of that path is a file",
  EACCES: READ_ONLY,
  EPERM: READ_ONLY,
  EROFS: READ_ONLY,
};

/** Names that every process shares, whatever its TMPDIR. */
const LOCKS: Partial<Record<NodeJS.Platform, string>> = { win32: "\\\\.\\pipe\\", linux: "\0" };

/** A socket, unlike a file with a process id, cannot seem held once its process has died. */
async function takeLock(folder: string): Promise<boolean> {
  const name = createHash("sha256").update(realpathSync.native(folder)).digest("hex").slice(0, 16);
  const path = `${LOCKS[process.platform] ?? "/tmp/"}santo-y-sena-${name}.lock`;
  const probe = connect(path);
  const answer = await once(probe, "connect").then(() => "held", codeOf);
  probe.destroy();
  if (answer === "held") return false;
  if (answer === "ECONNREFUSED" && path.startsWith("/")) rmSync(path, { force: true });

  const lock = createServer((socket) => socket.destroy()).listen(path);
  process.on("exit", () => lock.close());
  return once(lock.unref(), "listening").then(
    () => true,
    (error) => (codeOf(error) === "EADDRINUSE" ? false : Promise.reject(error)),
  );
}

/** Makes the folder and holds it until exit: two servers would overwrite each other's moves. */
export async function claimDataFolder(folder: string): Promise<Problem | null> {
  try {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.R_OK | constants.W_OK);
  } catch (error) {
    const cause = CAUSES[codeOf(error) ?? ""] ?? (error as Error).message;
    return { problem: `Rooms cannot be kept in ${folder}: ${cause}. Choose another with --data.` };
  }
  if (await takeLock(folder)) return null;
  return {
    problem: `Another server keeps its rooms in ${folder}. Stop it, or choose another folder with --data.`,
  };
}
