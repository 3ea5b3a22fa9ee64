import { type Bout, type Fighter, fighterIn } from "./bout.ts";
import { LONGEST_LINE, type StuntDetails } from "./stunt-details.ts";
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
  readonly stunt?: StuntDetails;
}

export const LARGEST_MODIFIER = 20;

export function legalOption<O extends Option>(options: readonly O[], id: string): O {
  const option = options.find((candidate) => candidate.id === id);
  if (!option) throw new Refusal(say("refusal.noSuchMove", { move: id }));
  if (option.refusal) throw new Refusal(option.refusal);
  return option;
}

function stuntFrom(bout: Bout, { team }: Fighter, details: StuntDetails): StuntDetails<Fighter> {
  const line = details.line?.trim().replace(/\s+/g, " ") || undefined;
  if (line && line.length > LONGEST_LINE) throw new Refusal(say("stunt.refusal.line", { most: LONGEST_LINE }));
  const friend = fighterIn(bout, details.friend);
  if (details.friend !== undefined && friend?.team !== team) throw new Refusal(say("stunt.refusal.friend"));
  return { approach: details.approach, line, friend };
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
  const stunt = answer.stunt && stuntFrom(bout, question.fighter, answer.stunt);
  if (!option.aimed) {
    const towards = bout.map && option.passive ? fighterIn(bout, answer.target) : undefined;
    return towards ? { option, target: towards, subOptions, modifier } : { option, subOptions, modifier, stunt };
  }
  const target = fighterIn(bout, answer.target);
  if (!target) throw new Refusal(say("refusal.noTarget"));
  const refusal = question.targetRefusal?.(option, target);
  if (refusal) throw new Refusal(refusal);
  return { option, target, subOptions, modifier, anyReach, stunt };
}

export function toAnswer({ option, target, subOptions, modifier, anyReach, stunt }: Choice): Answer {
  const settings = Object.entries(subOptions ?? {}).map(([id, setting]): [string, string] => [id, setting.id]);
  return {
    option: option.id,
    ...(target && { target: target.id }),
    ...(settings.length > 0 && { dials: Object.fromEntries(settings) }),
    ...(modifier && { modifier }),
    ...(anyReach && { anyReach }),
    ...(stunt && { stunt: { ...stunt, friend: stunt.friend?.id } }),
  };
}
