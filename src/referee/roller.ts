import type { Bout } from "../core/bout.ts";
import { type Dice, formulaOf } from "../core/dice.ts";
import { type NeededInput, type Progress, type Reply, resume, type Step, type Supplier } from "../core/resume.ts";
import { type Kept, keptReplies } from "./kept.ts";
import type { Throw } from "./ledger.ts";
import type { Store } from "./store.ts";

/** With more fighters than this, dice are rolled ahead. */
const CROWD = 64;

type Rolled = Awaited<ReturnType<Store["roll"]>>;

interface Played {
  readonly progress: Progress;
  /** Those that were given, and the new ones. */
  readonly replies: readonly Reply[];
  /** The new dice that are no secret. */
  readonly thrown: readonly Throw[];
}

interface Sources {
  readonly answer?: Supplier;
  readonly isRolledByHand?: (needed: NeededInput) => boolean;
  /** These come before any new die or answer. */
  readonly kept?: Kept;
}

/**
 * Runs steps with the host's dice. Those are asynchronous and the rules are not, so a step starts again after each roll.
 * In a crowd, where one step may roll a thousand times, each pause rolls as many of that formula as all before it.
 */
export class Roller {
  readonly #store: Store;
  readonly #rollsAhead: boolean;
  readonly #byFormula = new Map<string, { readonly spare: Rolled[]; readonly count: number }>();

  constructor(store: Store, { fighters }: Bout) {
    this.#store = store;
    this.#rollsAhead = fighters.length > CROWD;
  }

  /** Goes on until the step ends, or needs something that `answer` does not give or that a person rolls. */
  async run(
    step: Step,
    start: Bout,
    given: readonly Reply[],
    { answer, isRolledByHand, kept }: Sources = {},
  ): Promise<Played> {
    const replies = [...given];
    const thrown: Throw[] = [];
    const roll: Supplier = (needed) => {
      if (needed.type !== "roll" || isRolledByHand?.(needed)) return undefined;
      const rolled = this.#byFormula.get(formulaOf(needed.dice))?.spare.shift();
      if (rolled && !needed.dice.secret) thrown.push({ fighter: needed.fighter.id, record: rolled.record });
      return rolled && [{ fighter: needed.fighter.id, asked: needed.purpose, total: rolled.total }];
    };
    const supply: Supplier = (needed, bout, soFar) => {
      const more =
        (kept && keptReplies(kept, needed, bout, replies)) ??
        (needed.type === "roll" ? roll : answer)?.(needed, bout, soFar);
      replies.push(...(more ?? []));
      return more;
    };
    for (let { facts } = start; ;) {
      const progress = resume(step, facts ? { ...start, facts } : start, replies, supply);
      ({ facts } = progress.bout);
      const { needed } = progress;
      if (needed?.type !== "roll" || isRolledByHand?.(needed)) return { progress, replies, thrown };
      await this.#roll(needed.dice);
    }
  }

  async #roll(dice: Dice): Promise<void> {
    const formula = formulaOf(dice);
    const before = this.#byFormula.get(formula)?.count ?? 0;
    const length = this.#rollsAhead ? Math.max(1, before) : 1;
    const spare = await Promise.all(Array.from({ length }, () => this.#store.roll(dice)));
    this.#byFormula.set(formula, { spare, count: before + length });
  }
}
