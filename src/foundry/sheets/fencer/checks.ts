import { type Check, fieldFor, rateCheck } from "../../../core/checks.ts";
import { termsOf } from "../../card/entry-view.ts";
import { isSkill, skillOf } from "../../data/skill-model.ts";
import { storedSystem } from "../../documents/writes.ts";
import { needsLine } from "../../features/checks/chance.ts";
import { checkOfSkill, skillItems } from "../../features/checks/known.ts";
import { clickCheck } from "../../features/checks/roll.ts";
import { dataOf } from "../../ui/controls.ts";
import { signed, t } from "../../words.ts";
import { addGear } from "../gear.ts";
import type { FencerPart, FencerView } from "./view.ts";

function prospectOf({ rules: { checks }, fighter }: FencerView, check: Check): object {
  const { rating } = rateCheck(checks, fighter, check);
  const needs = needsLine(checks, rating);
  return {
    rating: checks.test === "plus" ? signed(rating.total) : rating.total,
    hint: t("check.sheet.hint", { terms: termsOf(rating), needs }),
  };
}

/** The attributes and skills, each a button that rolls it. */
export function checksView(view: FencerView): object {
  const { actor, ruleset, rules } = view;
  const stored = storedSystem(actor)[ruleset.id] as Record<string, number>;
  const nameOf = (attribute: string): string => t(`${ruleset.id}.field.${fieldFor(rules.checks, attribute)}`);
  return {
    attributes: rules.checks.attributes.map((attribute) => ({
      attribute,
      name: nameOf(attribute),
      value: stored[attribute],
      ...prospectOf(view, { attribute }),
    })),
    skills: actor.items
      .filter(isSkill)
      .sort((a, b) => a.name.localeCompare(b.name))
      .map((item) => {
        const skill = skillOf(item);
        const source = `${nameOf(skill.attribute)} ${signed(skill.bonus)}`;
        return {
          ...skill,
          name: item.name,
          id: item.id,
          img: item.img,
          source,
          ...prospectOf(view, checkOfSkill(skill)),
        };
      }),
  };
}

/** The skills that the fencer could be given. */
export async function skillsOnOffer({ actor }: FencerView): Promise<object[]> {
  const known = new Set(actor.items.filter(isSkill).map((item) => skillOf(item).identifier));
  const items = actor.isOwner ? await skillItems() : [];
  return items
    .map((item) => ({ ...skillOf(item), name: item.name }))
    .filter(({ identifier }) => !known.has(identifier));
}

export const checks: Pick<FencerPart, "actions" | "edits"> = {
  actions: {
    async check(view, button, { shiftKey }) {
      const item = view.actor.items.get(dataOf(button, "item-id") ?? "");
      const plain = item ? checkOfSkill(skillOf(item)) : { attribute: button.dataset.attribute! };
      await clickCheck(view, view.actor, plain, shiftKey);
    },
  },
  edits: {
    async addSkill({ actor, ruleset }, control) {
      const { value } = control;
      control.value = "";
      const item = (await skillItems()).find((one) => skillOf(one).identifier === value);
      if (item) await addGear(actor, item, ruleset.id);
    },
  },
};
