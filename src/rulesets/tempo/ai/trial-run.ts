import { copyBout, type Fighter } from "../../../core/bout.ts";
import type { Dice } from "../../../core/dice.ts";
import type { Choice, ChoiceFor, Question, Table } from "../../../core/table.ts";
import { sideOf, sidesOf, ENDLESS_HP } from "./pair.ts";
import { TAKE_TEMPO } from "../questions.ts";
import type { Tempo, TempoBout, RolledAttack } from "../types.ts";
import { decline } from "../responses.ts";

/** A table that tries one choice on a copy of a pair, and records what the rules do up to the next attack. */
export class TrialRun implements Table {
  readonly bout: TempoBout;
  /** The purposes of the dice that were rolled. */
  readonly rolled: string[] = [];
  wounded = false;
  /** The next attack, and the pair as it stood then. */
  next?: { readonly bout: TempoBout; readonly thrust: RolledAttack };
  #choice: Choice | undefined;
  readonly #totalOf: (purpose: string, dice: Dice, cuts?: readonly number[]) => number;

  constructor(
    pair: TempoBout,
    choice: Choice,
    totalOf: (purpose: string, dice: Dice, cuts?: readonly number[]) => number,
  ) {
    this.bout = copyBout(pair);
    this.#choice = { ...choice, target: choice.target && sidesOf(this.bout)[sideOf(choice.target)] };
    this.#totalOf = totalOf;
  }

  roll(_fighter: Fighter, purpose: string, dice: Dice, cuts?: readonly number[]): number {
    this.rolled.push(purpose);
    return this.#totalOf(purpose, dice, cuts);
  }

  choose<Q extends Question>(asked: Q): ChoiceFor<Q> {
    const question = asked as Question as Tempo["question"];
    const choice = this.#choice;
    this.#choice = undefined;
    if (choice) return choice;
    if (question.kind !== "defence") return { option: TAKE_TEMPO };
    this.next = { bout: copyBout(this.bout), thrust: question.thrust };
    return { option: decline(question) };
  }

  chooseSecretly<Q extends Question>(questions: readonly Q[]): ChoiceFor<Q>[] {
    return questions.map((question) => this.choose(question));
  }

  land(): void {
    if (!this.next) this.wounded = true;
    for (const { pools } of this.bout.fighters) pools.hp = ENDLESS_HP;
  }
}
