/** Each sound is a few soft notes, in hertz. */
const TUNES = {
  clue: [523, 659],
  turn: [587, 880],
  hit: [659, 988],
  miss: [294, 247],
  win: [523, 659, 784, 1047],
  lose: [220, 175, 147, 110],
  time: [880, 880, 880],
  beat: [196, 196, 220, 220, 247, 247],
  suspense: [147, 147, 156, 156, 165, 165, 175, 175, 185, 196],
  assassin: [622, 440, 311, 220, 156],
};

export type Cue = keyof typeof TUNES;

const NOTE = 0.11;
const FADE = 0.3;
const STALE_MS = 2000;

/** Notes given to stopped audio would all sound at the next tap, long after what they announce. */
export async function playTones(audio: AudioContext, cue: Cue, dueAt: number): Promise<void> {
  await audio.resume();
  if (Date.now() - dueAt > STALE_MS) return;
  for (const [index, frequency] of TUNES[cue].entries()) {
    const at = audio.currentTime + index * NOTE;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.06, at).exponentialRampToValueAtTime(0.001, at + FADE);
    tone.connect(volume).connect(audio.destination);
    tone.start(at);
    tone.stop(at + FADE);
  }
}
