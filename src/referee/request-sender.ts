import { Refusal, say, type Text } from "../core/text.ts";
import type { Clock } from "./store.ts";
import type { SystemSocket } from "./socket.ts";

const RESEND_AFTER = 2000;
const MOST_ATTEMPTS = 15;

interface PendingRequest {
  readonly send: () => void;
  readonly end: (refusal?: Text) => void;
}

/** Carries a client's requests to the referee, again and again until each is answered. */
export class RequestSender {
  readonly #systemSocket: SystemSocket;
  readonly #clock: Clock;
  readonly #hasGM: () => boolean;
  readonly #pending = new Map<string, PendingRequest>();

  constructor(systemSocket: SystemSocket, clock: Clock, hasGM: () => boolean) {
    this.#systemSocket = systemSocket;
    this.#clock = clock;
    this.#hasGM = hasGM;
    systemSocket.listen((message) => {
      if (message.type === "reply") this.#pending.get(message.id)?.end(message.refusal);
      if (message.type === "claim") for (const pending of this.#pending.values()) pending.send();
    });
  }

  /** `combat` may also name a request handler. Rejects with a Refusal if the referee refuses, or if there is none. */
  send(combat: string, body: object): Promise<void> {
    if (!this.#hasGM()) return Promise.reject(new Refusal(say("refusal.noGM")));
    const id = this.#systemSocket.newId();
    return new Promise((resolve, reject) => {
      let attempt = 0;
      let stop: () => void;
      const pending: PendingRequest = {
        send: () => this.#systemSocket.send({ type: "request", id, combat, attempt: 1, body }),
        end: (refusal) => {
          stop();
          this.#pending.delete(id);
          if (refusal) reject(new Refusal(refusal));
          else resolve();
        },
      };
      const again = (): void => {
        if (attempt >= MOST_ATTEMPTS) return pending.end(say("refusal.silent"));
        stop = this.#clock.after(RESEND_AFTER, again);
        // While the GM is away it only waits, however long that takes.
        if (this.#hasGM()) this.#systemSocket.send({ type: "request", id, combat, attempt: ++attempt, body });
      };
      this.#pending.set(id, pending);
      again();
    });
  }
}
