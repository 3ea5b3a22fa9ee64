/*
 * The referee is the one writer of a fight, and runs in one tab of the active GM (leader-election.ts).
 *
 * Clients never change a fight. They send a request (requests.ts), and the referee:
 *   1. reads the fight from its documents (fight.ts), through a `Store` that hides Foundry (store.ts);
 *   2. checks the request, which is an answer to a question (responses.ts) or a command (commands.ts);
 *   3. runs the rules until they need a person again (play.ts, unprompted.ts);
 *   4. commits the result in one write, as the next revision of the ledger (ledger.ts, save-bout.ts);
 *   5. makes the writes to cards, actors and tokens that the ledger's outbox lists (outbox.ts).
 *
 * Steps 1 to 3 write nothing, and step 5 can be repeated. So a failed write or a change of GM is met by starting again.
 * Only the ledger and pools can hold a fight up: any other write is skipped after a few tries (optional-writes.ts).
 */
import type { Answer } from "../core/answer.ts";
import { newQueue } from "../core/queue.ts";
import { reasonOf, Refusal, say } from "../core/text.ts";
import { afterDrag } from "./after-drag.ts";
import { awaited } from "./awaited.ts";
import { runCommand, provoke } from "./commands.ts";
import { countdownIn } from "./countdown.ts";
import type { Fight } from "./fight.ts";
import { cardId } from "./hash.ts";
import { type Ledger, nextRevision } from "./ledger.ts";
import { OptionalWrites } from "./optional-writes.ts";
import { drain, pendingIn } from "./outbox.ts";
import type { Drag } from "./moves.ts";
import { advance, type Opened } from "./play.ts";
import { tell } from "./tell.ts";
import { readRequest, type RequestOf } from "./requests.ts";
import { delegate, revealedAnswer, respond, unseal, withoutSeal } from "./responses.ts";
import type { Clock, Sender, Store } from "./store.ts";
import { abandon } from "./undo.ts";
import { nextUnprompted } from "./unprompted.ts";

const RECENT = 32;
const LONGEST_QUEUE = 200;
const FIRST_RETRY = 500;
/** The GM is told of the fifth failure in a row. */
const REPORTED_RETRY = FIRST_RETRY * 2 ** 4;
const LONGEST_RETRY = 30_000;

/** The one writer of one combat. It remembers nothing that a new referee could not work out or be sent again. */
export class Referee {
  readonly #store: Store;
  readonly #clock: Clock;
  readonly #report: (error: unknown) => void;
  readonly #optionalWrites: OptionalWrites;
  readonly #inTurn = newQueue();
  #queued = 0;
  #waking = false;
  #retry = FIRST_RETRY;
  #retired = false;
  /** Opened secret choices, by fighter and seal. */
  readonly #revealed = new Map<string, Answer>();
  readonly #deleted = new Set<string>();
  #timer?: { readonly key: string; readonly stop: () => void };

  constructor(store: Store, clock: Clock, report: (error: unknown) => void) {
    this.#store = store;
    this.#clock = clock;
    this.#report = report;
    this.#optionalWrites = new OptionalWrites(clock, (error) => this.#retired || report(error));
  }

  /** Resolves once the request is carried out, and rejects with a Refusal if it is not going to be. */
  async handle(id: string, sender: Sender, body: unknown): Promise<void> {
    const request = readRequest(body);
    if (this.#queued >= LONGEST_QUEUE) throw new Refusal(say("refusal.busy"));
    await this.#run(async (fight) => {
      if (!fight) throw new Refusal(say("refusal.noCombat"));
      if (fight.ledger.recent.includes(id)) return undefined;
      if (request.type === "open") return this.#open(fight, sender, request);
      const ledger = { ...nextRevision(fight.ledger), recent: [...fight.ledger.recent.slice(1 - RECENT), id] };
      if ("revision" in request) return runCommand(fight, this.#store, ledger, sender, request);
      return this.#advance(fight, await respond(fight, this.#store, ledger, sender, request));
    });
  }

  /** Call after anything that may concern the fight: it finishes the outbox, and plays what plays by itself. */
  wake(): void {
    if (this.#waking) return;
    this.#waking = true;
    this.#runUnprompted(
      async (fight) => {
        const ledger = await nextUnprompted(fight, this.#store, this.#opened(fight.ledger));
        if (!ledger) this.#time(fight);
        return ledger;
      },
      () => (this.#waking = false),
    );
  }

  /** A person has moved a token. */
  moved(fighter: string, drag: Drag, by: Sender): void {
    this.#runUnprompted((fight) => {
      const { ledger, foes } = afterDrag(fight, fighter, drag, by.isGM);
      return ledger && provoke(fight, ledger, fighter, foes);
    });
  }

  /** The GM has edited these fighters, which counts at once, even if it cancels an exchange whose dice are rolled. */
  editedByGM(fighters: readonly string[]): void {
    this.#runUnprompted((fight) => {
      const { frozen = {} } = fight.ledger;
      if (!fight.isFrozen || !fighters.some((id) => id in frozen)) return undefined;
      const others = Object.entries(frozen).filter(([id]) => !fighters.includes(id));
      return { ...nextRevision(fight.ledger), frozen: Object.fromEntries(others) };
    });
  }

  /** Commits a revision that changes nothing, for the sake of what the store writes beside each ledger. */
  commitIf(isNeeded: (fight: Fight) => boolean): void {
    this.#runUnprompted((fight) => (isNeeded(fight) ? nextRevision(fight.ledger) : undefined));
  }

  /** Deleting an open exchange's card cancels the exchange. A finished one's must not be posted again. */
  cardDeleted(id: string): void {
    this.#deleted.add(id);
    this.#runUnprompted((fight) => {
      this.#deleted.delete(id);
      const ledger = nextRevision(fight.ledger);
      if (ledger.step.card !== id)
        return fight.ledger.outbox.cards.some((change) => change.id === id) ? ledger : undefined;
      const notice = cardId(fight.id, `${ledger.step.serial} deleted`);
      return abandon(tell(fight, ledger, notice, "cancelled", []), "cancelled");
    });
  }

  retire(): void {
    this.#retired = true;
    this.#timer?.stop();
  }

  #opened({ step }: Ledger): Opened {
    const answers = Object.entries(step.seals).map(
      ([fighter, seal]) => [fighter, this.#revealed.get(`${fighter} ${seal}`)] as const,
    );
    return new Map(answers.filter((entry): entry is [string, Answer] => entry[1] !== undefined));
  }

  async #advance(fight: Fight, ledger: Ledger): Promise<Ledger> {
    return (await advance(fight, this.#store, ledger, this.#opened(ledger))) ?? ledger;
  }

  async #open(fight: Fight, sender: Sender, request: RequestOf<"open">): Promise<Ledger | undefined> {
    const question = unseal(fight, sender, request);
    const ledger = nextRevision(fight.ledger);
    try {
      this.#revealed.set(
        `${request.fighter} ${ledger.step.seals[request.fighter]}`,
        revealedAnswer(fight, sender, question, request.secret),
      );
    } catch (error) {
      // The choice has become illegal since it was sealed, so its owner is asked again.
      await this.#store.commit(withoutSeal(ledger, request.fighter));
      throw error;
    }
    return advance(fight, this.#store, ledger, this.#opened(ledger));
  }

  /** Starts the countdown on a question, or on the reveal of sealed choices, if it has one. */
  #time(fight: Fight): void {
    const countdown = countdownIn(fight);
    const seconds = countdown ? this.#store.timeLimit(countdown.limit) : 0;
    const key = seconds > 0 ? countdown?.key : undefined;
    if (this.#timer?.key === key) return;
    this.#timer?.stop();
    this.#timer = key ? { key, stop: this.#clock.after(seconds * 1000, () => this.#timeUp(key)) } : undefined;
  }

  #timeUp(key: string): void {
    this.#timer = undefined;
    this.#runUnprompted((fight) => {
      if (countdownIn(fight)?.key !== key) return undefined;
      const late = awaited(fight);
      if (late.length === 0) {
        // A choice that is not revealed was lost with its browser, so its fighter is asked again.
        const opened = this.#opened(fight.ledger);
        const lost = Object.entries(fight.ledger.step.seals).filter(([id, seal]) => seal && !opened.has(id));
        return lost.length > 0 ? lost.map(([id]) => id).reduce(withoutSeal, nextRevision(fight.ledger)) : undefined;
      }
      return this.#advance(
        fight,
        late.reduce((ledger, one) => delegate(fight, this.#store, ledger, one), nextRevision(fight.ledger)),
      );
    });
  }

  #runUnprompted(
    change: (fight: Fight) => Promise<Ledger | undefined> | Ledger | undefined,
    onStart?: () => void,
  ): void {
    this.#run((fight) => fight && change(fight), onStart).catch(this.#report);
  }

  /** Reads the fight once its outbox has been written. */
  async #settled(): Promise<Fight | undefined> {
    let fight = await this.#store.read();
    // Fighters who share an actor overwrite each other, so each pass may settle only one of them.
    for (let before = Infinity; fight && !this.#retired;) {
      const { outbox } = fight.ledger;
      const cards = outbox.cards.filter(({ id }) => !this.#deleted.has(id));
      await drain({ ...fight, ledger: { ...fight.ledger, outbox: { ...outbox, cards } } }, this.#store, (write) =>
        this.#optionalWrites.make(write),
      );
      fight = await this.#store.read();
      const pending = fight ? pendingIn(fight) : [];
      if (pending.length === 0) return fight;
      // Core resolves quietly when a module's hook vetoes an update.
      if (pending.length >= before) throw new Error(`The changes to ${pending[0]!.name} were not saved`);
      before = pending.length;
    }
    return undefined;
  }

  #run(
    change: (fight: Fight | undefined) => Promise<Ledger | undefined> | Ledger | undefined,
    onStart?: () => void,
  ): Promise<void> {
    const work = async (): Promise<void> => {
      try {
        onStart?.();
        const ledger = await change(await this.#settled());
        if (ledger) {
          const stamp = Math.floor(this.#store.random() * 2 ** 48);
          await this.#store.commit({ ...ledger, outbox: { ...ledger.outbox, stamp } });
          if (Object.keys(ledger.step.seals).length === 0) this.#revealed.clear();
          await this.#settled();
          this.wake();
        }
        this.#retry = FIRST_RETRY;
      } catch (error) {
        if (!(error instanceof Refusal) && !this.#retired) {
          if (this.#retry === REPORTED_RETRY) this.#report(new Refusal(say("outbox.held", { error: reasonOf(error) })));
          this.#clock.after(this.#retry, () => this.wake());
          this.#retry = Math.min(LONGEST_RETRY, this.#retry * 2);
        }
        throw error;
      } finally {
        this.#queued -= 1;
      }
    };
    this.#queued += 1;
    return this.#inTurn(work);
  }
}
