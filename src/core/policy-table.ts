import { toChoice } from "./answer.ts";
import type { Bout, Fighter } from "./bout.ts";
import type { Dice } from "./dice.ts";
import { type Random, throwDice } from "./random.ts";
import type { Reply } from "./resume.ts";
import type { Policy } from "./ruleset.ts";
import type { ChoiceFor, Question, Table } from "./table.ts";

/** A table for simulations: a random generator rolls, and policies answer. */
export class PolicyTable implements Table {
  readonly #bout: Bout;
  readonly #policyOf: (fighter: Fighter) => Policy;
  readonly #random: Random;

  constructor(bout: Bout, policyOf: (fighter: Fighter) => Policy, random: Random) {
    this.#bout = bout;
    this.#policyOf = policyOf;
    this.#random = random;
  }

  roll(_fighter: Fighter, _purpose: string, dice: Dice): number {
    return throwDice(dice, this.#random);
  }

  choose<Q extends Question>(question: Q): ChoiceFor<Q> {
    return this.#policyOf(question.fighter).answer(question, this.#bout, this.#random);
  }

  chooseSecretly<Q extends Question>(questions: readonly Q[]): ChoiceFor<Q>[] {
    return questions.map((question) => this.choose(question));
  }
}

/** Gives the replies that a step has had so far, and leaves the rest to another table. They must fit the step. */
export class ResumedTable implements Table {
  readonly #bout: Bout;
  readonly #replies: readonly Reply[];
  readonly #rest: Table;
  #used = 0;

  constructor(bout: Bout, replies: readonly Reply[], rest: Table) {
    this.#bout = bout;
    this.#replies = replies;
    this.#rest = rest;
  }

  roll(fighter: Fighter, purpose: string, dice: Dice): number {
    const reply = this.#replies[this.#used++];
    return reply && "total" in reply ? reply.total : this.#rest.roll(fighter, purpose, dice);
  }

  choose<Q extends Question>(question: Q): ChoiceFor<Q> {
    const reply = this.#replies[this.#used++];
    return reply && "answer" in reply ? toChoice(this.#bout, question, reply.answer) : this.#rest.choose(question);
  }

  chooseSecretly<Q extends Question>(questions: readonly Q[]): ChoiceFor<Q>[] {
    return questions.map((question) => this.choose(question));
  }
}
