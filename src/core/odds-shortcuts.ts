import type { Fighter } from "./bout.ts";
import type { Forks } from "./forks.ts";
import type { OddsShown } from "./table.ts";

declare module "./table.ts" {
  interface Table {
    /**
     * Promises that what is tallied from here on depends only on the key, and is never negative, so the odds count it
     * once for each key. With `actor`, the promise covers only the odds on that fighter's action.
     */
    shortcut?(keyOf: () => string, actor?: Fighter): void;
    /** Promises that nothing more in this step counts towards the odds on this fighter's action. */
    endCount?(actor: Fighter): void;
  }
}

type Figures = Readonly<Record<string, number>>;

/** A call of `shortcut` on one path. */
interface Visit {
  /** The odds of all that follows. They are whole once the first path to come here has been followed to every end. */
  readonly rest: Record<string, number>;
  readonly first: boolean;
  readonly chance: number;
  readonly tallies: Figures;
}

/** What a run tallied after `before`, with the known odds of the `rest` that it skipped. A chance is 0 to 1. */
export function figuresOf(shown: OddsShown, tallies: Figures, rest: Figures = {}, before: Figures = {}): Figures {
  const figures: Record<string, number> = {};
  const gained = (key: string): number => (tallies[key] ?? 0) - (before[key] ?? 0);
  for (const key of shown.chances) figures[key] = gained(key) > 0 ? 1 : (rest[key] ?? 0);
  for (const key of shown.means ?? []) figures[key] = gained(key) + (rest[key] ?? 0);
  return figures;
}

/** Remembers, for one count, what followed each key. */
export class Shortcuts {
  readonly #forks: Forks;
  readonly #rests = new Map<string, Visit["rest"]>();
  #visits: Visit[] = [];

  constructor(forks: Forks) {
    this.#forks = forks;
  }

  get isUsed(): boolean {
    return this.#rests.size > 0;
  }

  /** The odds of what follows, if they are known and the run can stop. */
  visit(keyOf: () => string, tallies: Figures): Figures | undefined {
    // As a fork with one branch, it is worked out once for all the runs that come this way.
    const visit = this.#forks.pick<Visit>(() => {
      const key = keyOf();
      const first = !this.#rests.has(key);
      if (first) this.#rests.set(key, {});
      const value = { rest: this.#rests.get(key)!, first, chance: this.#forks.chance, tallies: { ...tallies } };
      return [{ value, chance: 1 }];
    });
    if (!visit.first) return visit.rest;
    this.#visits.push(visit);
    return undefined;
  }

  /** Adds a finished run to each key that it was the first to pass. */
  record(shown: OddsShown, tallies: Figures, skipped: Figures | undefined): void {
    for (const { rest, chance, tallies: before } of this.#visits) {
      const figures = figuresOf(shown, tallies, skipped, before);
      for (const key in figures) rest[key] = (rest[key] ?? 0) + (figures[key]! * this.#forks.chance) / chance;
    }
    this.#visits = [];
  }
}
