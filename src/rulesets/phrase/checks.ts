import { type CheckRules, refill } from "../../core/checks.ts";
import { rate } from "../../core/rating.ts";
import { isDead, wake } from "./status.ts";
import { term } from "./text.ts";
import { highestSuccess, marginOf, THREE_DICE } from "./three-dice.ts";
import type { Phrase, PhraseFighter } from "./types.ts";

const ATTRIBUTES = ["strength", "dexterity", "intelligence", "health"] as const;

/** A contest is the text's quick contest: the better margin, or the smaller failure. */
export const CHECKS: CheckRules<Phrase> = {
  dice: THREE_DICE,
  test: "under",
  attributes: ATTRIBUTES,
  standIns: {
    physique: "strength",
    agility: "dexterity",
    reflexes: "dexterity",
    intelligence: "intelligence",
    will: "intelligence",
  },
  statsOf: ({ profile }) => profile.stats,
  rate: ({ profile }, name) => rate(term(name), profile.stats.values[name as (typeof ATTRIBUTES)[number]]),
  needs: highestSuccess,
  rank: (roll, rating) => marginOf(rating, roll),
  wonBy: "margin",
};

export function heal(fighter: PhraseFighter, amount: number): void {
  if (isDead(fighter) || refill(fighter, "hp", amount) === 0) return;
  if (fighter.pools.hp > 0) wake(fighter);
}
