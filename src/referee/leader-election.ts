import { newQueue } from "../core/queue.ts";
import { reasonOf, Refusal, say } from "../core/text.ts";
import { FreezeWatch, LONGEST_PAUSE } from "./freeze-watch.ts";
import type { Referee } from "./referee.ts";
import { RequestLog, type RequestRecord } from "./request-log.ts";
import type { Clock, Sender, Store } from "./store.ts";
import type { Message, SystemSocket } from "./socket.ts";

/** Time for the last referee's writes to land, and for a rival claim to arrive. */
const HANDOVER = 300;
/** How long a leader has to answer a ping. It notices any pause of its own that is this long. */
const SILENCE = LONGEST_PAUSE + 500;
const MOST_FAILURES = 3;

/** Hears requests that belong to no combat yet, such as a challenge. */
export type RequestHandler = (id: string, sender: Sender, body: unknown) => Promise<void>;

/** The code that only the leader runs, which no other tab need download. */
export interface Refereeing {
  readonly Referee: typeof Referee;
  storeFor(combat: string): Store;
}

export interface RefereeHost {
  /** Whether this tab's user is the active GM. */
  isEligible(): boolean;
  /** Whether it may stand in for the active GM. */
  isGM?(): boolean;
  combats(): readonly string[];
  load(): Promise<Refereeing>;
  readonly handlers: ReadonlyMap<string, RequestHandler>;
  report(error: unknown): void;
}

const NOT_LEADER = new Error("Another tab is the referee now");

interface Leadership {
  readonly referees: Map<string, Referee>;
  readonly opening: Promise<void>;
  /** It comes a moment after the claim, and opens the leadership. */
  refereeing?: Refereeing;
  /** This is not the active GM's tab, and leads because that one did not answer. */
  standsIn: boolean;
}

type RequestMessage = Extract<Message, { type: "request" }>;

/** Elects one of the active GM's tabs, or any GM's if that is frozen, and keeps a referee there for each combat. */
export class LeaderElection {
  readonly #systemSocket: SystemSocket;
  readonly #clock: Clock;
  readonly #host: RefereeHost;
  readonly #tab: string;
  readonly #handlerQueue = newQueue();
  readonly #freezeWatch: FreezeWatch;
  readonly #requests = new RequestLog();
  #term = 0;
  /** Set while this tab is the leader. */
  #leadership?: Leadership;
  /** Set while this tab waits for a sign of life from the leader. It calls the takeover off. */
  #stopWaiting?: () => void;

  constructor(systemSocket: SystemSocket, clock: Clock, host: RefereeHost) {
    this.#systemSocket = systemSocket;
    this.#clock = clock;
    this.#host = host;
    this.#tab = systemSocket.newId();
    this.#freezeWatch = new FreezeWatch(systemSocket, clock, this.#tab);
    systemSocket.listen((message, sender) => this.#hear(message, sender));
  }

  get isHeld(): boolean {
    return this.#leadership?.refereeing !== undefined;
  }

  /** Call on load, and whenever the active GM may have changed. */
  review(): void {
    if (!this.#host.isEligible()) {
      if (!this.#leadership?.standsIn) this.#stepDown();
    } else if (this.#leadership) this.#leadership.standsIn = false;
    else this.#claim();
  }

  /** Call every `TICK`, so that this tab can tell when it has been frozen. */
  tick(): void {
    this.#freezeWatch.tick();
    if (this.#leadership) void this.#freezeWatch.caughtUp();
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
    if (!leadership?.refereeing || !this.#host.combats().includes(combat)) return undefined;
    let referee = leadership.referees.get(combat);
    if (!referee) {
      const report = (error: unknown): void => (error === NOT_LEADER ? undefined : this.#host.report(error));
      referee = new leadership.refereeing.Referee(
        whileLeader(leadership.refereeing.storeFor(combat), () => this.#stillHolds(leadership)),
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
    const handover = new Promise<void>((resolve) => this.#clock.after(HANDOVER, resolve));
    const opening = Promise.all([this.#host.load(), handover]).then(
      ([refereeing]) => {
        leadership.refereeing = refereeing;
        this.wakeAll();
      },
      (error: unknown) => {
        // The next request that goes unanswered starts another election.
        if (this.#leadership === leadership) this.#stepDown();
        this.#host.report(new Refusal(say("refusal.failed", { reason: reasonOf(error) })));
      },
    );
    const leadership: Leadership = { referees: new Map(), opening, standsIn: !this.#host.isEligible() };
    this.#leadership = leadership;
    this.#systemSocket.send({ type: "claim", term: this.#term, tab: this.#tab });
  }

  #stepDown(): void {
    for (const referee of this.#leadership?.referees.values() ?? []) referee.retire();
    this.#leadership = undefined;
  }

  async #stillHolds(leadership: Leadership): Promise<boolean> {
    await this.#freezeWatch.caughtUp();
    return this.#leadership === leadership;
  }

  #hear(message: Message, sender: Sender): void {
    const { type } = message;
    if (type === "claim" || type === "reply" || (type === "pong" && message.leads && sender.isGM)) {
      this.#stopWaiting?.();
      this.#stopWaiting = undefined;
    }
    if (type === "claim" && message.tab !== this.#tab) {
      if (message.term > this.#term || (message.term === this.#term && message.tab > this.#tab)) {
        this.#term = message.term;
        this.#stepDown();
      } else if (this.#leadership) this.#systemSocket.send({ type: "claim", term: this.#term, tab: this.#tab });
    }
    if (type === "ping" && message.tab !== this.#tab)
      this.#systemSocket.send({ type: "pong", id: message.id, leads: this.#leadership !== undefined });
    if (type === "resign") this.#clock.after(0, () => this.review());
    if (type !== "request") return;
    if (this.#leadership) void this.#serve(this.#leadership, message, sender);
    else if (message.attempt > 1) this.#checkLeader();
  }

  /** A request had to be sent again, so the leader's tab may be gone or frozen. */
  #checkLeader(): void {
    const mayLead = (): boolean => this.#host.isEligible() || this.#host.isGM?.() === true;
    if (this.#stopWaiting || !mayLead()) return;
    // The active GM's other tabs come first.
    this.#stopWaiting = this.#clock.after(this.#host.isEligible() ? SILENCE : SILENCE + HANDOVER, () => {
      this.#stopWaiting = undefined;
      if (!this.#leadership && mayLead()) this.#claim();
    });
    this.#systemSocket.send({ type: "ping", id: this.#systemSocket.newId(), tab: this.#tab });
  }

  async #serve(leadership: Leadership, message: RequestMessage, sender: Sender): Promise<void> {
    await leadership.opening;
    const record = this.#requests.recordOf(message.id);
    if (!(await this.#stillHolds(leadership)) || record.underWay) return;
    record.underWay = true;
    let answered = true;
    try {
      if (!record.refusal) await this.#carryOut(message, sender);
    } catch (error) {
      answered = this.#leadership === leadership && (await this.#settleFailure(message, record, error));
    }
    record.underWay = false;
    if (answered && (await this.#stillHolds(leadership)))
      this.#systemSocket.send({ type: "reply", id: message.id, refusal: record.refusal });
  }

  #carryOut({ id, combat, body }: RequestMessage, sender: Sender): Promise<void> {
    const handler = this.#host.handlers.get(combat);
    if (handler) return this.#handlerQueue(() => handler(id, sender, body));
    const referee = this.refereeFor(combat);
    if (!referee) throw new Refusal(say("refusal.noCombat"));
    return referee.handle(id, sender, body);
  }

  /** Whether the request is to be answered now. After a failed write it is not, and so it comes again a few times. */
  async #settleFailure({ id, combat }: RequestMessage, record: RequestRecord, error: unknown): Promise<boolean> {
    if (!(error instanceof Refusal)) {
      this.#host.report(error);
      if (++record.failures < MOST_FAILURES) return false;
    }
    const fight = await this.#leadership?.refereeing
      ?.storeFor(combat)
      .read()
      .catch(() => undefined);
    // What failed may have come after the commit.
    if (fight?.ledger.recent.includes(id)) return true;
    record.refusal = error instanceof Refusal ? error.reason : say("refusal.failed", { reason: reasonOf(error) });
    return true;
  }
}

/** A store that stops writing the moment this tab stops being the leader. */
function whileLeader(store: Store, holds: () => Promise<boolean>): Store {
  const guard =
    <A extends unknown[]>(write: (...args: A) => Promise<void>) =>
    async (...args: A): Promise<void> =>
      (await holds()) ? write(...args) : Promise.reject(NOT_LEADER);
  return {
    ...store,
    commit: guard(store.commit),
    applyPools: guard(store.applyPools),
    changeGear: guard(store.changeGear),
    changeEffects: guard(store.changeEffects),
    move: guard(store.move),
    setStatus: guard(store.setStatus),
    show: guard(store.show),
    post: guard(store.post),
    close: guard(store.close),
  };
}
