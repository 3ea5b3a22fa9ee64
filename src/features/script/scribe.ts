import type * as v from "valibot";
import { type Answer, toChoice } from "../../core/answer.ts";
import type { Bout, Fighter } from "../../core/bout.ts";
import type { Dice } from "../../core/dice.ts";
import type { Event } from "../../core/events.ts";
import { changed, type Reply } from "../../core/resume.ts";
import { type Choice, type ChoiceFor, chosenSetting, type Question, type Table } from "../../core/table.ts";
import { Refusal, say, type Text } from "../../core/text.ts";
import { DECLINE_TEMPO, TAKE_TEMPO } from "../../rulesets/tempo/questions.ts";
import type { Action, TempoFighter, Response, Tempo } from "../../rulesets/tempo/types.ts";
import { dieFor, type Step } from "./step.ts";

export type Written = v.InferInput<typeof Step>;

/** A record keeps only a roll's total, so these are faces that add up to it. */
function facesOf({ count }: Dice, total: number): number[] {
  return Array.from({ length: count }, (_, index) => Math.floor((total + index) / count));
}

/** Plays one recorded step on a script's bout, and writes it down as the script would have it. */
export class Scribe implements Table {
  step: Written = { by: "", do: "" };
  readonly events: Event[] = [];
  /** The action that was taken, if a script has no word for it. */
  unwritten?: Text;
  readonly #bout: Bout;
  readonly #replies: Reply[];
  readonly #asksTempo: ReadonlySet<string>;

  constructor(bout: Bout, replies: readonly Reply[], asksTempo: ReadonlySet<string>) {
    this.#asksTempo = asksTempo;
    this.#bout = bout;
    this.#replies = [...replies];
  }

  roll(fighter: Fighter, purpose: string, dice: Dice): number {
    const reply = this.#take(fighter, purpose);
    if (!reply || !("total" in reply)) throw changed();
    const shown = dice.sides === 20 ? reply.total : facesOf(dice, reply.total);
    this.step.rolls = { ...this.step.rolls, [dieFor(purpose)]: shown };
    return reply.total;
  }

  choose<Q extends Question>(question: Q): ChoiceFor<Q> {
    const reply = this.#take(question.fighter, question.kind);
    const choice = toChoice(this.#bout, question, reply && "answer" in reply ? reply.answer : this.#unasked(question));
    Object.assign(this.step, this.#fieldsFor(question as Question as Tempo["question"], choice));
    return choice;
  }

  chooseSecretly<Q extends Question>(questions: readonly Q[]): ChoiceFor<Q>[] {
    return questions.map((question) => this.choose(question));
  }

  tell(event: Event): void {
    this.events.push(event);
  }

  /** A script asks everyone about tempo, which most take unasked at the table. Once the terms are met, nobody is asked. */
  #unasked({ kind, fighter, options }: Question): Answer {
    if (kind === "tempo" && !this.#asksTempo.has(fighter.id)) return { option: TAKE_TEMPO.id };
    return { option: options.find(({ passive }) => passive)!.id };
  }

  #take({ id }: Fighter, asked: string): Reply | undefined {
    const index = this.#replies.findIndex((reply) => reply.fighter === id && reply.asked === asked);
    return index < 0 ? undefined : this.#replies.splice(index, 1)[0];
  }

  #fieldsFor(question: Tempo["question"], choice: Choice): Partial<Written> {
    if (question.kind === "action") {
      const fields = actionFields(question.fighter, choice as Choice<Action>);
      if (fields) return fields;
      this.unwritten = choice.option.label;
      throw new Refusal(say("refusal.noSuchMove", { move: choice.option.id }));
    }
    if (question.kind === "defence") return defenceFields(question.thrust.occasion, choice as Choice<Response>);
    const declined = [...(this.step.declineTempo ?? []), question.fighter.id];
    return choice.option === DECLINE_TEMPO ? { declineTempo: declined } : {};
  }
}

function actionFields({ id: by, state }: TempoFighter, choice: Choice<Action>): Partial<Written> | undefined {
  const action = choice.option;
  if (action.type === "hold" || action.type === "other") return { by, do: action.id };
  if (action.type === "attack")
    return { by, do: action.id, at: choice.target!.id, guard: chosenSetting(choice, action.guards).id };
  if (action.type === "escape" && action.from === "trap")
    return { by, do: "thrust", at: state.trap!.by, guard: chosenSetting(choice, action.guards).id };
  return undefined;
}

function defenceFields(occasion: string, choice: Choice<Response>): Partial<Written> {
  const { defence, riposte, counters } = choice.option;
  if (!defence) return {};
  if (occasion === "counter") return { counterDefense: defence.id };
  return {
    defense: defence.id,
    ...(riposte && { riposte: riposte.kind, counter: chosenSetting(choice, counters!).id }),
  };
}
