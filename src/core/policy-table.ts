import type { Bout, Fighter } from "./bout.ts";
import type { Dice } from "./dice.ts";
import { type Random, throwDice } from "./random.ts";
import type { Policy } from "./ruleset.ts";
import type { ChoiceFor, Question, Table } from "./table.ts";

/** A table with nobody at it: a generator rolls, and policies answer. */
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
