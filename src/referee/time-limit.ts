import type { Clock } from "./store.ts";

/** Rejects with `late()` if the work takes longer than this. The work itself goes on. */
export function withTimeLimit<T>(clock: Clock, milliseconds: number, work: T, late: () => Error): Promise<Awaited<T>> {
  let stop!: () => void;
  const timeUp = new Promise<never>((_, reject) => (stop = clock.after(milliseconds, () => reject(late()))));
  return Promise.race([work, timeUp]).finally(stop);
}
