/** What the map adds to a question's buttons. */
import { toChoice } from "../../core/answer.ts";
import { fighterIn } from "../../core/bout.ts";
import { hasMapRules } from "../../core/map/plan.ts";
import { isLegal, type Option, type Question } from "../../core/table.ts";
import type { Fight } from "../../referee/fight.ts";
import { walkBefore } from "../../referee/moves.ts";
import { namesIn } from "../fight/fights.ts";
import { aimOf, targetsOf } from "../play/aim.ts";
import { draftAnswer } from "../play/choose.ts";
import { type WalkView, walkView } from "../play/walk-view.ts";
import { t } from "../words.ts";

/** For a click on this option, with the target and the selects as they stand. */
export function optionWalk(fight: Fight, question: Question, option: Option): WalkView | undefined {
  const { bout } = fight.progress!;
  if (!option.aimed || !hasMapRules(bout)) return undefined;
  const answer = draftAnswer(fight, question, option);
  const target = fighterIn(bout, answer.target);
  if (!target)
    return targetsOf(fight, question, option).some(({ walk }) => walk) ? undefined : walkView(fight, undefined);
  if (question.targetRefusal?.(option, target)) return undefined;
  return walkView(fight, walkBefore(fight, question, toChoice(bout, question, answer)));
}

/** A button that holds after walking towards the target, or the nearest foe, when that one is too far to attack. */
export function towardsView(fight: Fight, question: Question): { readonly id: string } | undefined {
  const { bout } = fight.progress!;
  const { map } = fight.loadedRuleset.rules;
  const { fighter, options, role } = question;
  const aimed = options.find((option) => option.aimed && isLegal(option));
  const hold = options.find((option) => option.passive && isLegal(option));
  if (!map || !hasMapRules(bout) || role !== "action" || !aimed || !hold) return undefined;
  const target = aimOf(fight, question, aimed) ?? targetsOf(fight, question, aimed)[0]?.foe;
  if (!target || map.approach(bout, fighter, { option: hold, target })) return undefined;
  const walk = walkView(fight, map.towards(bout, fighter, target));
  const view = {
    id: hold.id,
    towards: target.id,
    label: t("map.walk.towards", { name: namesIn(fight)(target.id) }),
    walk,
  };
  return walk && view;
}
