import { Refusal, say, type Text } from "../core/text.ts";
import type { Clock } from "./store.ts";
import type { Wire } from "./wire.ts";

const RESEND_AFTER = 2000;
const MOST_ATTEMPTS = 15;

interface Errand {
  readonly send: () => void;
  readonly end: (refusal?: Text) => void;
}

/** Carries a seat's requests to the referee, again and again until each is answered. */
export class Messenger {
  readonly #wire: Wire;
  readonly #clock: Clock;
  readonly #hasGM: () => boolean;
  readonly #errands = new Map<string, Errand>();

  constructor(wire: Wire, clock: Clock, hasGM: () => boolean) {
    this.#wire = wire;
    this.#clock = clock;
    this.#hasGM = hasGM;
    wire.listen((message) => {
      if (message.type === "reply") this.#errands.get(message.id)?.end(message.refusal);
      if (message.type === "claim") for (const errand of this.#errands.values()) errand.send();
    });
  }

  /** `combat` may also name a desk. Rejects with a Refusal if the referee refuses, or if there is none. */
  send(combat: string, body: object): Promise<void> {
    if (!this.#hasGM()) return Promise.reject(new Refusal(say("refusal.noGM")));
    const id = this.#wire.newId();
    return new Promise((resolve, reject) => {
      let attempt = 0;
      let stop: () => void;
      const errand: Errand = {
        send: () => this.#wire.send({ type: "request", id, combat, attempt: 1, body }),
        end: (refusal) => {
          stop();
          this.#errands.delete(id);
          if (refusal) reject(new Refusal(refusal));
          else resolve();
        },
      };
      const again = (): void => {
        if (attempt >= MOST_ATTEMPTS) return errand.end(say("refusal.silent"));
        stop = this.#clock.after(RESEND_AFTER, again);
        // While the GM is away it only waits, however long that takes.
        if (this.#hasGM()) this.#wire.send({ type: "request", id, combat, attempt: ++attempt, body });
      };
      this.#errands.set(id, errand);
      again();
    });
  }
}
