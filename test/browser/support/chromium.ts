import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

export function findChromium() {
  const folders = process.env.PATH.split(delimiter);
  const found = ["chromium", "chromium-browser", "google-chrome"]
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => existsSync(path));
  const path = process.env.CHROMIUM ?? found;
  if (!path) throw new Error("Install Chromium, or name a browser in the CHROMIUM variable");
  return path;
}
