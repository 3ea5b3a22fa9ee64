import { refusalsOf, type Text } from "../../core/text.ts";
import { entangledHand, handsOf } from "./hands.ts";
import type { RatedFighter, RatedState, Hand, FighterState, CostedMove } from "./types.ts";

export const refusal = refusalsOf("court");

/** Extra attacks go to the off hand, but not to a disarm: a string of those would keep the foe from ever striking. */
function extrasFor({ extras }: RatedState, { id, hand }: CostedMove): number {
  return hand === "off" && id !== "disarm" ? extras : 0;
}

/** Refuses a move that the round's attacks cannot pay for. Before they are granted, nothing is counted. */
export function checkCost<P extends CostedMove>(state: RatedState, move: P): P {
  const { cost } = move;
  if (move.refusal || state.use === null || cost <= state.attacks + extrasFor(state, move)) return move;
  return { ...move, refusal: refusal(cost > 1 ? "twoAttacks" : state.extras > 0 ? "extrasOnly" : "noAttacks") };
}

export function spendAttacks(state: FighterState, move: CostedMove): void {
  const extras = Math.min(move.cost, extrasFor(state, move));
  state.extras -= extras;
  state.attacks -= move.cost - extras;
}

/** With no attack left, the loss carries to the next round. */
export function loseAttack(state: FighterState): void {
  if (state.attacks > 0) state.attacks -= 1;
  else if (state.extras > 0) state.extras -= 1;
  else state.owed += 1;
}

/** Why the weapon in this hand cannot be used at all. */
export function handRefusal(fighter: RatedFighter, hand: Hand): Text | undefined {
  if (!handsOf(fighter)[hand]) return refusal(`empty.${hand}`);
  return entangledHand(fighter) === hand ? refusal("entangled") : undefined;
}

const TRICKS = { disarm: "disarms", entangle: "entangles" } as const;

/** Whether the off-hand weapon is made for this. */
export function offHandAllows(fighter: RatedFighter, trick: "disarm" | "entangle" | "blind"): boolean {
  const values = handsOf(fighter).off?.values;
  return values !== undefined && (trick === "blind" ? values.blinds !== "never" : values[TRICKS[trick]]);
}

export function trickRefusal(fighter: RatedFighter, trick: "disarm" | "entangle" | "blind"): Text | undefined {
  return offHandAllows(fighter, trick) ? handRefusal(fighter, "off") : refusal(`cannot.${trick}`);
}
