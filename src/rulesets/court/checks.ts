import { type CheckRules, refill, rollingUnder } from "../../core/checks.ts";
import { rate } from "../../core/rating.ts";
import { say } from "../../core/text.ts";
import { defeatOf } from "./status.ts";
import type { Court, CourtFighter } from "./types.ts";

const ATTRIBUTES = ["iq", "me", "ps", "pp", "pe"] as const;

/** The text has no checks. Ours are Tempo's: 1 always succeeds, and 19 and 20 never do. */
export const CHECKS: CheckRules<Court> = {
  ...rollingUnder((rating) => Math.min(18, Math.max(1, rating))),
  attributes: ATTRIBUTES,
  standIns: { physique: "ps", agility: "pp", reflexes: "pp", intelligence: "iq", will: "me" },
  statsOf: ({ profile }) => profile.stats,
  rate: ({ profile }, name) =>
    rate(say(`court.field.${name}`), profile.stats.values[name as (typeof ATTRIBUTES)[number]]),
};

/** Hit points first, and what is left over mends bruises. */
export function heal(fighter: CourtFighter, amount: number): void {
  if (defeatOf(fighter) !== "dead") refill(fighter, "sdc", amount - refill(fighter, "hp", amount));
}
