import { muted } from '../shell/settings.ts';

/** One note, which slides from one pitch to another as it fades. Times are in seconds. */
type Note = readonly [shape: OscillatorType, fromHertz: number, toHertz: number, length: number, start?: number];

function tune(shape: OscillatorType, beat: number, pitches: readonly number[]): Note[] {
  return pitches.map((pitch, index) => [shape, pitch, pitch, beat * 1.8, index * beat]);
}

const SOUNDS = {
  select: [['triangle', 520, 700, 0.06]],
  refuse: tune('square', 0.07, [150, 120]),
  undo: [['triangle', 560, 300, 0.1]],
  step: [['triangle', 240, 180, 0.06]],
  plant: [
    ['sine', 160, 70, 0.12],
    ['triangle', 330, 620, 0.12, 0.04],
  ],
  dig: [['sawtooth', 220, 60, 0.15]],
  sun: tune('sine', 0.06, [988, 1319]),
  shoot: [['sine', 720, 220, 0.08]],
  bite: [
    ['square', 170, 70, 0.05],
    ['square', 150, 60, 0.05, 0.09],
  ],
  hop: [['sine', 280, 640, 0.12]],
  spring: tune('triangle', 0.04, [196, 392, 262, 523, 349, 698]),
  groan: [['sawtooth', 105, 72, 0.4]],
  fall: [['triangle', 380, 70, 0.25]],
  blast: [
    ['sawtooth', 130, 25, 0.45],
    ['square', 75, 20, 0.4],
  ],
  mower: tune('sawtooth', 0.06, [70, 85, 75, 100, 90, 115, 105, 125]),
  charm: tune('sine', 0.06, [660, 880, 740, 988, 1175]),
  draw: tune('triangle', 0.11, [440, 440]),
  score: tune('triangle', 0.08, [587, 880]),
  win: tune('triangle', 0.11, [523, 659, 784, 1047, 784, 1047]),
  lose: tune('triangle', 0.22, [392, 370, 349, 262]),
} satisfies Record<string, readonly Note[]>;

export type Sound = keyof typeof SOUNDS;

/** The buzzy shapes sound far louder than the pure ones at the same gain. */
const VOLUMES: Partial<Record<OscillatorType, number>> = { square: 0.035, sawtooth: 0.05 };
const VOLUME = 0.14;
const SILENCE = 0.001;

let context: AudioContext | undefined;

/** Plays a sound after `delay` seconds, unless the player has muted the game. */
export function playSound(sound: Sound, delay = 0): void {
  // Before the first input a browser holds sounds back, and would then play them all at once.
  if (muted.value || !navigator.userActivation.hasBeenActive) return;
  // While this still counts as part of the player's tap, which Safari insists on.
  wake();
  // Opening the audio device can take longer than a frame, so it waits until the click has been painted.
  requestAnimationFrame(() => setTimeout(() => SOUNDS[sound].forEach((note: Note) => void playNote(note, delay))));
}

/** A context stops when it is `suspended`, and on iOS when a call or a locked screen leaves it `interrupted`. */
function wake(): void {
  if (context?.state === 'closed') context = undefined;
  // It is refused for as long as the interruption lasts, and the next sound asks again.
  if (context?.state !== 'running') context?.resume().catch(() => {});
}

function playNote([shape, fromHertz, toHertz, length, start = 0]: Note, delay: number): void {
  context ??= new AudioContext();
  const begins = context.currentTime + delay + start;
  const oscillator = new OscillatorNode(context, { type: shape });
  oscillator.frequency.setValueAtTime(fromHertz, begins).exponentialRampToValueAtTime(toHertz, begins + length);
  const fade = new GainNode(context);
  fade.gain.setValueAtTime(VOLUMES[shape] ?? VOLUME, begins).exponentialRampToValueAtTime(SILENCE, begins + length);
  oscillator.connect(fade).connect(context.destination);
  oscillator.start(begins);
  oscillator.stop(begins + length);
}
