import { type Answer, toChoice } from "../../core/answer.ts";
import type { Bout, Fighter } from "../../core/bout.ts";
import { canShow, type Dice, formulaOf } from "../../core/dice.ts";
import type { Event } from "../../core/events.ts";
import { type ChoiceFor, isLegal, type Question, type Table } from "../../core/table.ts";
import type { ScriptAnswer, ScriptStep } from "./script.ts";

/** The step lacks an answer or a die that the rules ask for, or has a total that the dice cannot show. */
export class BadReply extends Error {}

export function toStoredAnswer({ do: option, at: target, dials = {}, modifier, stunt }: ScriptAnswer): Answer {
  const settings = Object.entries(dials).map(([id, setting]): [string, string] => [id, String(setting)]);
  return { option, target, dials: Object.fromEntries(settings), modifier, stunt };
}

function queues<T>(given: Record<string, T | T[]> = {}): Map<string, T[]> {
  return new Map(Object.entries(given).map(([key, value]) => [key, Array.isArray(value) ? [...value] : [value]]));
}

/** Answers and rolls from one step of a script. What the rules do not ask for is ignored. */
export class ScriptTable implements Table {
  /** By fighter, the rating of each of their answers. It stays null for one that has none or is never asked for. */
  readonly ratings: Map<string, (number | null)[]>;
  readonly events: Event[] = [];
  readonly warnings: string[] = [];
  readonly #bout: Bout;
  readonly #path: string;
  readonly #answers: Map<string, ScriptAnswer[]>;
  readonly #rolls: Map<string, number[]>;

  /** `path` goes before the name of a field that is wrong. */
  constructor(bout: Bout, { say, rolls }: Pick<ScriptStep, "say" | "rolls">, path = "") {
    this.#bout = bout;
    this.#path = path;
    this.#answers = queues(say);
    this.#rolls = queues(rolls);
    this.ratings = new Map([...this.#answers].map(([id, answers]) => [id, answers.map(() => null)]));
  }

  roll({ id }: Fighter, purpose: string, dice: Dice): number {
    const totals = this.#rolls.get(`${id}.${purpose}`);
    const total = totals?.shift();
    const field = `field "${this.#path}rolls.${id}.${purpose}"`;
    if (total === undefined)
      throw new BadReply(`${field} ${totals ? "has too few totals" : "is missing"}: ${id} rolls ${formulaOf(dice)}`);
    if (!canShow(dice, total)) throw new BadReply(`${field}: ${formulaOf(dice)} cannot show ${total}`);
    return total;
  }

  choose<Q extends Question>(question: Q): ChoiceFor<Q> {
    const { id } = question.fighter;
    const answers = this.#answers.get(id);
    const answer = answers?.shift();
    if (!answer) {
      const legal = question.options.filter(isLegal).map((option) => option.id);
      throw new BadReply(
        `field "say.${id}" ${answers ? "has too few answers" : "is missing"}: ` +
          `${id} is asked "${question.kind}", and may answer ${legal.join(", ")}`,
      );
    }
    const choice = toChoice(this.#bout, question, toStoredAnswer(answer));
    if (answer.dials) this.#warnOfDials(question, Object.keys(answer.dials));
    const ratings = this.ratings.get(id)!;
    ratings[ratings.length - answers!.length - 1] = choice.option.rating?.total ?? null;
    return choice;
  }

  chooseSecretly<Q extends Question>(questions: readonly Q[]): ChoiceFor<Q>[] {
    // An illegal answer is refused even if an earlier fighter's is missing.
    for (const question of questions) {
      const answer = this.#answers.get(question.fighter.id)?.[0];
      if (answer) toChoice(this.#bout, question, toStoredAnswer(answer));
    }
    return questions.map((question) => this.choose(question));
  }

  tell(event: Event): void {
    this.events.push(event);
  }

  /** A spare dial is no fault, since which are offered depends on the moment. But a misspelt one would pass unseen. */
  #warnOfDials({ fighter, options }: Question, given: readonly string[]): void {
    const offered = new Set(options.flatMap(({ subOptions = [] }) => subOptions.map(({ id }) => id)));
    for (const dial of given.filter((one) => !offered.has(one))) {
      const known = [...offered].join(", ") || "none";
      this.warnings.push(`field "say.${fighter.id}.dials.${dial}" is ignored. The dials here are: ${known}.`);
    }
  }
}
