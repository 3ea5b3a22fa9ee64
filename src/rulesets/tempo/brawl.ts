import { isUp } from "./board.ts";
import { Lookahead } from "./lookahead.ts";
import { menuOf } from "./menu.ts";
import { kept, sheetNumber, type Side } from "./pair.ts";
import { gather, type Lull, type Prospect, type Scales, signOf, weighClash, type Wound } from "./prospects.ts";
import { roomAround } from "./reach.ts";
import type { TempoFighter, Menu, TempoBout } from "./types.ts";
import { type Stakes, stancesAt, stanceWorth } from "./stance.ts";
import { expectedDamage, rankedAttacks } from "./tactics.ts";

// Rules of thumb, and no part of the rules.
const TYPICAL_BLOW = 14;
const GETS_THROUGH = 0.6;
const MOST_PAIRS = 200;

/** One side of a brawl, in total. Its strength is its threat times its endurance. */
interface Host {
  threat: number;
  endurance: number;
  standing: number;
  ready: number;
}

const threats = new WeakMap<Menu, number>();
const sequels = new WeakMap<Prospect, readonly Prospect[]>();
const lookaheads = new Map<string, Lookahead>();
let worths = new Float64Array();

function threatOf(fighter: TempoFighter): number {
  const menu = menuOf(fighter);
  let threat = threats.get(menu);
  if (threat === undefined) {
    const each = rankedAttacks(fighter, fighter).map((attack) => expectedDamage(fighter.profile, attack, 0));
    threats.set(menu, (threat = Math.max(1, ...each)));
  }
  return threat;
}

function enduranceOf({ profile, pools }: TempoFighter): number {
  return profile.fencer.rank === "mook" ? TYPICAL_BLOW : pools.hp + TYPICAL_BLOW / 2;
}

function woundCost({ losses }: Wound, { hp, endurance, life }: Stakes): number {
  let share = 0;
  for (const { value, chance } of losses) share += chance * (value >= hp ? 1 : value / endurance);
  return share * life;
}

export function lookaheadOf(fighter: TempoFighter, foe: TempoFighter): Lookahead {
  return kept(lookaheads, MOST_PAIRS, `${sheetNumber(fighter)} ${sheetNumber(foe)}`, () => new Lookahead(true));
}

/** A fight of more than two, as one fighter sees it. It looks one exchange ahead, and judges what that leaves. */
export class Brawl {
  readonly #fighter: TempoFighter;
  readonly #hosts: readonly [Host, Host];

  constructor(bout: TempoBout, fighter: TempoFighter) {
    const host = (): Host => ({ threat: 1, endurance: 1, standing: 0, ready: 0 });
    this.#fighter = fighter;
    this.#hosts = [host(), host()];
    for (const one of bout.fighters) {
      if (!isUp(one)) continue;
      const own = this.#hosts[one.team === fighter.team ? 0 : 1];
      own.threat += threatOf(one);
      own.endurance += enduranceOf(one);
      own.standing += 1;
      own.ready += +(one.state.action === "ready");
    }
  }

  get foesToAct(): number {
    return this.#hosts[1].ready;
  }

  /** What a point of damage to this foe is worth. */
  appeal(foe: TempoFighter): number {
    const { life, endurance } = this.#stakes(foe, 1);
    return life / endurance;
  }

  /** Weighs anything that follows from these prospects against `foe`, leaving out how the foe stands already. */
  scales(prospects: readonly Prospect[], foe: TempoFighter, now?: Lull): Scales {
    const stakes = [this.#stakes(this.#fighter, 0), this.#stakes(foe, 1)] as const;
    const { slots } = lookaheadOf(this.#fighter, foe);
    if (worths.length < slots) worths = new Float64Array(slots * 2);
    const standing = (lull: Lull, side: Side): number => stanceWorth(stancesAt(lull)[side]!, stakes[side]);
    for (const prospect of prospects) {
      let order = sequels.get(prospect);
      if (!order) sequels.set(prospect, (order = [...gather(prospect, new Set(), () => [])]));
      for (const next of order) {
        if (next.kind === "clash") worths[next.slot] = weighClash(next, worths);
        else if (next.kind === "lull") worths[next.slot] = standing(next, 0) - standing(next, 1);
        else worths[next.slot] = worths[next.next.slot]! - signOf(next.victim) * woundCost(next, stakes[next.victim]);
      }
    }
    const already = now ? standing(now, 1) : 0;
    return (worthOf) => worthOf(worths) + already;
  }

  #stakes(fighter: TempoFighter, side: Side): Stakes {
    const own = this.#hosts[side];
    const other = this.#hosts[1 - side]!;
    const threat = threatOf(fighter);
    const endurance = enduranceOf(fighter);
    const life = threat / own.threat + endurance / own.endurance;
    // Foes gang up: once one has come, the rest follow.
    const share = fighter.state.assailants > 0 ? 1 : 1 / Math.max(1, own.standing);
    const coming = other.ready - +(side === 1 && this.#fighter.state.action === "ready");
    return {
      hp: fighter.pools.hp,
      endurance,
      life,
      attack: (threat * GETS_THROUGH * 2) / other.endurance,
      peril: ((other.threat / Math.max(1, other.standing)) * life) / endurance,
      expected: Math.max(0, Math.min(roomAround(fighter), coming * share)),
    };
  }
}
