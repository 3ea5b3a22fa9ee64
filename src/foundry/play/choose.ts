import { type Answer, legalOption } from "../../core/answer.ts";
import type { Option, Question } from "../../core/table.ts";
import { Refusal, say } from "../../core/text.ts";
import type { Fight } from "../../referee/fight.ts";
import { momentOf } from "../../referee/ledger.ts";
import { vetted } from "../../referee/responses.ts";
import { controls } from "../../referee/store.ts";
import { request } from "../fight/connection.ts";
import { combatantOf, namesIn } from "../fight/fights.ts";
import { viewer } from "../fight/habits.ts";
import { seal } from "../fight/letters.ts";
import { words } from "../words.ts";
import { aimOf, pickTarget } from "./aim.ts";
import { type Dialler, settingsFor } from "./dials.ts";
import { askModifier } from "./modifier.ts";

export interface Wishes extends Omit<Answer, "option"> {
  /** Shift was held. */
  readonly askModifier?: boolean;
}

export function questionFor(fight: Fight, fighter: string): Question | undefined {
  const want = fight.progress?.want;
  return want?.type === "roll" ? undefined : want?.questions.find((question) => question.fighter.id === fighter);
}

export function diallerIn(fight: Fight, fighter: string): Dialler {
  return { actor: combatantOf(fight, fighter)?.actor, ruleset: fight.ledger.ruleset, fight, fighter };
}

/** What a plain click on an option would send. An aimed one lacks its target if this seat has none in mind. */
export function draftAnswer(fight: Fight, question: Question, option: Option, wishes: Wishes = {}): Answer {
  return {
    option: option.id,
    target: option.aimed ? (wishes.target ?? aimOf(fight, question, option)?.id) : undefined,
    dials: { ...settingsFor(diallerIn(fight, question.fighter.id), option), ...wishes.dials },
    modifier: wishes.modifier,
  };
}

async function send(fight: Fight, question: Question, optionId: string, wishes: Wishes): Promise<void> {
  const fighter = question.fighter.id;
  if (!controls(viewer(), fight.entrants.get(fighter))) throw new Refusal(say("refusal.notYours"));
  const option = legalOption(question.options, optionId);
  const draft = draftAnswer(fight, question, option, wishes);
  const target = option.aimed ? (draft.target ?? (await pickTarget(fight, question, option))) : undefined;
  if (option.aimed && !target) return;
  const modifier = wishes.askModifier ? await askModifier() : draft.modifier;
  if (wishes.askModifier && modifier === undefined) return;
  // The referee cannot check a sealed choice until it is opened, so it is checked here first.
  const answer = vetted(fight, viewer(), question, { ...draft, target, modifier });
  if (fight.progress!.want!.type === "sealed") await seal(fight, fighter, answer);
  else await request(fight.id, { type: "answer", moment: momentOf(fight.ledger), fighter, answer });
}

/** Answers a question as this seat. A refusal's reason comes with its fighters named as this seat knows them. */
export async function choose(fight: Fight, question: Question, optionId: string, wishes: Wishes = {}): Promise<void> {
  try {
    await send(fight, question, optionId, wishes);
  } catch (error) {
    throw error instanceof Refusal ? new Refusal({ raw: words(error.reason, namesIn(fight)) }) : error;
  }
}
