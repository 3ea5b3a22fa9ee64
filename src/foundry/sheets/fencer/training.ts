import { gearOf } from "../../data/gear-model.ts";
import { t } from "../../words.ts";
import { addGear, addHomeMade } from "../gear.ts";
import { itemsInStock } from "../stock.ts";
import type { FencerView } from "./view.ts";

/** Gives, for any item, the identifiers of the proficiencies that it needs and the fencer lacks. */
export function missingTraining({ model, ruleset, sheetRules, npcGenerator }: FencerView): (item: Item) => string[] {
  const stats = model.toStats(ruleset);
  const named = Object.values(sheetRules.picks?.("weapon", { ...stats, weapon: [] }) ?? {}).flat();
  const own = named.filter(({ label }) => label.raw !== undefined).map(({ id }) => id);
  const known = new Set(["", ...own, ...stats.proficiency.map(({ identifier }) => identifier)]);
  return (item) =>
    item.type === "weapon" ? npcGenerator.trainingFor(gearOf(item).toGear().values).filter((id) => !known.has(id)) : [];
}

/** Adds what a weapon needs. A proficiency that is nowhere to be found is made, and named after the weapon. */
export async function addTraining(view: FencerView, weapon: Item): Promise<void> {
  const { actor, ruleset } = view;
  const stock = (await itemsInStock(ruleset.id)).filter(({ type }) => type === "proficiency");
  for (const identifier of missingTraining(view)(weapon)) {
    const found = stock.find((item) => gearOf(item).toGear().identifier === identifier);
    const name = t("sheet.trainingName", { item: weapon.name });
    const made = { type: "proficiency", name, system: { ruleset: ruleset.id, identifier } };
    await (found ? addGear(actor, found, ruleset.id) : addHomeMade(actor, made));
  }
}
