import { abilityModifier } from "../../core/actor-stats.ts";
import { type CheckRules, refill } from "../../core/checks.ts";
import { D20 } from "../../core/dice.ts";
import { rate } from "../../core/rating.ts";
import { say } from "../../core/text.ts";
import { DEATH_HIT_POINTS } from "./pools.ts";
import type { Energy, EnergyFighter } from "./types.ts";

const ATTRIBUTES = ["strength", "dexterity", "constitution", "intelligence", "wisdom"] as const;
/** The Difficulty Class of an ordinary task. */
const ORDINARY = 10;

export const CHECKS: CheckRules<Energy> = {
  dice: D20,
  test: "plus",
  attributes: ATTRIBUTES,
  standIns: {
    physique: "strength",
    agility: "dexterity",
    reflexes: "dexterity",
    intelligence: "intelligence",
    will: "wisdom",
  },
  statsOf: ({ profile }) => profile.stats,
  rate: ({ profile }, name) =>
    rate(say(`energy.field.${name}`), abilityModifier(profile.values[name as (typeof ATTRIBUTES)[number]])),
  needs: (rating) => ORDINARY - rating,
  rank: (roll, rating) => roll + rating,
  wonBy: "total",
};

export function heal(fighter: EnergyFighter, amount: number): void {
  if (fighter.pools.hp > DEATH_HIT_POINTS) refill(fighter, "hp", amount);
}
