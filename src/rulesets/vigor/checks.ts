import { type CheckRules, refill, rollingUnder } from "../../core/checks.ts";
import { rate } from "../../core/rating.ts";
import { say } from "../../core/text.ts";
import type { Vigor, VigorFighter } from "./types.ts";

const RATED = ["will", "strength", "agility", "launcher", "archer", "shooter"] as const;

/** The text's save, which has no natural rolls. */
export const CHECKS: CheckRules<Vigor> = {
  ...rollingUnder((rating) => rating),
  attributes: RATED,
  standIns: { physique: "strength", agility: "agility", reflexes: "agility", intelligence: "will", will: "will" },
  statsOf: ({ profile }) => profile.fencer,
  rate: ({ profile }, name) => rate(say(`vigor.field.${name}`), profile.fencer.values[name as (typeof RATED)[number]]),
};

/** The wounded regain no vigor, so healing closes one wound, as a blow of any size opens one. */
export function heal(fighter: VigorFighter, amount: number): void {
  const { pools } = fighter;
  if (pools.dying > 0 || amount === 0) return;
  if (pools.wounds > 0) pools.wounds -= 1;
  else refill(fighter, "vigor", amount);
}
