import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import type { Dice } from "./dice.ts";

/** Gives numbers from 0 up to 1. */
export type Random = () => number;

export function seeded(seed: number): Random {
  const generator = xoroshiro128plus(seed);
  // Neighbouring seeds start with near-equal numbers until the state is stirred.
  for (let stir = 0; stir < 8; stir++) generator.next();
  return () => (generator.next() >>> 0) / 2 ** 32;
}

export function throwDice({ count, sides }: Dice, random: Random): number {
  let total = count;
  for (let die = 0; die < count; die++) total += Math.floor(random() * sides);
  return total;
}

/** One of `list`, as likely as its weight. */
export function draw<T>(list: readonly T[], weigh: (entry: T, index: number) => number, random: () => number): T {
  let left = random() * list.reduce((sum, entry, index) => sum + weigh(entry, index), 0);
  return list.find((entry, index) => (left -= weigh(entry, index)) < 0) ?? list.at(-1)!;
}
