import { spreadOf } from "../../core/dice.ts";
import type { Location } from "./fields.ts";
import { crippledBy, injuryOf, stuns } from "./injury.ts";
import type { Profile, Stroke } from "./types.ts";
import { ceilingOf, chanceUpTo, criticalCeiling, LEAST_SKILL, marginOf, penaltyOf, THREE_DICE } from "./three-dice.ts";

/** In hit points: what a stun or a lost limb is reckoned to be worth. */
const DISABLING = 5;

const known = new WeakMap<Profile, Map<string, Map<number, number>>>();

/** What a blow that lands is worth on average. */
export function blowWorth({ damage: { dice, adds }, harm }: Stroke, target: Profile, location: Location): number {
  let parts = known.get(target);
  if (!parts) known.set(target, (parts = new Map<string, Map<number, number>>()));
  let worths = parts.get(location.part);
  if (!worths) parts.set(location.part, (worths = new Map<number, number>()));
  const key = (adds * 16 + dice.count) * 3 + (harm === "impaling" ? 0 : harm === "cutting" ? 1 : 2);
  let worth = worths.get(key);
  if (worth === undefined) {
    worth = spreadOf(dice).reduce((sum, chance, rolled) => {
      const injury = injuryOf(target, rolled + adds, harm, location);
      return sum + chance * (injury + DISABLING * (+stuns(target, injury) + +!!crippledBy(target, injury, location)));
    }, 0);
    worths.set(key, worth);
  }
  return worth;
}

export function chanceOf(skill: number): number {
  return chanceUpTo(ceilingOf(skill));
}

/** The chance that an attack lands, when a defence has the chance `held` of stopping it. */
export function landingChance(skill: number, held: number): number {
  if (skill < LEAST_SKILL) return 0;
  const critical = chanceUpTo(criticalCeiling(skill));
  return critical + (chanceOf(skill) - critical) * (1 - held);
}

interface Contest {
  /** The chance of winning it outright. */
  readonly wins: number;
  /** The chance of each penalty that a feint or a beat may inflict. */
  readonly penalties: ReadonlyMap<number, number>;
}

const contests = new Map<number, Contest>();

export function contestOf(own: number, foe: number): Contest {
  const key = own * 1024 + foe;
  const solved = contests.get(key);
  if (solved) return solved;
  const spread = [...spreadOf(THREE_DICE).entries()].slice(THREE_DICE.count);
  const penalties = new Map<number, number>();
  let wins = 0;
  for (const [first, one] of spread) {
    for (const [second, other] of spread) {
      const margins = [marginOf(own, first), marginOf(foe, second)] as const;
      const penalty = penaltyOf(...margins);
      penalties.set(penalty, (penalties.get(penalty) ?? 0) + one * other);
      if (margins[0] > margins[1]) wins += one * other;
    }
  }
  contests.set(key, { wins, penalties });
  return { wins, penalties };
}
