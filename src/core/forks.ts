import { type Dice, spreadOf } from "./dice.ts";

/** One way that something can go. */
export interface Branch<T> {
  readonly value: T;
  readonly chance: number;
}

/** Settles whatever is uncertain in one run. `list` may be skipped where the branches are already known. */
export interface Picker {
  pick<T>(list: () => readonly Branch<T>[]): T;
}

/** Leads a deterministic piece of code down each of its paths in turn, one run for each. */
export class Forks implements Picker {
  /** Of the path that this run has taken so far. */
  chance = 1;
  readonly #path: { readonly branches: readonly Branch<unknown>[]; taken: number }[] = [];
  #depth = 0;

  pick<T>(list: () => readonly Branch<T>[]): T {
    const fork = (this.#path[this.#depth++] ??= { branches: list(), taken: 0 });
    const branch = fork.branches[fork.taken]!;
    this.chance *= branch.chance;
    return branch.value as T;
  }

  /** Turns to the next path. False once all have been taken. */
  advance(): boolean {
    this.chance = 1;
    this.#depth = 0;
    for (let fork = this.#path.at(-1); fork; fork = this.#path.at(-1)) {
      if (++fork.taken < fork.branches.length) return true;
      this.#path.pop();
    }
    return false;
  }
}

/** Every total of the dice. With cuts, the highest total on each side of them stands for the rest. */
export function totalsOf(dice: Dice, cuts?: readonly number[]): Branch<number>[] {
  const spread = spreadOf(dice);
  const branches: Branch<number>[] = [];
  let chance = 0;
  for (let value = dice.count; value < spread.length; value++) {
    chance += spread[value]!;
    if (cuts && value < spread.length - 1 && !cuts.some((cut) => Math.floor(cut) === value)) continue;
    branches.push({ value, chance });
    chance = 0;
  }
  return branches;
}

/** Adds up the chances of branches that have the same key. */
export function merged<T>(branches: Iterable<Branch<T>>, keyOf: (value: T) => string): Branch<T>[] {
  const byKey = new Map<string, Branch<T>>();
  for (const { value, chance } of branches) {
    const key = keyOf(value);
    byKey.set(key, { value, chance: chance + (byKey.get(key)?.chance ?? 0) });
  }
  return [...byKey.values()];
}

/** What `run` returns on each of its paths. */
export function* pathsOf<T>(run: (picker: Picker) => T): Generator<Branch<T>> {
  const forks = new Forks();
  do {
    const value = run(forks);
    yield { value, chance: forks.chance };
  } while (forks.advance());
}
