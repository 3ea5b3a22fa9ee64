import { iconPath } from "../../system.ts";
import { t } from "../../words.ts";
import type { FencerPart, FencerView } from "./view.ts";

export function conditionViews({ ruleset, rules, fighter }: FencerView): object[] {
  return rules.conditions(fighter).map((id) => ({
    name: t(`${ruleset.id}.condition.${id}.name`),
    hint: t(`${ruleset.id}.condition.${id}.wayOut`),
    img: ruleset.conditions[id] && iconPath(ruleset.conditions[id]),
  }));
}

export const effects: FencerPart = { context: (view) => ({ conditions: conditionViews(view) }) };
