import { type Answer, toChoice } from "./answer.ts";
import { type Bout, copyBout, type Fighter } from "./bout.ts";
import { canShow, type Dice } from "./dice.ts";
import type { Blow, Event } from "./events.ts";
import type { ChoiceFor, Question, Table } from "./table.ts";
import { Refusal, say } from "./text.ts";

/** One thing that the rules asked for and got. `asked` is the roll's purpose or the question's kind. */
export type Reply = { readonly fighter: string; readonly asked: string } & (
  { readonly total: number } | { readonly answer: Answer }
);

export type NeededInput =
  | { readonly type: "roll"; readonly fighter: Fighter; readonly purpose: string; readonly dice: Dice }
  | { readonly type: "choice" | "sealed"; readonly questions: readonly Question[] };

export interface Tally {
  readonly fighter: string;
  readonly key: string;
  readonly amount: number;
}

export interface Progress {
  /** The bout as far as the step has come. */
  readonly bout: Bout;
  readonly events: readonly Event[];
  readonly blows: readonly Blow[];
  readonly tallies: readonly Tally[];
  /** Undefined once the step is finished. */
  readonly needed?: NeededInput;
}

export type Step = (bout: Bout, table: Table) => void;

/** What a step has had and done up to now. */
export interface SoFar extends Pick<Progress, "events" | "blows" | "tallies"> {
  readonly replies: readonly Reply[];
}

/** Gives the replies for something that has none yet, or undefined to stop the step there. */
export type Supplier = (needed: NeededInput, bout: Bout, soFar: SoFar) => readonly Reply[] | undefined;

const PAUSE = new Error("The step is waiting for a reply");

class RecordedTable implements Table {
  readonly events: Event[] = [];
  readonly blows: Blow[] = [];
  readonly tallies: Tally[] = [];
  readonly replies: Reply[];
  needed?: NeededInput;
  readonly #bout: Bout;
  readonly #supplier?: Supplier;
  #used = 0;

  constructor(bout: Bout, replies: readonly Reply[], supplier?: Supplier) {
    this.#bout = bout;
    this.replies = [...replies];
    this.#supplier = supplier;
  }

  roll(fighter: Fighter, purpose: string, dice: Dice): number {
    const reply = this.#next({ type: "roll", fighter, purpose, dice }, fighter, purpose);
    if (!("total" in reply) || !canShow(dice, reply.total)) throw changed();
    return reply.total;
  }

  choose<Q extends Question>(question: Q): ChoiceFor<Q> {
    return this.#answer({ type: "choice", questions: [question] }, question);
  }

  chooseSecretly<Q extends Question>(questions: readonly Q[]): ChoiceFor<Q>[] {
    return questions.map((question) => this.#answer({ type: "sealed", questions }, question));
  }

  tell(event: Event): void {
    this.events.push(event);
  }

  land(blow: Blow): void {
    this.blows.push(blow);
  }

  tally(fighter: Fighter, key: string, amount: number): void {
    this.tallies.push({ fighter: fighter.id, key, amount });
  }

  #answer<Q extends Question>(needed: NeededInput, question: Q): ChoiceFor<Q> {
    const reply = this.#next(needed, question.fighter, question.kind);
    if (!("answer" in reply)) throw changed();
    return toChoice(this.#bout, question, reply.answer);
  }

  #next(needed: NeededInput, fighter: Fighter, asked: string): Reply {
    if (this.#used === this.replies.length) this.replies.push(...(this.#supplier?.(needed, this.#bout, this) ?? []));
    const reply = this.replies[this.#used++];
    if (!reply) {
      this.needed = needed;
      throw PAUSE;
    }
    if (reply.fighter !== fighter.id || reply.asked !== asked) throw changed();
    return reply;
  }
}

export function changed(): Refusal {
  return new Refusal(say("refusal.changed"));
}

/**
 * Runs a step from its start with the replies so far, and stops at the first thing that has none.
 * Throws a Refusal when the replies no longer fit, as after a weapon or a fighter is removed.
 */
export function resume(step: Step, start: Bout, replies: readonly Reply[], supplier?: Supplier): Progress {
  const bout = copyBout(start);
  const table = new RecordedTable(bout, replies, supplier);
  try {
    step(bout, table);
  } catch (error) {
    if (error !== PAUSE) throw error;
  }
  return { bout, events: table.events, blows: table.blows, tallies: table.tallies, needed: table.needed };
}
