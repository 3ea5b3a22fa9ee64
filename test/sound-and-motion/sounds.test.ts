import { expect, test } from "vitest";
import { SOUNDS } from "../../src/features/sound-and-motion/sounds.ts";
import { RATE, toWav } from "../../tools/build/sounds/signal.ts";
import { barMode, synthesise } from "../../tools/build/sounds/sounds.ts";

const rms = (signal) => Math.sqrt(signal.reduce((sum, sample) => sum + sample ** 2, 0) / signal.length);
/** The root of the mean squared frequency, from how fast the signal changes. */
const pitch = (signal) =>
  (RATE / Math.PI) * Math.asin(rms(signal.subarray(1).map((sample, at) => sample - signal[at])) / rms(signal) / 2);

test("a bar's modes stand in the textbook's ratios", () => {
  const modes = [1, 2, 3, 4].map((n) => barMode(n, 1, 0.01));
  expect(modes[0]).toBeCloseTo(1.028 * 5100 * 0.01, 0);
  expect(modes.map((hertz) => (hertz / modes[0]).toFixed(1))).toEqual(["1.0", "2.8", "5.4", "8.9"]);
});

test.each(SOUNDS)("%s is short, soft, in its own register, and starts and ends without a click", (sound) => {
  const signal = synthesise(sound);
  const [low, high] = { steel: [2000, 6000], miss: [800, 1600], hit: [150, 1000], fall: [100, 1500], cue: [600, 1200] }[
    sound
  ];
  expect(signal.length / RATE).toBeLessThanOrEqual(0.8);
  expect(Math.max(...signal.map(Math.abs))).toBeLessThan(0.31);
  expect(rms(signal)).toBeGreaterThan(0.01);
  expect(rms(signal)).toBeLessThan(0.05);
  expect(Math.abs(signal[0]) + Math.abs(signal.at(-1))).toBe(0);
  expect(pitch(signal)).toBeGreaterThan(low);
  expect(pitch(signal)).toBeLessThan(high);
  expect(toWav(signal).readUInt32LE(40)).toBe(2 * signal.length);
});
