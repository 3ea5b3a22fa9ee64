import type { SystemSocket } from "./socket.ts";
import type { Clock } from "./store.ts";

/** How often a running tab calls `tick`. */
export const TICK = 1000;
/** A tab that stopped for less than this cannot have been replaced. */
export const LONGEST_PAUSE = 2500;
/** The wait for an echo, which never comes to a tab that is alone at the table. */
const ECHO = 1000;

/**
 * A tab that wakes from a freeze has old requests in its queue, ahead of the news that another tab took over. The socket
 * keeps its order, so once anyone has answered a new ping, the tab has heard all that it missed.
 */
export class FreezeWatch {
  readonly #systemSocket: SystemSocket;
  readonly #clock: Clock;
  readonly #tab: string;
  /** When this tab last knew that it had missed nothing. Undefined until the first tick. */
  #current?: number;
  #ping?: { readonly id: string; readonly done: Promise<void>; readonly end: () => void };

  constructor(systemSocket: SystemSocket, clock: Clock, tab: string) {
    this.#tab = tab;
    this.#systemSocket = systemSocket;
    this.#clock = clock;
    systemSocket.listen((message) => {
      if (message.type === "pong" && message.id === this.#ping?.id) this.#ping.end();
    });
  }

  get #isBehind(): boolean {
    return this.#current !== undefined && this.#clock.now() - this.#current > LONGEST_PAUSE;
  }

  tick(): void {
    if (!this.#isBehind) this.#current = this.#clock.now();
  }

  async caughtUp(): Promise<void> {
    while (this.#isBehind) await (this.#ping?.done ?? this.#sendPing());
  }

  #sendPing(): Promise<void> {
    const [id, sent] = [this.#systemSocket.newId(), this.#clock.now()];
    let resolve: () => void;
    const done = new Promise<void>((given) => (resolve = given));
    const end = (): void => {
      stop();
      this.#current = sent;
      this.#ping = undefined;
      resolve();
    };
    const stop = this.#clock.after(ECHO, end);
    this.#ping = { id, done, end };
    this.#systemSocket.send({ type: "ping", id, tab: this.#tab });
    return done;
  }
}
