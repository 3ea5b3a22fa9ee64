import { Refusal, say, type Text } from "../core/text.ts";
import type { Clock } from "./store.ts";
import type { SystemSocket } from "./socket.ts";

const RESEND_AFTER = 2000;
/** A second GM's tab has had time to take over by then. */
const WAITS_BEFORE_NOTICE = 4;
const QUICK_ATTEMPTS = 15;
const SLOW_RESEND_AFTER = 30_000;

interface PendingRequest {
  /** The combat and the body. */
  readonly contents: string;
  readonly answered: Promise<void>;
  readonly send: () => void;
  readonly end: (refusal?: Text) => void;
}

/**
 * Carries a client's requests to the referee, again and again until each is answered. It never gives one up: a frozen
 * tab still has its copies, and would carry out what the user had been told had failed.
 */
export class RequestSender {
  readonly #systemSocket: SystemSocket;
  readonly #clock: Clock;
  readonly #hasGM: () => boolean;
  readonly #onDelay?: () => void;
  readonly #pending = new Map<string, PendingRequest>();

  /** `onDelay` is called once for each request that has waited long. */
  constructor(systemSocket: SystemSocket, clock: Clock, hasGM: () => boolean, onDelay?: () => void) {
    this.#systemSocket = systemSocket;
    this.#clock = clock;
    this.#hasGM = hasGM;
    this.#onDelay = onDelay;
    systemSocket.listen((message) => {
      if (message.type === "reply") this.#pending.get(message.id)?.end(message.refusal);
      if (message.type === "claim") for (const pending of this.#pending.values()) pending.send();
    });
  }

  /** `combat` may also name a request handler. Rejects with a Refusal if the referee refuses, or if there is none. */
  send(combat: string, body: object): Promise<void> {
    const contents = JSON.stringify([combat, body]);
    // A second click on the same button would be refused as stale while the first one lands.
    const same = [...this.#pending.values()].find((pending) => pending.contents === contents);
    if (same) return same.answered;
    if (!this.#hasGM()) return Promise.reject(new Refusal(say("refusal.noGM")));
    const id = this.#systemSocket.newId();
    let settle: PendingRequest["end"];
    const answered = new Promise<void>((resolve, reject) => {
      settle = (refusal) => (refusal ? reject(new Refusal(refusal)) : resolve());
    });
    let [attempt, waits] = [0, 0];
    let stop: () => void;
    const again = (): void => {
      if (waits++ === WAITS_BEFORE_NOTICE) this.#onDelay?.();
      stop = this.#clock.after(attempt < QUICK_ATTEMPTS ? RESEND_AFTER : SLOW_RESEND_AFTER, again);
      if (this.#hasGM()) this.#systemSocket.send({ type: "request", id, combat, attempt: ++attempt, body });
    };
    this.#pending.set(id, {
      contents,
      answered,
      send: () => this.#systemSocket.send({ type: "request", id, combat, attempt: 1, body }),
      end: (refusal) => {
        stop();
        this.#pending.delete(id);
        settle(refusal);
      },
    });
    again();
    return answered;
  }
}
