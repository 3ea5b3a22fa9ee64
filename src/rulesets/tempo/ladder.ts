import type { Branch } from "../../core/forks.ts";

const RUNGS = 12;
const RUNGS_TO_A_BLOW = 2.5;
const GROWTH = 0.35;

/**
 * The few hit point totals at which a duel is solved: close together near 0, where they matter most. Totals between two
 * rungs count as a mix of both, and those past the top as the top, so the work has a bound however large they are.
 */
export class Ladder {
  readonly #rungs = [0, 1];
  readonly #falls = new Map<readonly Branch<number>[], Branch<number>[][]>();

  constructor(typicalBlow: number) {
    const step = Math.max(1, Math.round(typicalBlow / RUNGS_TO_A_BLOW));
    for (let hp = 1; this.#rungs.length < RUNGS;) this.#rungs.push((hp += Math.max(step, Math.round(hp * GROWTH))));
  }

  /** The one or two rungs that stand for this total. */
  rungsAt(hp: number): Branch<number>[] {
    const rungs = this.#rungs;
    const above = rungs.findIndex((rung) => rung >= hp);
    if (above <= 0 || rungs[above] === hp) return [{ value: above < 0 ? RUNGS - 1 : above, chance: 1 }];
    const chance = (hp - rungs[above - 1]!) / (rungs[above]! - rungs[above - 1]!);
    return [
      { value: above, chance },
      { value: above - 1, chance: 1 - chance },
    ];
  }

  /** Where a fighter on this rung lands after a blow. */
  fallFrom(rung: number, losses: readonly Branch<number>[]): Branch<number>[] {
    let byRung = this.#falls.get(losses);
    if (!byRung) this.#falls.set(losses, (byRung = []));
    return (byRung[rung] ??= this.#spread(this.#rungs[rung]!, losses));
  }

  #spread(hp: number, losses: readonly Branch<number>[]): Branch<number>[] {
    const chances = new Map<number, number>();
    for (const loss of losses) {
      for (const { value, chance } of this.rungsAt(hp - loss.value)) {
        chances.set(value, (chances.get(value) ?? 0) + chance * loss.chance);
      }
    }
    return [...chances].map(([value, chance]) => ({ value, chance }));
  }
}
