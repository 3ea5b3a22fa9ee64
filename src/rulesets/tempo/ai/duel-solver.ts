/**
 * Solves a Tempo duel: the value of every position when both fighters play as well as they can.
 *
 * Hit points are kept apart from the rest of a position. `Lookahead` builds one game tree with no hit points in it, and
 * this file works out the value of each of its nodes for each pair of hit-point buckets, starting from the lowest.
 * A wound leads to a lower pair, which is solved already. A round with no wound leads back to the start of a round, so
 * each pair is swept again until its values settle (value iteration).
 *
 * In a duel to first blood or to touches, the blows that a fighter can still afford stand in for their hit points.
 */
import { blowsWanted, type Goal } from "../../../core/goal.ts";
import { nextToAct, swapPlaces, advanceRound } from "../board.ts";
import { meanDamage } from "../d20.ts";
import { HitPointBuckets } from "./hit-point-buckets.ts";
import { Lookahead } from "./lookahead.ts";
import { menuOf } from "../menu.ts";
import { getOrCreate, pairOf, conditionsKey, sheetId, sideOf, sidesOf } from "./pair.ts";
import {
  collectNodes,
  type DecisionNode,
  moveValue,
  outcomesOf,
  type GameNode,
  type Evaluator,
  signOf,
  evaluateAttack,
} from "./game-tree.ts";
import type { TempoFighter, TempoBout } from "../types.ts";
import { rankedAttacks } from "./tactics.ts";

const MOST_DUELS = 64;
/** Sets of lasting conditions (close quarters, a trapped weapon) that are solved. Any more count as no change. */
const MOST_CONDITION_SETS = 4;
const MOST_SWEEPS = 12;
const SETTLED = 3e-4;

/** The start of a round under one set of lasting conditions, with side 0 leading and with side 1 leading. */
type RoundStarts = readonly [DecisionNode, DecisionNode];

/** The value of every node for one pair of hit-point buckets: from 1 for a sure win to -1 for a sure loss. */
interface Cell {
  values: Float64Array;
  /** How many nodes, in order, have been evaluated. */
  evaluated: number;
}

function startsRound({ bout }: DecisionNode): boolean {
  return bout.fighters.every(({ state }) => state.action === "ready");
}

function bucketsOf(fighter: TempoFighter, foe: TempoFighter, goal: Goal | undefined): HitPointBuckets {
  if (goal) return new HitPointBuckets(1, (loss) => (goal.counts === "touches" ? 1 : Math.sign(loss)));
  const [best] = rankedAttacks(menuOf(foe), fighter);
  return new HitPointBuckets(
    best ? meanDamage(best.dice, foe.profile.statistics.damage, fighter.profile.soak[best.harm]) : 1,
  );
}

class DuelSolver {
  readonly lookahead = new Lookahead(false);
  readonly #buckets: readonly [HitPointBuckets, HitPointBuckets];
  readonly #roundStarts: RoundStarts[] = [];
  /** A start of round that is not explored, and the one whose value it takes. */
  readonly #substitutes = new Map<DecisionNode, DecisionNode>();
  readonly #known = new Set<GameNode>();
  /** Each node after those that it leads to, except that the start of a round loops back. */
  #order: GameNode[];
  /** How many of those are in the loop. Any after them were met later, in play. */
  readonly #looped: number;
  readonly #cells: Cell[][] = [];

  constructor(pair: TempoBout) {
    const [fighter, foe] = sidesOf(pair);
    this.#buckets = [bucketsOf(fighter, foe, pair.goal), bucketsOf(foe, fighter, pair.goal)];
    this.#roundStarts.push(this.#roundStartsOf(pair));
    for (const starts of this.#roundStarts) {
      for (const start of starts) {
        for (const next of outcomesOf(this.lookahead.movesAt(start))) this.#explore(next, starts, MOST_CONDITION_SETS);
        // Move it to the end of the order, after the nodes that its moves lead to.
        this.#known.delete(start);
        this.#known.add(start);
      }
    }
    this.#order = [...this.#known];
    this.#looped = this.#order.length;
  }

  /** An evaluator for all that follows from these nodes, at the two fighters' real hit points. */
  evaluator(nodes: readonly GameNode[], { goal }: TempoBout, fighter: TempoFighter, foe: TempoFighter): Evaluator {
    const [hp, foeHp] = goal ? [blowsWanted(goal, foe), blowsWanted(goal, fighter)] : [fighter.pools.hp, foe.pools.hp];
    for (const node of nodes) this.#explore(node, this.#roundStarts[0]!, 0);
    if (this.#known.size > this.#order.length) this.#order = [...this.#known];
    const corners: [Float64Array, number][] = [];
    for (const own of this.#buckets[0].bucketsAt(hp)) {
      for (const other of this.#buckets[1].bucketsAt(foeHp)) {
        corners.push([this.#valuesAt(own.value, other.value), own.chance * other.chance]);
      }
    }
    return (valueOf) => corners.reduce((sum, [values, share]) => sum + share * valueOf(values), 0);
  }

  #roundStartsOf(bout: TempoBout): RoundStarts {
    const pair = pairOf(bout, ...sidesOf(bout));
    for (const { state } of pair.fighters) [state.action, state.surprised] = ["held", false];
    advanceRound(pair);
    const sides = sidesOf(pair);
    const leader = sideOf(pair.fighters[0]!);
    const standing = this.lookahead.decisionIn(pair, ...sides);
    swapPlaces(pair, ...sides);
    const swapped = this.lookahead.decisionIn(pair, ...sides);
    return leader === 0 ? [standing, swapped] : [swapped, standing];
  }

  #explore(node: GameNode, from: RoundStarts, mostConditionSets: number): void {
    collectNodes(node, this.#known, (decision) => {
      if (!startsRound(decision)) return outcomesOf(this.lookahead.movesAt(decision));
      if (this.#roundStarts.some((starts) => starts.includes(decision))) return [];
      if (this.#roundStarts.length < mostConditionSets) this.#roundStarts.push(this.#roundStartsOf(decision.bout));
      else this.#substitutes.set(decision, from[sideOf(decision.bout.fighters[0]!)]);
      return [];
    });
  }

  #valuesAt(bucket: number, foeBucket: number): Float64Array {
    const cell = ((this.#cells[bucket] ??= [])[foeBucket] ??= { values: new Float64Array(), evaluated: 0 });
    const { values: before, evaluated } = cell;
    if (evaluated === this.#order.length) return before;
    const values = (cell.values = new Float64Array(this.lookahead.slots));
    values.set(before);
    cell.evaluated = this.#order.length;
    const sweep = (from: number, to: number): (() => number) => this.#sweeper(values, bucket, foeBucket, from, to);
    if (evaluated === 0) {
      if (bucket > 0 && foeBucket > 0) this.#guess(values, bucket, foeBucket);
      const again = sweep(0, this.#looped);
      for (let sweeps = 0; sweeps < MOST_SWEEPS; sweeps++) if (again() < SETTLED) break;
    }
    sweep(Math.max(evaluated, this.#looped), cell.evaluated)();
    return values;
  }

  /** Guesses the start of each round from the cells below, which saves most of the sweeps. */
  #guess(values: Float64Array, bucket: number, foeBucket: number): void {
    const worse = this.#valuesAt(bucket - 1, foeBucket);
    const better = this.#valuesAt(bucket, foeBucket - 1);
    const between = this.#valuesAt(bucket - 1, foeBucket - 1);
    for (const { slot } of this.#roundStarts.flat()) {
      const [least, most] = [worse[slot]!, better[slot]!];
      values[slot] = Math.min(most, Math.max(least, least + most - between[slot]!));
    }
  }

  /** A function that evaluates a stretch of the order once, and gives the largest change. */
  #sweeper(values: Float64Array, bucket: number, foeBucket: number, from: number, to: number): () => number {
    const nodes = this.#order.slice(from, to);
    const evaluations = nodes.map((node) => this.#evaluation(node, values, bucket, foeBucket));
    return () => {
      let change = 0;
      for (let index = 0; index < nodes.length; index++) {
        const { slot } = nodes[index]!;
        const before = values[slot]!;
        change = Math.max(change, Math.abs((values[slot] = evaluations[index]!()) - before));
      }
      return change;
    };
  }

  #evaluation(node: GameNode, values: Float64Array, bucket: number, foeBucket: number): () => number {
    if (node.kind === "attack") return () => evaluateAttack(node, values);
    if (node.kind === "wound") {
      const { victim, losses, next } = node;
      const from = victim === 0 ? bucket : foeBucket;
      let stays = 0;
      let below = 0;
      for (const { value, chance } of this.#buckets[victim].afterLoss(from, losses)) {
        if (value === from) stays = chance;
        else
          below +=
            chance * (victim === 0 ? this.#valuesAt(value, foeBucket) : this.#valuesAt(bucket, value))[next.slot]!;
      }
      return () => below + stays * values[next.slot]!;
    }
    if (bucket === 0 || foeBucket === 0) return () => Math.sign(bucket) - Math.sign(foeBucket);
    const substitute = this.#substitutes.get(node);
    if (substitute) return () => values[substitute.slot]!;
    const sign = signOf(sideOf(nextToAct(node.bout)!));
    const moves = this.lookahead.movesAt(node);
    return () => sign * moves.reduce((best, move) => Math.max(best, sign * moveValue(move, values)), -Infinity);
  }
}

const solvers = new Map<string, DuelSolver>();

export function solverFor(bout: TempoBout, fighter: TempoFighter, foe: TempoFighter): DuelSolver {
  const key = `${sheetId(fighter)} ${sheetId(foe)} ${conditionsKey(fighter, foe)} ${bout.goal?.counts}`;
  return getOrCreate(solvers, MOST_DUELS, key, () => new DuelSolver(pairOf(bout, fighter, foe)));
}
