import { legalOption } from "../../core/answer.ts";
import { fighterIn } from "../../core/bout.ts";
import { checkNamedBy } from "../../core/checks.ts";
import type { Ruleset } from "../../core/ruleset.ts";
import { Refusal, say } from "../../core/text.ts";
import { campaignRulesOf } from "../../rulesets/campaign-rules.ts";
import { fencerOf } from "../data/fencer-model.ts";
import { paying } from "../features/between/experience.ts";
import { fighterFor } from "../fight/fights.ts";
import { loadWorldRuleset, worldRuleset } from "../settings.ts";
import { words } from "../words.ts";
import { choose, questionFor, type AnswerOverrides } from "./choose.ts";
import { askModifier } from "./modifier.ts";
import { boutAlone, practise } from "./practise.ts";
import { proposeFight } from "./propose.ts";
import { tokenOf } from "./token-of.ts";

/**
 * A click on a move, from a sheet, the hotbar or a macro. In a fight it answers the fighter's open question. Outside
 * one, an attack on a targeted token asks the GM for a fight, and anything else is rolled on its own.
 */
export async function useMove(
  actor: Actor,
  move: string,
  overrides: AnswerOverrides = {},
  ruleset?: Ruleset,
): Promise<void> {
  if (!actor.isOwner) throw new Refusal(say("refusal.notYours"));
  const name = checkNamedBy(move);
  if (name) return (await import("../features/checks/roll.ts")).useCheck(actor, name, overrides.askModifier);
  const part = await fighterFor(actor);
  if (part?.fight.progress && fighterIn(part.fight.start, part.fighter)) {
    const question = questionFor(part.fight, part.fighter);
    if (!question) throw new Refusal(say("refusal.notYourPhase"));
    return choose(part.fight, question, move, overrides);
  }
  const loadedRuleset = await loadWorldRuleset(ruleset ?? part?.fight.loadedRuleset.ruleset ?? worldRuleset());
  const bout = boutAlone(loadedRuleset, actor);
  const groups = loadedRuleset.rules.sheet(bout, bout.fighters[0]!).groups.filter(({ inFightOnly }) => !inFightOnly);
  const option = legalOption(
    groups.flatMap(({ options }) => options),
    move,
  );
  const targets = [...game.user.targets]
    .map(({ document }) => document)
    .filter((token) => token.actor && token !== tokenOf(actor));
  if (option.aimed && targets.length > 0 && !actor.pack) return proposeFight(actor, targets);
  const stats = fencerOf(actor).toStats(loadedRuleset.ruleset);
  const gain = (await campaignRulesOf(loadedRuleset.ruleset)).gains?.(stats).find(({ id }) => id === move);
  if (gain) {
    const roll = (): Promise<boolean> => practise(loadedRuleset, actor, { option }).then(() => true);
    await paying(actor, words(gain.label), gain.cost, roll);
    return;
  }
  const modifier = overrides.askModifier ? await askModifier() : (overrides.modifier ?? 0);
  if (modifier !== undefined) await practise(loadedRuleset, actor, { option, modifier });
}
