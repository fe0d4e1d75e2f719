/** Each sound is a few soft notes, in hertz. */
const TUNES = {
  clue: [523, 659],
  turn: [587, 880],
  hit: [659, 988],
  miss: [294, 247],
  win: [523, 659, 784, 1047],
  lose: [220, 175, 147, 110],
  time: [880, 880, 880],
};

export type Cue = keyof typeof TUNES;

const NOTE = 0.11;
const FADE = 0.3;
let audio: AudioContext | undefined;

export function playTones(cue: Cue): void {
  audio ??= new AudioContext();
  audio.resume();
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
