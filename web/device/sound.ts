import { recall } from "./storage.ts";
import type { Cue } from "./tones.ts";

export function playSound(cue: Cue): void {
  // Browsers keep a page silent until it has been touched, so there is nothing to load yet.
  if (recall("muted") || navigator.userActivation?.hasBeenActive === false) return;
  import("./tones.ts").then(({ playTones }) => playTones(cue)).catch(() => {});
}
