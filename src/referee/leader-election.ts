import { newQueue } from "../core/queue.ts";
import { Refusal, say } from "../core/text.ts";
import { Referee } from "./referee.ts";
import type { Clock, Sender, Store } from "./store.ts";
import type { Message, SystemSocket } from "./socket.ts";

/** Time for the last referee's writes to land, and for a rival claim to arrive. */
const HANDOVER = 300;

/** Hears requests that belong to no combat yet, such as a challenge. */
export type RequestHandler = (id: string, sender: Sender, body: unknown) => Promise<void>;

export interface RefereeHost {
  /** Whether this tab's user is the active GM. */
  isEligible(): boolean;
  combats(): readonly string[];
  storeFor(combat: string): Store;
  readonly handlers: ReadonlyMap<string, RequestHandler>;
  report(error: unknown): void;
}

const DISMISSED = new Error("Another tab is the referee now");

/** Elects one of the active GM's tabs, and keeps a referee there for each combat. */
export class LeaderElection {
  readonly #systemSocket: SystemSocket;
  readonly #clock: Clock;
  readonly #host: RefereeHost;
  readonly #tab: string;
  readonly #handlerQueue = newQueue();
  #term = 0;
  /** Set while this tab holds the whistle. `open` comes a moment after the claim. */
  #tenure?: { readonly referees: Map<string, Referee>; readonly opening: Promise<void>; open: boolean };

  constructor(systemSocket: SystemSocket, clock: Clock, host: RefereeHost) {
    this.#systemSocket = systemSocket;
    this.#clock = clock;
    this.#host = host;
    this.#tab = systemSocket.newId();
    systemSocket.listen((message, sender) => this.#hear(message, sender));
  }

  get isHeld(): boolean {
    return this.#tenure?.open === true;
  }

  /** Call on load, and whenever the active GM may have changed. */
  review(): void {
    if (!this.#host.isEligible()) this.#stepDown();
    else if (!this.#tenure) this.#claim();
  }

  /** Call as the tab closes, so that another can take over at once. */
  leave(): void {
    if (!this.#tenure) return;
    this.#stepDown();
    this.#systemSocket.send({ type: "resign" });
  }

  /** Undefined on every tab but one. */
  refereeFor(combat: string): Referee | undefined {
    const tenure = this.#tenure;
    if (!tenure?.open || !this.#host.combats().includes(combat)) return undefined;
    let referee = tenure.referees.get(combat);
    if (!referee) {
      const report = (error: unknown): void => (error === DISMISSED ? undefined : this.#host.report(error));
      referee = new Referee(
        fenced(this.#host.storeFor(combat), () => this.#tenure === tenure),
        this.#clock,
        report,
      );
      tenure.referees.set(combat, referee);
    }
    return referee;
  }

  wakeAll(): void {
    for (const combat of this.#host.combats()) this.refereeFor(combat)?.wake();
  }

  #claim(): void {
    this.#term = Math.max(this.#term + 1, this.#clock.now());
    const opening = new Promise<void>((resolve) => this.#clock.after(HANDOVER, resolve)).then(() => {
      tenure.open = true;
      this.wakeAll();
    });
    const tenure = { referees: new Map<string, Referee>(), opening, open: false };
    this.#tenure = tenure;
    this.#systemSocket.send({ type: "claim", term: this.#term, tab: this.#tab });
  }

  #stepDown(): void {
    for (const referee of this.#tenure?.referees.values() ?? []) referee.retire();
    this.#tenure = undefined;
  }

  #hear(message: Message, sender: Sender): void {
    if (message.type === "claim" && message.tab !== this.#tab) {
      if (message.term > this.#term || (message.term === this.#term && message.tab > this.#tab)) {
        this.#term = message.term;
        this.#stepDown();
      } else if (this.#tenure) this.#systemSocket.send({ type: "claim", term: this.#term, tab: this.#tab });
    }
    if (message.type === "resign") this.#clock.after(0, () => this.review());
    if (message.type !== "request") return;
    // A request that had to be sent again means that the referee's tab may be gone.
    if (message.attempt > 1) this.review();
    void this.#serve(message, sender);
  }

  async #serve({ id, combat, body }: Extract<Message, { type: "request" }>, sender: Sender): Promise<void> {
    const tenure = this.#tenure;
    if (!tenure) return;
    await tenure.opening;
    try {
      const handler = this.#host.handlers.get(combat);
      const referee = this.refereeFor(combat);
      if (handler) await this.#handlerQueue(() => handler(id, sender, body));
      else if (referee) await referee.handle(id, sender, body);
      else throw new Refusal(say("refusal.noCombat"));
      if (this.#tenure === tenure) this.#systemSocket.send({ type: "reply", id });
    } catch (error) {
      if (this.#tenure !== tenure) return;
      // After a failed write there is no reply, so the request comes again.
      if (error instanceof Refusal) this.#systemSocket.send({ type: "reply", id, refusal: error.reason });
      else this.#host.report(error);
    }
  }
}

/** A store that stops writing the moment this tab loses the whistle. */
function fenced(store: Store, holds: () => boolean): Store {
  const guard =
    <A extends unknown[]>(write: (...args: A) => Promise<void>) =>
    (...args: A): Promise<void> =>
      holds() ? write(...args) : Promise.reject(DISMISSED);
  return {
    ...store,
    commit: guard(store.commit),
    applyPools: guard(store.applyPools),
    move: guard(store.move),
    setStatus: guard(store.setStatus),
    post: guard(store.post),
    close: guard(store.close),
  };
}
