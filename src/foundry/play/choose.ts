import { type Answer, legalOption, toChoice } from "../../core/answer.ts";
import type { Option, Question } from "../../core/table.ts";
import { nameOf, Refusal, say } from "../../core/text.ts";
import type { Fight } from "../../referee/fight.ts";
import { momentOf } from "../../referee/ledger.ts";
import { reachRefusal } from "../../referee/moves.ts";
import { checkedAnswer } from "../../referee/checked-answer.ts";
import { controls } from "../../referee/store.ts";
import { request } from "../fight/connection.ts";
import { combatantOf, namesIn } from "../fight/fights.ts";
import { viewer } from "../fight/users.ts";
import { seal } from "../fight/sealed-answers.ts";
import { confirm } from "../ui/dialog.ts";
import { t, words } from "../words.ts";
import { aimOf, friendTargeted, pickTarget } from "./aim.ts";
import { type Chooser, settingsFor } from "./sub-options.ts";
import { askModifier, modifierFor } from "./modifier.ts";

export interface AnswerOverrides extends Omit<Answer, "option"> {
  /** Shift was held. */
  readonly askModifier?: boolean;
}

export function questionFor(fight: Fight, fighter: string): Question | undefined {
  const needed = fight.progress?.needed;
  return needed?.type === "roll" ? undefined : needed?.questions.find((question) => question.fighter.id === fighter);
}

export function chooserIn(fight: Fight, fighter: string): Chooser {
  return { actor: combatantOf(fight, fighter)?.actor, ruleset: fight.ledger.ruleset, fight, fighter };
}

/** What a plain click on an option would send. An aimed one lacks its target if this client has none in mind. */
export function draftAnswer(fight: Fight, question: Question, option: Option, overrides: AnswerOverrides = {}): Answer {
  return {
    option: option.id,
    target: option.aimed
      ? (overrides.target ?? aimOf(fight, question, option)?.id)
      : option.passive
        ? overrides.target
        : undefined,
    dials: { ...settingsFor(chooserIn(fight, question.fighter.id), option), ...overrides.dials },
    modifier: overrides.modifier ?? modifierFor(fight, question.fighter.id),
    stunt: overrides.stunt,
  };
}

async function send(fight: Fight, question: Question, optionId: string, overrides: AnswerOverrides): Promise<void> {
  const fighter = question.fighter.id;
  if (!controls(viewer(), fight.snapshots.get(fighter))) throw new Refusal(say("refusal.notYours"));
  const option = legalOption(question.options, optionId);
  if (option.id === "stunt" && !overrides.stunt) {
    const picked = await (await import("../features/stunts/picker.ts")).pickStunt(fight, question);
    return picked && send(fight, question, picked.option, { ...overrides, ...picked });
  }
  const draft = draftAnswer(fight, question, option, overrides);
  const friend = option.aimed && !draft.target && friendTargeted(fight, question);
  if (friend) throw new Refusal(say("map.refusal.friend", { name: nameOf(friend) }));
  const target = draft.target ?? (option.aimed ? await pickTarget(fight, question, option) : undefined);
  if (option.aimed && !target) return;
  const modifier = overrides.askModifier ? await askModifier() : draft.modifier;
  if (overrides.askModifier && modifier === undefined) return;
  const meant = { ...draft, target, modifier, anyReach: overrides.anyReach };
  const tooFar =
    game.user.isGM && !meant.anyReach && reachRefusal(fight, question, toChoice(fight.progress!.bout, question, meant));
  if (tooFar) {
    const text = t("map.override.text", { why: words(tooFar, namesIn(fight)) });
    if (!(meant.anyReach = await confirm("map.override.title", text, t("map.override.yes")))) return;
  }
  // The referee cannot check a sealed choice until it is opened, so it is checked here first.
  const answer = checkedAnswer(fight, viewer(), question, meant);
  if (fight.progress!.needed!.type === "sealed") await seal(fight, fighter, answer);
  else await request(fight.id, { type: "answer", moment: momentOf(fight.ledger), fighter, answer });
}

/** Answers a question as this client. A refusal's reason comes with its fighters named as this client knows them. */
export async function choose(
  fight: Fight,
  question: Question,
  optionId: string,
  overrides: AnswerOverrides = {},
): Promise<void> {
  try {
    await send(fight, question, optionId, overrides);
  } catch (error) {
    throw error instanceof Refusal ? new Refusal({ raw: words(error.reason, namesIn(fight)) }) : error;
  }
}
