import { D20 } from "../../../core/dice.ts";
import type { Branch } from "../../../core/forks.ts";
import type { Choice } from "../../../core/table.ts";
import type { Side } from "./pair.ts";
import type { Action, Response, TempoBout } from "../types.ts";

/**
 * A node in the game tree of two fighters. Each has a slot in an array of values, which are always from side 0's
 * point of view.
 */
export type GameNode = DecisionNode | AttackNode | WoundNode;

/** The pair between two exchanges, when someone must choose an action. */
export interface DecisionNode {
  readonly kind: "decision";
  readonly slot: number;
  readonly bout: TempoBout;
}

/** An attack about to be rolled. Its own slot is followed by one for each roll. */
export interface AttackNode {
  readonly kind: "attack";
  readonly slot: number;
  readonly defender: Side;
  readonly highestSuccess: number;
  readonly toHit: readonly Reaction[];
  readonly toMiss: readonly Reaction[];
}

export interface WoundNode {
  readonly kind: "wound";
  readonly slot: number;
  readonly victim: Side;
  readonly losses: readonly Branch<number>[];
  readonly next: GameNode;
}

/** An answer, and where it leads when the defence fails, or succeeds below, at or above the attack roll. */
export interface Reaction {
  readonly choice: Choice<Response>;
  /** 0 when no defence is rolled. */
  readonly highestSuccess: number;
  readonly failed: GameNode;
  readonly below: GameNode;
  readonly level: GameNode;
  readonly above: GameNode;
  /** `above` is an attack node that takes the defence roll as its attack roll. */
  readonly carries: boolean;
}

export interface Move {
  readonly choice: Choice<Action>;
  readonly outcomes: readonly Branch<GameNode>[];
}

/** Gives the value, in the real bout, of something that is read from an array of node values. */
export type Evaluator = (valueOf: (values: Float64Array) => number) => number;

const { sides: FACES } = D20;

export function signOf(side: Side): number {
  return 1 - 2 * side;
}

export function reactionValue(reaction: Reaction, roll: number, values: Float64Array): number {
  const { highestSuccess, failed, below, level, above } = reaction;
  let sum = (FACES - highestSuccess) * values[failed.slot]!;
  if (roll > highestSuccess) return (sum + highestSuccess * values[below.slot]!) / FACES;
  sum += (roll - 1) * values[below.slot]! + values[level.slot]!;
  if (!reaction.carries) return (sum + (highestSuccess - roll) * values[above.slot]!) / FACES;
  for (let face = roll + 1; face <= highestSuccess; face++) sum += values[above.slot + face]!;
  return sum / FACES;
}

/** Fills the slot of each roll, with the defender answering as well as they can, and gives their mean. */
export function evaluateAttack(
  { slot, defender, highestSuccess, toHit, toMiss }: AttackNode,
  values: Float64Array,
): number {
  const sign = signOf(defender);
  let sum = 0;
  for (let roll = 1; roll <= FACES; roll++) {
    const reactions = roll <= highestSuccess ? toHit : toMiss;
    let best = -Infinity;
    for (let index = 0; index < reactions.length; index++) {
      const value = sign * reactionValue(reactions[index]!, roll, values);
      if (value > best) best = value;
    }
    sum += values[slot + roll] = sign * best;
  }
  return sum / FACES;
}

export function moveValue({ outcomes }: Move, values: Float64Array): number {
  let sum = 0;
  for (const { value, chance } of outcomes) sum += chance * values[value.slot]!;
  return sum;
}

export function outcomesOf(moves: readonly Move[]): GameNode[] {
  return moves.flatMap(({ outcomes }) => outcomes.map(({ value }) => value));
}

/** Adds a node to `order` after all that it leads to. `beyond` says how far to go past a decision node. */
export function collectNodes(
  node: GameNode,
  order: Set<GameNode>,
  beyond: (decision: DecisionNode) => GameNode[],
): Set<GameNode> {
  if (order.has(node)) return order;
  if (node.kind === "wound") collectNodes(node.next, order, beyond);
  else if (node.kind === "decision") for (const next of beyond(node)) collectNodes(next, order, beyond);
  else {
    for (const { failed, below, level, above } of [...node.toHit, ...node.toMiss]) {
      for (const next of [failed, below, level, above]) collectNodes(next, order, beyond);
    }
  }
  return order.add(node);
}
