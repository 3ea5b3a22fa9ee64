import { type Answer, toAnswer, toChoice } from "./answer.ts";
import { type Bout, copyBout, type Fighter, defaultTarget } from "./bout.ts";
import type { Dice } from "./dice.ts";
import { type Branch, merged, type Picker, totalsOf } from "./forks.ts";
import type { Shortcuts } from "./odds-shortcuts.ts";
import { seeded } from "./random.ts";
import { changed, type Reply, type Step } from "./resume.ts";
import { isStanding, type Rules } from "./ruleset.ts";
import { plausibleTotals } from "./secret-rolls.ts";
import { isStunt } from "./stunts.ts";
import { type ChoiceFor, type Option, type Question, sensibleOptions, type Table } from "./table.ts";
import { Refusal } from "./text.ts";

/** A step that is waiting for an answer, as `resume` takes it. */
export interface Pending {
  readonly rules: Rules;
  readonly step: Step;
  readonly start: Bout;
  readonly replies: readonly Reply[];
}

/** One fighter's answer to it. */
export interface Click extends Pending {
  readonly chooser: string;
  readonly answer: Answer;
}

const NEXT_DECISION = new Error("The chooser has another decision to make");
/** Divides by 2 to 6, so that an even mix of that many answers comes out exactly. */
const STRATA = 60;

/** Something to take or leave, with nothing to weigh, such as tempo. It does not end the count. */
function isOffer({ role }: Question, options: readonly Option[]): boolean {
  if (role !== "reaction" || options.length !== 2) return false;
  return options.some(({ passive }) => passive) && options.every(({ odds }) => !odds);
}

/** Replays a step as far as the click, and from there lets a picker settle each roll and each unseen choice. */
export class OddsTable implements Table {
  readonly tallies: Record<string, number> = {};
  /** The option clicked. It stays undefined on a path where the replies or the answer do not fit. */
  clicked?: Option;
  /** The odds of the rest of the step, where a shortcut has skipped it. */
  skipped?: Readonly<Record<string, number>>;
  readonly #click: Click;
  readonly #bout: Bout;
  readonly #pickerFor: (fighter: Fighter) => Picker;
  readonly #shortcuts: Shortcuts | undefined;
  #used = 0;
  /** The click was the chooser's action, and no reaction. */
  #acts = false;

  constructor(click: Click, pickerFor: (fighter: Fighter) => Picker, shortcuts?: Shortcuts) {
    this.#shortcuts = shortcuts;
    this.#click = click;
    this.#bout = copyBout(click.start);
    this.#pickerFor = pickerFor;
  }

  /** Runs up to the chooser's next real decision. */
  play(): this {
    try {
      this.#click.step(this.#bout, this);
    } catch (error) {
      const misfit = error instanceof Refusal && !this.clicked;
      if (error !== NEXT_DECISION && !misfit) throw error;
    }
    return this;
  }

  roll(fighter: Fighter, purpose: string, dice: Dice, cuts?: readonly number[]): number {
    if (!this.clicked) {
      const reply = this.#recorded(fighter, purpose);
      if (!("total" in reply)) throw changed();
      if (!dice.secret) return reply.total;
      return this.#pickerFor(fighter).pick(() => plausibleTotals(this.#click, this.#used - 1, dice, cuts));
    }
    return this.#pickerFor(fighter).pick(() => totalsOf(dice, cuts));
  }

  choose<Q extends Question>(question: Q): ChoiceFor<Q> {
    return this.#answerAll([question], false)[0]!;
  }

  chooseSecretly<Q extends Question>(questions: readonly Q[]): ChoiceFor<Q>[] {
    return this.#answerAll(questions, true);
  }

  tally(fighter: Fighter, key: string, amount: number): void {
    if (this.clicked && fighter.id === this.#click.chooser) this.tallies[key] = (this.tallies[key] ?? 0) + amount;
  }

  shortcut(keyOf: () => string, actor?: Fighter): void {
    if (!this.clicked?.odds || (actor && !this.#isActionOf(actor))) return;
    if ((this.skipped = this.#shortcuts?.visit(keyOf, this.tallies))) throw NEXT_DECISION;
  }

  endCount(actor: Fighter): void {
    if (this.#shortcuts && this.#isActionOf(actor)) throw NEXT_DECISION;
  }

  #isActionOf({ id }: Fighter): boolean {
    return this.#acts && id === this.#click.chooser;
  }

  #answerAll<Q extends Question>(questions: readonly Q[], secret: boolean): ChoiceFor<Q>[] {
    const { replies, chooser, answer } = this.#click;
    if (!this.clicked && this.#used + questions.length <= replies.length) {
      return questions.map((question) => {
        const reply = this.#recorded(question.fighter, question.kind);
        if (!("answer" in reply)) throw changed();
        return toChoice(this.#bout, question, reply.answer);
      });
    }
    // Any replies still unused are secret answers to these very questions, and are never read.
    const own = questions.find(({ fighter }) => fighter.id === chooser);
    const click = this.clicked || !own ? undefined : toChoice(this.#bout, own, answer);
    this.clicked ??= click?.option;
    if (click) this.#acts = own!.role === "action";
    if (!this.clicked) throw changed();
    return questions.map((question) => {
      if (click && question === own) return click;
      const likely = this.#pickerFor(question.fighter).pick(() => this.#likelyAnswers(question, secret));
      if (!likely) throw NEXT_DECISION;
      return toChoice(this.#bout, question, likely);
    });
  }

  /** The answers that a later question may get. Null ends the count. */
  #likelyAnswers(question: Question, secret: boolean): Branch<Answer | null>[] {
    const { start, chooser } = this.#click;
    const sensible = sensibleOptions(question);
    if (question.role === "aside" || sensible.length === 1) return this.#evenMixOf(question, sensible.slice(0, 1));
    if (question.fighter.id === chooser && !isOffer(question, sensible)) return [{ value: null, chance: 1 }];
    const isFoe = question.fighter.team !== start.fighters.find(({ id }) => id === chooser)!.team;
    const likely = sensible.filter((option) => !option.minor && !isStunt(option));
    return secret && isFoe ? this.#evenMixOf(question, likely) : this.#plainAnswers(question);
  }

  #evenMixOf(question: Question, options: readonly Option[]): Branch<Answer>[] {
    const answers = options.flatMap((option): Answer[] => {
      if (!option.aimed) return [{ option: option.id }];
      const isOpen = (other: Fighter): boolean =>
        isStanding(this.#click.rules, other) && !question.targetRefusal?.(option, other);
      const target = defaultTarget(this.#bout, question.fighter, isOpen) ?? this.#bout.fighters.find(isOpen);
      return target ? [{ option: option.id, target: target.id }] : [];
    });
    if (answers.length === 0) return this.#plainAnswers(question);
    return answers.map((value) => ({ value, chance: 1 / answers.length }));
  }

  /** The plain policy's answers. If it is random, it is asked again across the whole range of its first number. */
  #plainAnswers(question: Question): Branch<Answer>[] {
    const answers: Answer[] = [];
    let draws: number;
    do {
      const stratum = answers.length;
      draws = 0;
      const random = (): number => (draws++ === 0 ? (stratum + 0.5) / STRATA : seeded(draws * STRATA + stratum)());
      answers.push(toAnswer(this.#click.rules.policies.plain.answer(question, this.#bout, random)));
    } while (draws > 0 && answers.length < STRATA);
    const branches = answers.map((value) => ({ value, chance: 1 / answers.length }));
    return branches.length > 1 ? merged(branches, JSON.stringify) : branches;
  }

  #recorded(fighter: Fighter, asked: string): Reply {
    const reply = this.#click.replies[this.#used++];
    if (reply?.fighter !== fighter.id || reply.asked !== asked) throw changed();
    return reply;
  }
}
