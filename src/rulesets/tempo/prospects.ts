import { D20 } from "../../core/dice.ts";
import type { Branch } from "../../core/forks.ts";
import type { Choice } from "../../core/table.ts";
import type { Side } from "./pair.ts";
import type { Action, Response, TempoBout } from "./types.ts";

/**
 * What may lie ahead of a pair of fighters. Each prospect has a slot in an array of worths, which are always from
 * side 0's point of view.
 */
export type Prospect = Lull | Clash | Wound;

/** The pair between two exchanges. */
export interface Lull {
  readonly kind: "lull";
  readonly slot: number;
  readonly bout: TempoBout;
}

/** An attack about to be rolled. Its own slot is followed by one for each roll. */
export interface Clash {
  readonly kind: "clash";
  readonly slot: number;
  readonly defender: Side;
  /** The highest roll that succeeds. */
  readonly ceiling: number;
  readonly toHit: readonly Reaction[];
  readonly toMiss: readonly Reaction[];
}

export interface Wound {
  readonly kind: "wound";
  readonly slot: number;
  readonly victim: Side;
  readonly losses: readonly Branch<number>[];
  readonly next: Prospect;
}

/** An answer, and where it leads when the defence fails, or succeeds below, at or above the attack roll. */
export interface Reaction {
  readonly choice: Choice<Response>;
  /** 0 when no defence is rolled. */
  readonly ceiling: number;
  readonly failed: Prospect;
  readonly below: Prospect;
  readonly level: Prospect;
  readonly above: Prospect;
  /** `above` is a clash that takes the defence roll as its attack roll. */
  readonly carries: boolean;
}

export interface Move {
  readonly choice: Choice<Action>;
  readonly outcomes: readonly Branch<Prospect>[];
}

/** Weighs something that can be read from an array of worths. */
export type Scales = (worthOf: (worths: Float64Array) => number) => number;

const { sides: FACES } = D20;

export function signOf(side: Side): number {
  return 1 - 2 * side;
}

export function reactionWorth(reaction: Reaction, roll: number, worths: Float64Array): number {
  const { ceiling, failed, below, level, above } = reaction;
  let sum = (FACES - ceiling) * worths[failed.slot]!;
  if (roll > ceiling) return (sum + ceiling * worths[below.slot]!) / FACES;
  sum += (roll - 1) * worths[below.slot]! + worths[level.slot]!;
  if (!reaction.carries) return (sum + (ceiling - roll) * worths[above.slot]!) / FACES;
  for (let face = roll + 1; face <= ceiling; face++) sum += worths[above.slot + face]!;
  return sum / FACES;
}

/** Fills the slot of each roll, with the defender answering as well as they can, and gives their mean. */
export function weighClash({ slot, defender, ceiling, toHit, toMiss }: Clash, worths: Float64Array): number {
  const sign = signOf(defender);
  let sum = 0;
  for (let roll = 1; roll <= FACES; roll++) {
    const reactions = roll <= ceiling ? toHit : toMiss;
    let best = -Infinity;
    for (let index = 0; index < reactions.length; index++) {
      const worth = sign * reactionWorth(reactions[index]!, roll, worths);
      if (worth > best) best = worth;
    }
    sum += worths[slot + roll] = sign * best;
  }
  return sum / FACES;
}

export function moveWorth({ outcomes }: Move, worths: Float64Array): number {
  let sum = 0;
  for (const { value, chance } of outcomes) sum += chance * worths[value.slot]!;
  return sum;
}

export function outcomesOf(moves: readonly Move[]): Prospect[] {
  return moves.flatMap(({ outcomes }) => outcomes.map(({ value }) => value));
}

/** Adds a prospect to `order` after all that it leads to. `beyond` says how far to go past a lull. */
export function gather(prospect: Prospect, order: Set<Prospect>, beyond: (lull: Lull) => Prospect[]): Set<Prospect> {
  if (order.has(prospect)) return order;
  if (prospect.kind === "wound") gather(prospect.next, order, beyond);
  else if (prospect.kind === "lull") for (const next of beyond(prospect)) gather(next, order, beyond);
  else {
    for (const { failed, below, level, above } of [...prospect.toHit, ...prospect.toMiss]) {
      for (const next of [failed, below, level, above]) gather(next, order, beyond);
    }
  }
  return order.add(prospect);
}
