import { reasonOf, Refusal, say } from "../core/text.ts";
import type { Clock } from "./store.ts";
import { withTimeLimit } from "./time-limit.ts";

const TRIES = 3;

/** A write that has had no answer in this time is given up. */
const LONGEST_WAIT = 8000;

/** A write that the fight can go on without: a card, a status or a token's move. It is safe to make twice. */
export interface OptionalWrite {
  /** Once it has been skipped, a write with this key is not tried again. */
  readonly key: string;
  readonly kind: "card" | "status" | "move" | "show";
  readonly run: () => Promise<void>;
}

/** Tries each write a few times, then skips it and reports the real error. */
export class OptionalWrites {
  readonly #clock: Clock;
  readonly #report: (error: unknown) => void;
  readonly #skipped = new Set<string>();
  readonly #reported = new Set<string>();

  constructor(clock: Clock, report: (error: unknown) => void) {
    this.#clock = clock;
    this.#report = report;
  }

  /** Never rejects. */
  async make({ key, kind, run }: OptionalWrite): Promise<void> {
    if (this.#skipped.has(key)) return;
    try {
      await withTimeLimit(this.#clock, LONGEST_WAIT, tried(run), () => new Refusal(say("outbox.noAnswer")));
    } catch (error) {
      this.#skipped.add(key);
      const reason = say(`outbox.skipped.${kind}`, { error: reasonOf(error) });
      // One fault may hit every card of the evening, and the GM needs telling only once.
      if (this.#reported.has(JSON.stringify(reason))) return;
      this.#reported.add(JSON.stringify(reason));
      this.#report(Object.assign(new Refusal(reason), { cause: error }));
    }
  }
}

async function tried(run: OptionalWrite["run"], left = TRIES): Promise<void> {
  try {
    await run();
  } catch (error) {
    if (left === 1) throw error;
    await tried(run, left - 1);
  }
}
