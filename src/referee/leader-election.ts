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

const NOT_LEADER = new Error("Another tab is the referee now");

/** Elects one of the active GM's tabs, and keeps a referee there for each combat. */
export class LeaderElection {
  readonly #systemSocket: SystemSocket;
  readonly #clock: Clock;
  readonly #host: RefereeHost;
  readonly #tab: string;
  readonly #handlerQueue = newQueue();
  #term = 0;
  /** Set while this tab is the leader. `open` comes a moment after the claim. */
  #leadership?: { readonly referees: Map<string, Referee>; readonly opening: Promise<void>; open: boolean };

  constructor(systemSocket: SystemSocket, clock: Clock, host: RefereeHost) {
    this.#systemSocket = systemSocket;
    this.#clock = clock;
    this.#host = host;
    this.#tab = systemSocket.newId();
    systemSocket.listen((message, sender) => this.#hear(message, sender));
  }

  get isHeld(): boolean {
    return this.#leadership?.open === true;
  }

  /** Call on load, and whenever the active GM may have changed. */
  review(): void {
    if (!this.#host.isEligible()) this.#stepDown();
    else if (!this.#leadership) this.#claim();
  }

  /** Call as the tab closes, so that another can take over at once. */
  leave(): void {
    if (!this.#leadership) return;
    this.#stepDown();
    this.#systemSocket.send({ type: "resign" });
  }

  /** Undefined on every tab but one. */
  refereeFor(combat: string): Referee | undefined {
    const leadership = this.#leadership;
    if (!leadership?.open || !this.#host.combats().includes(combat)) return undefined;
    let referee = leadership.referees.get(combat);
    if (!referee) {
      const report = (error: unknown): void => (error === NOT_LEADER ? undefined : this.#host.report(error));
      referee = new Referee(
        fenced(this.#host.storeFor(combat), () => this.#leadership === leadership),
        this.#clock,
        report,
      );
      leadership.referees.set(combat, referee);
    }
    return referee;
  }

  wakeAll(): void {
    for (const combat of this.#host.combats()) this.refereeFor(combat)?.wake();
  }

  #claim(): void {
    this.#term = Math.max(this.#term + 1, this.#clock.now());
    const opening = new Promise<void>((resolve) => this.#clock.after(HANDOVER, resolve)).then(() => {
      leadership.open = true;
      this.wakeAll();
    });
    const leadership = { referees: new Map<string, Referee>(), opening, open: false };
    this.#leadership = leadership;
    this.#systemSocket.send({ type: "claim", term: this.#term, tab: this.#tab });
  }

  #stepDown(): void {
    for (const referee of this.#leadership?.referees.values() ?? []) referee.retire();
    this.#leadership = undefined;
  }

  #hear(message: Message, sender: Sender): void {
    if (message.type === "claim" && message.tab !== this.#tab) {
      if (message.term > this.#term || (message.term === this.#term && message.tab > this.#tab)) {
        this.#term = message.term;
        this.#stepDown();
      } else if (this.#leadership) this.#systemSocket.send({ type: "claim", term: this.#term, tab: this.#tab });
    }
    if (message.type === "resign") this.#clock.after(0, () => this.review());
    if (message.type !== "request") return;
    // A request that had to be sent again means that the referee's tab may be gone.
    if (message.attempt > 1) this.review();
    void this.#serve(message, sender);
  }

  async #serve({ id, combat, body }: Extract<Message, { type: "request" }>, sender: Sender): Promise<void> {
    const leadership = this.#leadership;
    if (!leadership) return;
    await leadership.opening;
    try {
      const handler = this.#host.handlers.get(combat);
      const referee = this.refereeFor(combat);
      if (handler) await this.#handlerQueue(() => handler(id, sender, body));
      else if (referee) await referee.handle(id, sender, body);
      else throw new Refusal(say("refusal.noCombat"));
      if (this.#leadership === leadership) this.#systemSocket.send({ type: "reply", id });
    } catch (error) {
      if (this.#leadership !== leadership) return;
      // After a failed write there is no reply, so the request comes again.
      if (error instanceof Refusal) this.#systemSocket.send({ type: "reply", id, refusal: error.reason });
      else this.#host.report(error);
    }
  }
}

/** A store that stops writing the moment this tab stops being the leader. */
function fenced(store: Store, holds: () => boolean): Store {
  const guard =
    <A extends unknown[]>(write: (...args: A) => Promise<void>) =>
    (...args: A): Promise<void> =>
      holds() ? write(...args) : Promise.reject(NOT_LEADER);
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
