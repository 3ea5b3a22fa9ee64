import FlatQueue from "flatqueue";
import type { Footprint } from "./footprint.ts";

/** The cost of the shortest walk from any cell to some goals. It searches outward from them, only as far as it is asked. */
export class Distances {
  readonly #footprint: Footprint;
  readonly #costs: Float32Array;
  readonly #queue = new FlatQueue();

  constructor(footprint: Footprint, goals: readonly number[]) {
    const { columns, rows } = footprint.grid;
    this.#footprint = footprint;
    this.#costs = new Float32Array(columns * rows).fill(Infinity);
    for (const goal of goals) {
      this.#costs[goal] = 0;
      this.#queue.push(goal, 0);
    }
  }

  /** Infinity where there is no way. Past `limit` it stops looking, and gives some cost above that. */
  from(cell: number, limit = Infinity): number {
    const costs = this.#costs;
    const queue = this.#queue;
    const { grid } = this.#footprint;
    const { steps } = grid;
    while (queue.length > 0 && queue.peekValue()! < costs[cell]! && queue.peekValue()! <= limit) {
      const cost = queue.peekValue()!;
      const near = queue.pop()!;
      if (cost > costs[near]!) continue;
      for (let index = 0; index < steps.length; index++) {
        const step = steps[index]!;
        const far = near + step.offset;
        if (!(cost + step.cost < costs[far]!) || !grid.allows(near, step)) continue;
        // The steps go round the compass, so the way back is half a turn on.
        if ((this.#footprint.exitsFrom(far) & (1 << ((index + steps.length / 2) % steps.length))) === 0) continue;
        costs[far] = cost + step.cost;
        queue.push(far, cost + step.cost);
      }
    }
    return costs[cell]!;
  }
}
