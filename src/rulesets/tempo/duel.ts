import { nextToAct, swapPlaces, turnRound } from "./board.ts";
import { meanDamage } from "./d20.ts";
import { Ladder } from "./ladder.ts";
import { Lookahead } from "./lookahead.ts";
import { kept, pairOf, plightKey, sheetNumber, sideOf, sidesOf } from "./pair.ts";
import {
  gather,
  type Lull,
  moveWorth,
  outcomesOf,
  type Prospect,
  type Scales,
  signOf,
  weighClash,
} from "./prospects.ts";
import type { TempoFighter, TempoBout } from "./types.ts";
import { rankedAttacks } from "./tactics.ts";

const MOST_DUELS = 64;
/** Plights are close quarters, a trapped weapon and the like. Any past this many count as changing nothing. */
const MOST_PLIGHTS = 4;
const MOST_SWEEPS = 12;
const SETTLED = 3e-4;

/** A new round in one plight, with side 0 leading and with side 1 leading. */
type Openings = readonly [Lull, Lull];

/** The worth of every prospect at one rung of each ladder: from 1 for a sure win to -1 for a sure loss. */
interface Cell {
  worths: Float64Array;
  /** How many prospects, in order, have been weighed. */
  weighed: number;
}

function opensRound({ bout }: Lull): boolean {
  return bout.fighters.every(({ state }) => state.action === "ready");
}

function ladderOf(fighter: TempoFighter, foe: TempoFighter): Ladder {
  const [best] = rankedAttacks(foe, fighter);
  return new Ladder(best ? meanDamage(best.dice, foe.profile.statistics.damage, fighter.profile.soak[best.harm]) : 1);
}

/** A duel solved backwards from its end, with both playing as well as they can. */
export class Duel {
  readonly lookahead = new Lookahead(false);
  readonly #ladders: readonly [Ladder, Ladder];
  readonly #plights: Openings[] = [];
  /** An opening that is not looked into, and the one that stands for it. */
  readonly #standIns = new Map<Lull, Lull>();
  readonly #known = new Set<Prospect>();
  /** Each after what it leads to, except that openings lead round again. */
  #order: Prospect[];
  /** How many of those lead round again. Any after them were met later, in play. */
  readonly #looped: number;
  readonly #cells: Cell[][] = [];

  constructor(pair: TempoBout) {
    const [fighter, foe] = sidesOf(pair);
    this.#ladders = [ladderOf(fighter, foe), ladderOf(foe, fighter)];
    this.#plights.push(this.#openingsOf(pair));
    for (const openings of this.#plights) {
      for (const opening of openings) {
        for (const next of outcomesOf(this.lookahead.movesAt(opening))) this.#learn(next, openings, MOST_PLIGHTS);
        // It goes again, now that its moves are in.
        this.#known.delete(opening);
        this.#known.add(opening);
      }
    }
    this.#order = [...this.#known];
    this.#looped = this.#order.length;
  }

  /** Weighs anything that follows from these prospects, at the two fighters' real hit points. */
  scales(prospects: readonly Prospect[], hp: number, foeHp: number): Scales {
    for (const prospect of prospects) this.#learn(prospect, this.#plights[0]!, 0);
    if (this.#known.size > this.#order.length) this.#order = [...this.#known];
    const corners: [Float64Array, number][] = [];
    for (const own of this.#ladders[0].rungsAt(hp)) {
      for (const other of this.#ladders[1].rungsAt(foeHp)) {
        corners.push([this.#worthsAt(own.value, other.value), own.chance * other.chance]);
      }
    }
    return (worthOf) => corners.reduce((sum, [worths, share]) => sum + share * worthOf(worths), 0);
  }

  #openingsOf(bout: TempoBout): Openings {
    const pair = pairOf(bout, ...sidesOf(bout));
    for (const { state } of pair.fighters) [state.action, state.surprised] = ["held", false];
    turnRound(pair);
    const sides = sidesOf(pair);
    const leader = sideOf(pair.fighters[0]!);
    const standing = this.lookahead.lullIn(pair, ...sides);
    swapPlaces(pair, ...sides);
    const swapped = this.lookahead.lullIn(pair, ...sides);
    return leader === 0 ? [standing, swapped] : [swapped, standing];
  }

  #learn(prospect: Prospect, from: Openings, mostPlights: number): void {
    gather(prospect, this.#known, (lull) => {
      if (!opensRound(lull)) return outcomesOf(this.lookahead.movesAt(lull));
      if (this.#plights.some((openings) => openings.includes(lull))) return [];
      if (this.#plights.length < mostPlights) this.#plights.push(this.#openingsOf(lull.bout));
      else this.#standIns.set(lull, from[sideOf(lull.bout.fighters[0]!)]);
      return [];
    });
  }

  #worthsAt(rung: number, foeRung: number): Float64Array {
    const cell = ((this.#cells[rung] ??= [])[foeRung] ??= { worths: new Float64Array(), weighed: 0 });
    const { worths: before, weighed } = cell;
    if (weighed === this.#order.length) return before;
    const worths = (cell.worths = new Float64Array(this.lookahead.slots));
    worths.set(before);
    cell.weighed = this.#order.length;
    const sweep = (from: number, to: number): (() => number) => this.#sweeper(worths, rung, foeRung, from, to);
    if (weighed === 0) {
      if (rung > 0 && foeRung > 0) this.#guess(worths, rung, foeRung);
      const again = sweep(0, this.#looped);
      for (let sweeps = 0; sweeps < MOST_SWEEPS; sweeps++) if (again() < SETTLED) break;
    }
    sweep(Math.max(weighed, this.#looped), cell.weighed)();
    return worths;
  }

  /** Starts the openings from what the cells below suggest, which saves most of the sweeps. */
  #guess(worths: Float64Array, rung: number, foeRung: number): void {
    const worse = this.#worthsAt(rung - 1, foeRung);
    const better = this.#worthsAt(rung, foeRung - 1);
    const between = this.#worthsAt(rung - 1, foeRung - 1);
    for (const { slot } of this.#plights.flat()) {
      const [least, most] = [worse[slot]!, better[slot]!];
      worths[slot] = Math.min(most, Math.max(least, least + most - between[slot]!));
    }
  }

  /** A function that weighs a stretch of the order once, and gives the largest change. */
  #sweeper(worths: Float64Array, rung: number, foeRung: number, from: number, to: number): () => number {
    const prospects = this.#order.slice(from, to);
    const weighers = prospects.map((prospect) => this.#weigher(prospect, worths, rung, foeRung));
    return () => {
      let change = 0;
      for (let index = 0; index < prospects.length; index++) {
        const { slot } = prospects[index]!;
        const before = worths[slot]!;
        change = Math.max(change, Math.abs((worths[slot] = weighers[index]!()) - before));
      }
      return change;
    };
  }

  #weigher(prospect: Prospect, worths: Float64Array, rung: number, foeRung: number): () => number {
    if (prospect.kind === "clash") return () => weighClash(prospect, worths);
    if (prospect.kind === "wound") {
      const { victim, losses, next } = prospect;
      const from = victim === 0 ? rung : foeRung;
      let stays = 0;
      let below = 0;
      for (const { value, chance } of this.#ladders[victim].fallFrom(from, losses)) {
        if (value === from) stays = chance;
        else
          below += chance * (victim === 0 ? this.#worthsAt(value, foeRung) : this.#worthsAt(rung, value))[next.slot]!;
      }
      return () => below + stays * worths[next.slot]!;
    }
    if (rung === 0 || foeRung === 0) return () => Math.sign(rung) - Math.sign(foeRung);
    const standIn = this.#standIns.get(prospect);
    if (standIn) return () => worths[standIn.slot]!;
    const sign = signOf(sideOf(nextToAct(prospect.bout)!));
    const moves = this.lookahead.movesAt(prospect);
    return () => sign * moves.reduce((best, move) => Math.max(best, sign * moveWorth(move, worths)), -Infinity);
  }
}

const duels = new Map<string, Duel>();

export function duelStateOf(bout: TempoBout, fighter: TempoFighter, foe: TempoFighter): Duel {
  const key = `${sheetNumber(fighter)} ${sheetNumber(foe)} ${plightKey(fighter, foe)}`;
  return kept(duels, MOST_DUELS, key, () => new Duel(pairOf(bout, fighter, foe)));
}
