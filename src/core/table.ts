import type { Fighter } from "./bout.ts";
import type { Dice } from "./dice.ts";
import type { Blow, Event } from "./events.ts";
import { inSituation, type Rating } from "./rating.ts";
import type { StuntDetails } from "./stunt-details.ts";
import type { Text } from "./text.ts";

/** One button. The same list serves the buttons, the validator and the NPC's menu. */
export interface Option {
  readonly id: string;
  readonly label: Text;
  readonly rating?: Rating;
  /** What it does or costs, in a few words. */
  readonly hint?: Text;
  /** The id of the item that teaches it. */
  readonly item?: string;
  /** Why it cannot be chosen. */
  readonly refusal?: Text;
  /** It needs a target. */
  readonly aimed?: boolean;
  /** Rarely wanted, so folded away behind the others. */
  readonly minor?: boolean;
  /** It always has a button in the main row. */
  readonly pinned?: boolean;
  /** It has no button of its own. Another window, a macro or a script chooses it. */
  readonly unlisted?: boolean;
  /** It does nothing, like declining or holding. It answers to the 0 key, and no timer ever picks it as a defence. */
  readonly passive?: boolean;
  readonly subOptions?: readonly SubOption[];
  readonly odds?: OddsShown;
}

/** Which of the chooser's tallies a button shows, counted up to the chooser's next real decision. */
export interface OddsShown {
  readonly chances: readonly string[];
  readonly means?: readonly string[];
  /** Those that follow from the chooser's own numbers alone, and so are shown even against a hidden foe. */
  readonly own?: readonly string[];
}

/** A lesser choice that goes with an option at no extra click: an attack's guard, a bid, a hit location. */
export interface SubOption {
  /** Options that share a sub-option's id share its setting. */
  readonly id: string;
  readonly label: Text;
  /** The first legal one is the default. */
  readonly options: readonly Option[];
  /** The actor keeps the setting from one question to the next. */
  readonly remembered?: boolean;
}

export interface Question<O extends Option = Option> {
  readonly kind: string;
  /**
   * An action waits for a click, or for NPC auto-play. A reaction is answered by standing orders where there are any.
   * An aside is a reaction that takes its first option after a short countdown, so that nobody waits on it.
   */
  readonly role: "action" | "reaction" | "aside";
  readonly fighter: Fighter;
  readonly options: readonly O[];
  prompt(): Text;
  /** Why an aimed option cannot go at this fighter. */
  targetRefusal?(option: O, target: Fighter): Text | undefined;
  /** Legal, but it can gain nothing. Nobody is asked for a reaction when only one option is left. */
  isFutile?(option: O): boolean;
  /** Where the target or a sub-option changes what a button should say. An aimed choice may lack its target. */
  preview?(choice: Choice<O>): Preview;
}

/** What a button says of a choice that is not made yet. */
export interface Preview {
  /** The one that will be rolled, with the modifier counted. */
  readonly rating?: Rating;
  readonly hint?: Text;
  /** What is given up, in two or three words. */
  readonly cost?: Text;
}

export interface Choice<O extends Option = Option> {
  readonly option: O;
  /** On a map, a passive action may have one too: the fighter walks towards it first. */
  readonly target?: Fighter;
  /** The GM lets this attack be made from where the fighter stands. */
  readonly anyReach?: boolean;
  /** By sub-option id. Read these with `chosenSetting`, which supplies the defaults. */
  readonly subOptions?: Readonly<Record<string, Option>>;
  /** A situational modifier to the option's rating. */
  readonly modifier?: number;
  readonly stunt?: StuntDetails<Fighter>;
}

export type ChoiceFor<Q extends Question> = Choice<Q["options"][number]>;

/**
 * All that a ruleset may ask of the world. A driver may stop a step by throwing and run it again from its start,
 * so rules are deterministic and catch nothing. Call the optional members as `table.tell?.(...)`: the argument is
 * then not even built in a simulation.
 */
export interface Table {
  /**
   * The total of the dice. `cuts`, in any order, promises that only the side of each cut matters (at or under it,
   * or over it), which saves the odds from trying every total.
   */
  roll(fighter: Fighter, purpose: string, dice: Dice, cuts?: readonly number[]): number;
  choose<Q extends Question>(question: Q): ChoiceFor<Q>;
  /** Everyone answers before anyone sees an answer. At most one question for each fighter. */
  chooseSecretly<Q extends Question>(questions: readonly Q[]): ChoiceFor<Q>[];
  /** Adds a line or a roll to the chat card. */
  tell?(event: Event): void;
  /** Reports a blow that landed. */
  land?(blow: Blow): void;
  /** Counts towards the odds on a fighter's buttons: a chance is that of a tally above 0. */
  tally?(fighter: Fighter, key: string, amount: number): void;
}

export function isLegal(option: Option): boolean {
  return option.refusal === undefined;
}

export function isListed(option: Option): boolean {
  return !option.unlisted;
}

/** The setting of one of the chosen option's sub-options. */
export function chosenSetting<D extends SubOption>(choice: Choice, subOption: D): D["options"][number] {
  return choice.subOptions?.[subOption.id] ?? subOption.options.find(isLegal)!;
}

export function previewOf(question: Question, choice: Choice): Preview {
  const { rating, hint } = choice.option;
  return { rating: rating && inSituation(rating, choice.modifier), hint, ...question.preview?.(choice) };
}

export function sensibleOptions(question: Question): Option[] {
  return question.options.filter((option) => isLegal(option) && !question.isFutile?.(option));
}
