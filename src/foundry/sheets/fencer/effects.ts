import { deleteEffect, editEffect, effectRows, toggleEffect } from "../../effects/documents.ts";
import { restFrom } from "../../effects/give.ts";
import { openEffects } from "../../features/effects/register.ts";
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

export const effects: FencerPart = {
  context: (view) => ({
    conditions: conditionViews(view),
    effects: effectRows(view.actor),
    canRest: view.fighter.effects?.some(({ lasts }) => lasts === "rest"),
  }),
  actions: {
    addEffect: ({ actor }) => openEffects([actor]),
    editEffect: ({ actor }, link) => editEffect(actor, link),
    deleteEffect: ({ actor }, button) => deleteEffect(actor, button),
    restEffects: ({ actor }) => restFrom(actor),
  },
  edits: { effect: ({ actor }, box) => toggleEffect(actor, box) },
};
