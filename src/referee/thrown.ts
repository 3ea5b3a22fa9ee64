// The dice of one revision, which clients with 3D dice throw.
import type { Progress } from "../core/resume.ts";
import type { Ledger, Throw } from "./ledger.ts";

/** More 3D dice than this at once are only noise. */
const MOST_THROWN = 12;

export function withThrown(ledger: Ledger, more: readonly Throw[]): Ledger {
  return { ...ledger, thrown: [...ledger.thrown, ...more].slice(0, MOST_THROWN) };
}

/** Says of each die which foe must see it, even if it is private. */
export function withAudiences(ledger: Ledger, { events }: Progress): Ledger {
  const rolls = events.filter((event) => event.type === "roll");
  const againstOf = (fighter: string): string | undefined =>
    rolls.findLast((roll) => roll.fighter === fighter && roll.against)?.against;
  return {
    ...ledger,
    thrown: ledger.thrown.map((one) => ({ ...one, against: one.against ?? againstOf(one.fighter) })),
  };
}
