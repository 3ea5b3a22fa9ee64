import { isUp } from "../board.ts";
import { Lookahead } from "./lookahead.ts";
import { MAP } from "../map.ts";
import { menuOf } from "../menu.ts";
import { getOrCreate, sheetId, type Side } from "./pair.ts";
import {
  collectNodes,
  type DecisionNode,
  type GameNode,
  type Evaluator,
  signOf,
  evaluateAttack,
  type WoundNode,
} from "./game-tree.ts";
import { roomAround } from "../reach.ts";
import type { TempoFighter, Menu, TempoBout } from "../types.ts";
import { type Stakes, positionsAt, positionValue } from "./position-value.ts";
import { expectedDamage, rankedAttacks } from "./tactics.ts";
import { fallsToAnyHit } from "../wound.ts";

// Rules of thumb, and no part of the rules.
const TYPICAL_BLOW = 14;
const GETS_THROUGH = 0.6;
const MOST_PAIRS = 200;

/** One side of a brawl, added up. Its strength is its threat times its endurance. */
interface SideTotals {
  threat: number;
  endurance: number;
  standing: number;
}

const threats = new WeakMap<Menu, number>();
const descendants = new WeakMap<GameNode, readonly GameNode[]>();
const lookaheads = new Map<string, Lookahead>();
let values = new Float64Array();

function threatOf(fighter: TempoFighter): number {
  const menu = menuOf(fighter);
  let threat = threats.get(menu);
  if (threat === undefined) {
    const each = rankedAttacks(menu, fighter).map((attack) => expectedDamage(fighter.profile, attack, 0));
    threats.set(menu, (threat = Math.max(1, ...each)));
  }
  return threat;
}

function enduranceOf(fighter: TempoFighter): number {
  return fallsToAnyHit(fighter) ? TYPICAL_BLOW : fighter.pools.hp + TYPICAL_BLOW / 2;
}

function woundCost({ losses }: WoundNode, { hp, endurance, life }: Stakes): number {
  let share = 0;
  for (const { value, chance } of losses) share += chance * (value >= hp ? 1 : value / endurance);
  return share * life;
}

export function lookaheadOf(fighter: TempoFighter, foe: TempoFighter): Lookahead {
  return getOrCreate(lookaheads, MOST_PAIRS, `${sheetId(fighter)} ${sheetId(foe)}`, () => new Lookahead(true));
}

/** Standing, and on a map not shut away from both of two who are fighting. */
export function isInvolved(bout: TempoBout, one: TempoFighter, fighter: TempoFighter, foe: TempoFighter): boolean {
  return isUp(one) && (MAP.canGetAt(bout, one, foe, Infinity) || MAP.canGetAt(bout, one, fighter, Infinity));
}

/** A fight of more than two, as one fighter sees it. It looks one exchange ahead, and judges what that leaves. */
export class BrawlEstimator {
  readonly #bout: TempoBout;
  readonly #fighter: TempoFighter;
  readonly #sides: readonly [SideTotals, SideTotals];
  /** By side, all but the fighter who have yet to act. */
  readonly #ready: readonly [TempoFighter[], TempoFighter[]] = [[], []];

  /** `fighter` stands where the exchange with `foe` is fought. */
  constructor(bout: TempoBout, fighter: TempoFighter, foe: TempoFighter) {
    const emptyTotals = (): SideTotals => ({ threat: 1, endurance: 1, standing: 0 });
    this.#bout = bout;
    this.#fighter = fighter;
    this.#sides = [emptyTotals(), emptyTotals()];
    for (const one of bout.fighters) {
      if (!isInvolved(bout, one, fighter, foe)) continue;
      const side = one.team === fighter.team ? 0 : 1;
      const own = this.#sides[side];
      own.threat += threatOf(one);
      own.endurance += enduranceOf(one);
      own.standing += 1;
      if (one.state.action === "ready" && one.id !== fighter.id) this.#ready[side].push(one);
    }
  }

  get foesToAct(): number {
    return this.#comingAt(this.#fighter, 0);
  }

  /** What a point of damage to this foe is worth. */
  damageValue(foe: TempoFighter): number {
    const { life, endurance } = this.#stakes(foe, 1);
    return life / endurance;
  }

  /** An evaluator for all that follows from these nodes against `foe`. The foe's position at `now` counts as 0. */
  evaluator(nodes: readonly GameNode[], foe: TempoFighter, now?: DecisionNode): Evaluator {
    const stakes = [this.#stakes(this.#fighter, 0), this.#stakes(foe, 1)] as const;
    const { slots } = lookaheadOf(this.#fighter, foe);
    if (values.length < slots) values = new Float64Array(slots * 2);
    const standing = (decision: DecisionNode, side: Side): number =>
      positionValue(positionsAt(decision)[side]!, stakes[side]);
    for (const node of nodes) {
      let order = descendants.get(node);
      if (!order) descendants.set(node, (order = [...collectNodes(node, new Set(), () => [])]));
      for (const next of order) {
        if (next.kind === "attack") values[next.slot] = evaluateAttack(next, values);
        else if (next.kind === "decision") values[next.slot] = standing(next, 0) - standing(next, 1);
        else values[next.slot] = values[next.next.slot]! - signOf(next.victim) * woundCost(next, stakes[next.victim]);
      }
    }
    const already = now ? standing(now, 1) : 0;
    return (valueOf) => valueOf(values) + already;
  }

  /** Those of the other side who may still attack this fighter in this round. */
  #comingAt(fighter: TempoFighter, side: Side): number {
    const ready = this.#ready[1 - side]!;
    return this.#bout.map ? ready.filter((one) => MAP.canGetAt(this.#bout, one, fighter)).length : ready.length;
  }

  #stakes(fighter: TempoFighter, side: Side): Stakes {
    const own = this.#sides[side];
    const other = this.#sides[1 - side]!;
    const threat = threatOf(fighter);
    const endurance = enduranceOf(fighter);
    const life = threat / own.threat + endurance / own.endurance;
    // Foes gang up: once one has come, the rest follow.
    const share = fighter.state.assailants > 0 ? 1 : 1 / Math.max(1, own.standing);
    const coming = this.#comingAt(fighter, side);
    return {
      hp: fighter.pools.hp,
      endurance,
      life,
      attack: (threat * GETS_THROUGH * 2) / other.endurance,
      hitCost: ((other.threat / Math.max(1, other.standing)) * life) / endurance,
      expected: Math.max(0, Math.min(roomAround(fighter), coming * share)),
    };
  }
}
