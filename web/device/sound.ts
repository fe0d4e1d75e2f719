import { onDemand } from "../net/on-demand.ts";
import { recall } from "./storage.ts";
import type { Cue } from "./tones.ts";

let audio: AudioContext | undefined;

/** WebKit starts audio only inside a tap, and stops it again for a call or a locked screen. */
export function startAudio(): AudioContext | undefined {
  // Browsers keep a page silent until it has been touched, so there is nothing to start yet.
  if (recall("muted") || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  audio.resume();
  return audio;
}

export function playSound(cue: Cue): void {
  const at = Date.now();
  const output = startAudio();
  if (!output) return;
  onDemand(() => import("./tones.ts"))
    .then(({ playTones }) => playTones(output, cue, at))
    .catch(() => {});
}
