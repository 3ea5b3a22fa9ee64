import { type Bout, fighterIn } from "./bout.ts";
import type { Choice, Option, Question } from "./table.ts";
import { Refusal, say } from "./text.ts";

/** A choice as it is sent and stored: ids only. */
export interface Answer {
  readonly option: string;
  readonly target?: string;
  readonly dials?: Readonly<Record<string, string>>;
  readonly modifier?: number;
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
  const dials: Record<string, Option> = {};
  for (const subOption of option.subOptions ?? []) {
    const setting = answer.dials?.[subOption.id];
    if (setting !== undefined) dials[subOption.id] = legalOption(subOption.options, setting);
  }
  if (!option.aimed) return { option, subOptions: dials, modifier: answer.modifier };
  const target = fighterIn(bout, answer.target);
  if (!target) throw new Refusal(say("refusal.noTarget"));
  const refusal = question.targetRefusal?.(option, target);
  if (refusal) throw new Refusal(refusal);
  return { option, target, subOptions: dials, modifier: answer.modifier };
}

export function toAnswer({ option, target, subOptions: dials, modifier }: Choice): Answer {
  const settings = Object.entries(dials ?? {}).map(([id, setting]): [string, string] => [id, setting.id]);
  return {
    option: option.id,
    ...(target && { target: target.id }),
    ...(settings.length > 0 && { dials: Object.fromEntries(settings) }),
    ...(modifier && { modifier }),
  };
}
