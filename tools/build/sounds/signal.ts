import { seeded } from "../../../src/core/random.ts";

/** Samples a second. */
export const RATE = 32_000;
/** In seconds. They keep the first and last samples from clicking. */
const FADE = { in: 0.0005, out: 0.06 };

export type Signal = Float32Array;

/** One way that a body rings. `decay` is the time in which it falls to 1/e. */
export interface Mode {
  readonly hertz: number;
  readonly decay: number;
  readonly gain: number;
}

function sampled(seconds: number, valueAt: (time: number) => number): Signal {
  return new Float32Array(Math.round(seconds * RATE)).map((_, index) => valueAt(index / RATE));
}

/** White noise, the same in every build. */
export function noise(seconds: number, envelope: (time: number) => number): Signal {
  const random = seeded(1);
  return sampled(seconds, (time) => (2 * random() - 1) * envelope(time));
}

/** The force of one contact, as half a sine. The longer it lasts, the duller the sound. */
export function contact(seconds: number): Signal {
  return sampled(seconds, (time) => Math.sin((Math.PI * time) / seconds));
}

/** What a body with these modes does under a force. Each mode is a two-pole resonator. */
export function ring(force: Signal, modes: readonly Mode[], seconds: number): Signal {
  const sound = new Float32Array(Math.round(seconds * RATE));
  for (const { hertz, decay, gain } of modes) {
    const angle = (2 * Math.PI * hertz) / RATE;
    const radius = Math.exp(-1 / (decay * RATE));
    const [drive, feedback] = [gain * Math.sin(angle), 2 * radius * Math.cos(angle)];
    for (let index = 0, last = 0, earlier = 0; index < sound.length; index++) {
      const now = (index < force.length ? drive * force[index]! : 0) + feedback * last - radius * radius * earlier;
      earlier = last;
      last = now;
      sound[index]! += now;
    }
  }
  return sound;
}

/** A state-variable filter, whose centre may move. */
export function bandPass(signal: Signal, hertzAt: (time: number) => number, quality: number): Signal {
  let [low, band] = [0, 0];
  return signal.map((sample, index) => {
    const step = 2 * Math.sin((Math.PI * hertzAt(index / RATE)) / RATE);
    low += step * band;
    return (band += step * (sample - low - band / quality));
  });
}

export function withPeak(signal: Signal, peak: number): Signal {
  const scale = peak / signal.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  return signal.map((sample) => sample * scale);
}

/** Adds signals up, each from its own time and at its own peak. */
export function mix(seconds: number, ...parts: [start: number, peak: number, signal: Signal][]): Signal {
  const sum = new Float32Array(Math.round(seconds * RATE));
  for (const [start, peak, signal] of parts) {
    const [offset, scaled] = [Math.round(start * RATE), withPeak(signal, peak)];
    for (let index = 0; index < scaled.length && offset + index < sum.length; index++)
      sum[offset + index]! += scaled[index]!;
  }
  return sum;
}

export function faded(signal: Signal): Signal {
  return signal.map(
    (sample, index) => sample * Math.min(1, index / (FADE.in * RATE), (signal.length - 1 - index) / (FADE.out * RATE)),
  );
}

/** A mono, 16-bit WAV file. */
export function toWav(signal: Signal): Buffer {
  const file = Buffer.alloc(44 + 2 * signal.length);
  file.write("RIFF", 0);
  file.writeUInt32LE(file.length - 8, 4);
  file.write("WAVEfmt ", 8);
  // The format's length; PCM and one channel; samples and bytes a second; two bytes and 16 bits a sample.
  for (const [index, word] of [16, 0x1_0001, RATE, 2 * RATE, 0x10_0002].entries())
    file.writeUInt32LE(word, 16 + 4 * index);
  file.write("data", 36);
  file.writeUInt32LE(2 * signal.length, 40);
  signal.forEach((sample, index) => file.writeInt16LE(Math.round(sample * 32_767), 44 + 2 * index));
  return file;
}
