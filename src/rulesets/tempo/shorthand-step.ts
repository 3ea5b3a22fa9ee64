import * as v from "valibot";
import { type Answer, toChoice } from "../../core/answer.ts";
import { type Bout, copyBout, type Fighter } from "../../core/bout.ts";
import { D20, type Dice, formulaOf } from "../../core/dice.ts";
import type { Event } from "../../core/events.ts";
import type { Values } from "../../core/fields.ts";
import { isOver, type Rules } from "../../core/ruleset.ts";
import { Name, within } from "../../core/script-fields.ts";
import type { ChoiceFor, Question, Table } from "../../core/table.ts";
import { Refusal, say } from "../../core/text.ts";
import type { Tempo } from "./types.ts";
import { BASIC_ATTACKS, CLOSE_ATTACKS, PARRY, VOID } from "./basic-moves.ts";
import { NO_GUARD } from "./defences.ts";

export function die(sides: number): v.GenericSchema<number> {
  return within(1, sides, `a d${sides} shows a whole number from 1 to ${sides}`);
}

const d20 = v.optional(die(20));
const d6s = v.optional(v.array(die(6)));

const Step = v.strictObject({
  by: Name,
  do: Name,
  at: v.optional(Name),
  guard: v.optional(Name),
  defense: v.optional(Name),
  riposte: v.optional(v.picklist(["parry-riposte", "strike-parry", "stopping-blow"])),
  counter: v.optional(Name),
  counterDefense: v.optional(Name),
  declineTempo: v.optional(v.array(Name), []),
  rolls: v.optional(
    v.strictObject({ attack: d20, defense: d20, counter: d20, counterDefense: d20, damage: d6s, counterDamage: d6s }),
    {},
  ),
  title: v.optional(v.unknown()),
  why: v.optional(v.unknown()),
  expect: v.optional(v.unknown()),
});

type Step = v.InferOutput<typeof Step>;

type Die = keyof Step["rolls"];

/** Getting free is written as a thrust at the holder, who keeps hold with the `defense` roll. */
const DIE_FOR: Readonly<Record<string, Die>> = { escape: "attack", keep: "defense" };
const RATING_FOR: Partial<Record<Die, string>> = {
  attack: "ar",
  defense: "dr",
  counter: "counterAr",
  counterDefense: "counterDr",
};

function answerTo(question: Tempo["question"], step: Step): Answer {
  if (question.kind === "tempo") {
    return { option: step.declineTempo.includes(question.fighter.id) ? "decline-tempo" : "take-tempo" };
  }
  if (question.kind === "defence") {
    if (question.thrust.occasion === "counter") return { option: step.counterDefense ?? "decline" };
    if (!step.riposte) return { option: step.defense ?? "decline" };
    return { option: `${step.defense}+${step.riposte}`, dials: { counter: step.counter! } };
  }
  if (question.fighter.id !== step.by) throw new Refusal(say("refusal.notYourPhase"));
  const frees = step.do === "thrust" && step.at !== undefined && question.fighter.state.trap?.by === step.at;
  return { option: frees ? "escape-trap" : step.do, target: step.at, dials: { guard: step.guard! } };
}

/** Turns one step into an answer for each question that the rules ask, and rolls the dice that it gives. */
class StepTable implements Table {
  readonly ratings: Record<string, number> = {};
  readonly #bout: Bout;
  readonly #step: Step;
  #lastDie?: Die;

  constructor(bout: Bout, step: Step) {
    this.#bout = bout;
    this.#step = step;
  }

  roll(_fighter: Fighter, purpose: string, dice: Dice): number {
    if (purpose === "keep" && !this.#step.defense && !this.#step.rolls.defense) return this.#letGo();
    const name = (this.#lastDie = DIE_FOR[purpose] ?? (purpose as Die));
    const faces = [this.#step.rolls[name] ?? []].flat().slice(0, dice.count);
    if (faces.length < dice.count) {
      throw new Error(
        `field "rolls.${name}" ${faces.length > 0 ? "has too few dice" : "is missing"}: this step rolls ${formulaOf(dice)}`,
      );
    }
    return faces.reduce((sum, face) => sum + face, 0);
  }

  choose<Q extends Question>(question: Q): ChoiceFor<Q> {
    return toChoice(this.#bout, question, answerTo(question as Question as Tempo["question"], this.#step));
  }

  chooseSecretly<Q extends Question>(questions: readonly Q[]): ChoiceFor<Q>[] {
    return questions.map((question) => this.choose(question));
  }

  tell(event: Event): void {
    const name = this.#lastDie && RATING_FOR[this.#lastDie];
    if (event.type === "roll" && name && event.rating) this.ratings[name] = event.rating.total;
  }

  /** The rules never ask a holder whether to keep hold, so one who declines is given a roll that always fails. */
  #letGo(): number {
    this.#lastDie = undefined;
    return D20.sides;
  }
}

/**
 * Judges a step before any die is read. An attack roll of 0 and a 1 on everything else lead through every part
 * that a step can name: the defence succeeds above the attack, so any riposte's counter comes to be answered.
 */
class DryRunTable extends StepTable {
  constructor(bout: Bout, step: Step) {
    super(bout, { ...step, declineTempo: [] });
  }

  override roll(_fighter: Fighter, purpose: string, dice: Dice): number {
    return purpose === "attack" ? 0 : dice.count;
  }
}

function moveNames(items: readonly { readonly values: Values }[]): Set<string> {
  const taught = items.flatMap(
    ({ values }) => [values.attacks ?? [], values.defences ?? []].flat() as { identifier: string }[],
  );
  const moves = [...BASIC_ATTACKS, ...CLOSE_ATTACKS, PARRY, VOID, ...taught];
  return new Set(["hold", "other", NO_GUARD.id, ...moves.map(({ identifier }) => identifier)]);
}

/** A name that means nothing is a fault in the script. A move that is merely illegal is refused later. */
function readStep(source: unknown, fighters: ReadonlySet<string>, moves: ReadonlySet<string>): Step {
  const step = v.parse(Step, source);
  for (const field of ["by", "at", "declineTempo"] as const) {
    const unknown = [step[field] ?? []].flat().find((id) => !fighters.has(id));
    if (unknown) throw new Error(`field "${field}": no fighter is called "${unknown}"`);
  }
  for (const field of ["do", "guard", "defense", "counter", "counterDefense"] as const) {
    const move = step[field];
    if (move && !moves.has(move)) throw new Error(`field "${field}": no move is called "${move}"`);
  }
  const attacks = step.do !== "hold" && step.do !== "other";
  const needed = [
    ...(attacks ? (["at", "guard"] as const) : []),
    ...(step.riposte ? (["defense", "counter"] as const) : []),
  ];
  const missing = needed.find((field) => step[field] === undefined);
  if (missing) throw new Error(`field "${missing}" is missing`);
  return step;
}

export function stepper(
  rules: Rules,
  bout: Bout,
  items: readonly { readonly values: Values }[],
): (step: unknown) => object {
  const fighters = new Set(bout.fighters.map(({ id }) => id));
  const moves = moveNames(items);
  return (source) => {
    const step = readStep(source, fighters, moves);
    if (isOver(rules, bout)) throw new Refusal(say("refusal.over"));
    const copy = copyBout(bout);
    rules.step(copy, new DryRunTable(copy, step));
    const table = new StepTable(bout, step);
    rules.step(bout, table);
    return {
      round: bout.round,
      next: isOver(rules, bout) ? null : rules.next(bout)!.id,
      order: bout.fighters.map(({ id }) => id),
      hp: Object.fromEntries(bout.fighters.map(({ id, pools }) => [id, pools.hp!])),
      ...table.ratings,
    };
  };
}
