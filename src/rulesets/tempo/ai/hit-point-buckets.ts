import type { Branch } from "../../../core/forks.ts";

const BUCKETS = 12;
const BUCKETS_PER_BLOW = 2.5;
const GROWTH = 0.35;

/**
 * The few hit point totals at which a duel is solved: close together near 0, where they matter most. A total between
 * two buckets counts as a mix of both, and one past the top as the top, so the work has a bound for any hit points.
 */
export class HitPointBuckets {
  readonly #totals = [0, 1];
  readonly #afterLosses = new Map<readonly Branch<number>[], Branch<number>[][]>();
  readonly #costOf: (loss: number) => number;

  constructor(typicalBlow: number, costOf = (loss: number): number => loss) {
    this.#costOf = costOf;
    const step = Math.max(1, Math.round(typicalBlow / BUCKETS_PER_BLOW));
    for (let hp = 1; this.#totals.length < BUCKETS;) this.#totals.push((hp += Math.max(step, Math.round(hp * GROWTH))));
  }

  /** The one or two buckets that stand for this total. */
  bucketsAt(hp: number): Branch<number>[] {
    const totals = this.#totals;
    const above = totals.findIndex((bucket) => bucket >= hp);
    if (above <= 0 || totals[above] === hp) return [{ value: above < 0 ? BUCKETS - 1 : above, chance: 1 }];
    const chance = (hp - totals[above - 1]!) / (totals[above]! - totals[above - 1]!);
    return [
      { value: above, chance },
      { value: above - 1, chance: 1 - chance },
    ];
  }

  /** The buckets that a fighter in this one may be in after a blow. */
  afterLoss(bucket: number, losses: readonly Branch<number>[]): Branch<number>[] {
    let byBucket = this.#afterLosses.get(losses);
    if (!byBucket) this.#afterLosses.set(losses, (byBucket = []));
    return (byBucket[bucket] ??= this.#spread(this.#totals[bucket]!, losses));
  }

  #spread(hp: number, losses: readonly Branch<number>[]): Branch<number>[] {
    const chances = new Map<number, number>();
    for (const loss of losses) {
      for (const { value, chance } of this.bucketsAt(hp - this.#costOf(loss.value))) {
        chances.set(value, (chances.get(value) ?? 0) + chance * loss.chance);
      }
    }
    return [...chances].map(([value, chance]) => ({ value, chance }));
  }
}
