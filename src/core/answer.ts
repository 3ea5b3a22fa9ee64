import { type Bout, fighterIn } from "./bout.ts";
import type { Choice, Option, Question } from "./table.ts";
import { Refusal, say } from "./text.ts";

/** A choice as it is sent and stored: ids only. */
export interface Answer {
  readonly option: string;
  readonly target?: string;
  /** The setting of each sub-option, by its id. Macros and scripts know it by this name. */
  readonly dials?: Readonly<Record<string, string>>;
  readonly modifier?: number;
  /** Only the GM may send this. See `Choice`. */
  readonly anyReach?: boolean;
}

export const LARGEST_MODIFIER = 20;

export function legalOption<O extends Option>(options: readonly O[], id: string): O {
  const option = options.find((candidate) => candidate.id === id);
  if (!option) throw new Refusal(say("refusal.noSuchMove", { move: id }));
  if (option.refusal) throw new Refusal(option.refusal);
  return option;
}

/** Throws a Refusal unless every part of the answer is legal. */
export function toChoice(bout: Bout, question: Question, answer: Answer): Choice {
  const option = legalOption(question.options, answer.option);
  const subOptions: Record<string, Option> = {};
  for (const subOption of option.subOptions ?? []) {
    const setting = answer.dials?.[subOption.id];
    if (setting !== undefined) subOptions[subOption.id] = legalOption(subOption.options, setting);
  }
  const { modifier, anyReach } = answer;
  if (!option.aimed) {
    const towards = bout.map && option.passive ? fighterIn(bout, answer.target) : undefined;
    return towards ? { option, target: towards, subOptions, modifier } : { option, subOptions, modifier };
  }
  const target = fighterIn(bout, answer.target);
  if (!target) throw new Refusal(say("refusal.noTarget"));
  const refusal = question.targetRefusal?.(option, target);
  if (refusal) throw new Refusal(refusal);
  return { option, target, subOptions, modifier, anyReach };
}

export function toAnswer({ option, target, subOptions, modifier, anyReach }: Choice): Answer {
  const settings = Object.entries(subOptions ?? {}).map(([id, setting]): [string, string] => [id, setting.id]);
  return {
    option: option.id,
    ...(target && { target: target.id }),
    ...(settings.length > 0 && { dials: Object.fromEntries(settings) }),
    ...(modifier && { modifier }),
    ...(anyReach && { anyReach }),
  };
}
