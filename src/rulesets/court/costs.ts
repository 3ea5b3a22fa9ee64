import { say, type Text } from "../../core/text.ts";
import { entangledHand, handsOf } from "./hands.ts";
import type { Fencing, Hand, Marks, Priced } from "./shape.ts";

export function refusal(reason: string): Text {
  return say(`court.refusal.${reason}`);
}

/** Refuses a move that the round's attacks cannot pay for. Before they are dealt, nothing is counted. */
export function priced<P extends Priced>(marks: Marks, move: P): P {
  const { cost, hand } = move;
  if (move.refusal || marks.use === null || cost <= marks.attacks + (hand === "off" ? marks.extras : 0)) return move;
  return { ...move, refusal: refusal(cost > 1 ? "twoAttacks" : marks.extras > 0 ? "extrasOnly" : "noAttacks") };
}

export function pay(marks: Marks, { cost, hand }: Priced): void {
  const extras = hand === "off" ? Math.min(cost, marks.extras) : 0;
  marks.extras -= extras;
  marks.attacks -= cost - extras;
}

/** With no attack left, the loss carries to the next round. */
export function loseAttack(marks: Marks): void {
  if (marks.attacks > 0) marks.attacks -= 1;
  else if (marks.extras > 0) marks.extras -= 1;
  else marks.owed += 1;
}

/** Why the weapon in this hand cannot be used at all. */
export function handRefusal(fighter: Fencing, hand: Hand): Text | undefined {
  if (!handsOf(fighter)[hand]) return refusal(`empty.${hand}`);
  return entangledHand(fighter) === hand ? refusal("entangled") : undefined;
}

const TRICKS = { disarm: "disarms", entangle: "entangles" } as const;

/** Whether the off-hand weapon is made for this. */
export function allows(fighter: Fencing, trick: "disarm" | "entangle" | "blind"): boolean {
  const values = handsOf(fighter).off?.values;
  return values !== undefined && (trick === "blind" ? values.blinds !== "never" : values[TRICKS[trick]]);
}

export function trickRefusal(fighter: Fencing, trick: "disarm" | "entangle" | "blind"): Text | undefined {
  return allows(fighter, trick) ? handRefusal(fighter, "off") : refusal(`cannot.${trick}`);
}
