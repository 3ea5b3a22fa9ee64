import { spreadOf } from "../../../core/dice.ts";
import type { Goal } from "../../../core/goal.ts";
import { cachedMenu } from "../../../core/menu-cache.ts";
import type { Location } from "../fields.ts";
import { armourOf, crippledBy, injuryOf, stuns } from "../injury.ts";
import type { Harm, Profile, Stroke } from "../types.ts";
import {
  highestSuccess,
  chanceUpTo,
  highestCritical,
  LEAST_SKILL,
  marginOf,
  penaltyOf,
  THREE_DICE,
} from "../three-dice.ts";

/** In hit points: what a stun or a lost limb is reckoned to be worth. */
const DISABLING_VALUE = 5;
/** In hit points: a blow that counts towards a duel's goal, however light. */
const SCORING_VALUE = 10;

interface Blow {
  readonly part: Location["part"];
  readonly harm: Harm;
  readonly count: number;
  readonly sides: number;
  readonly adds: number;
}

const meanValues = cachedMenu((target: Profile, { part, harm, count, sides, adds }: Blow) => {
  const location = target.locations.find((one) => one.part === part)!;
  let [value, bleeds] = [0, 0];
  for (const [rolled, chance] of spreadOf({ count, sides }).entries()) {
    const injury = injuryOf(target, rolled + adds, harm, location);
    value += chance * (injury + DISABLING_VALUE * (+stuns(target, injury) + +!!crippledBy(target, injury, location)));
    if (injury > 0) bleeds += chance;
  }
  return { value, bleeds };
});

/** What a blow that lands is worth on average, in hit points. */
export function blowValue(
  { damage, harm }: Stroke,
  target: Profile,
  { part }: Location,
  goal: Goal | undefined,
): number {
  if (goal?.counts === "touches") return SCORING_VALUE;
  const { dice, adds } = damage;
  const { value, bleeds } = meanValues(target, { part, harm, count: dice.count, sides: dice.sides, adds });
  return goal ? bleeds * SCORING_VALUE : value;
}

export function chanceOf(skill: number): number {
  return chanceUpTo(highestSuccess(skill));
}

/** The chance that an attack lands, when a defence has the chance `held` of stopping it. */
export function landingChance(skill: number, held: number): number {
  if (skill < LEAST_SKILL) return 0;
  const critical = chanceUpTo(highestCritical(skill));
  return critical + (chanceOf(skill) - critical) * (1 - held);
}

/** A guess at a defence, before armour. */
const TYPICAL_DEFENCE = 10;

/** What an attack at this skill on one part is worth, against a typical defence and the armour there. */
export function markValue(
  stroke: Stroke,
  skill: number,
  target: Profile,
  location: Location,
  goal: Goal | undefined,
): number {
  const held = chanceOf(TYPICAL_DEFENCE + armourOf(target, "passive", stroke.harm, location));
  return landingChance(skill, held) * blowValue(stroke, target, location, goal);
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
