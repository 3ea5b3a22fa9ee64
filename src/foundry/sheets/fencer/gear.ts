import type { Carry } from "../../../core/actor-stats.ts";
import { MONEY, QUANTITY } from "../../data/possession-model.ts";
import { change } from "../../documents/writes.ts";
import { dataOf } from "../../ui/controls.ts";
import { confirm } from "../../ui/dialog.ts";
import { t } from "../../words.ts";
import { openSheet } from "../common.ts";
import { readAmount } from "../editing.ts";
import { addHomeMade, possessionOf } from "../gear.ts";
import { moveItem } from "./hands.ts";
import { itemsView } from "./items.ts";
import { addTraining } from "./training.ts";
import type { FencerPart, FencerView } from "./view.ts";

function itemAt({ actor }: FencerView, control: HTMLElement): Item {
  return actor.items.get(dataOf(control, "item-id")!)!;
}

function context(view: FencerView): object {
  const shown = [...view.items, ...view.actor.items.filter(({ type }) => type === "possession")].map(possessionOf);
  const worth = shown.reduce((sum, { price, quantity }) => sum + (price || 0) * (quantity ?? 1), 0);
  return {
    arms: [itemsView(view, "weapon"), itemsView(view, "armor")],
    possessions: itemsView(view, "possession"),
    purse: view.model.purse,
    worth: worth > 0 && t("sheet.worth", { amount: worth.toLocaleString(game.i18n.lang) }),
  };
}

export const gear: FencerPart = {
  context,
  actions: {
    async lookUp({ actor, ruleset }) {
      const { openLookup } = await import("../../features/lookup/lookup-window.ts");
      await openLookup({ actor, ruleset: ruleset.id });
    },
    async addItem({ actor, ruleset }, { dataset: { type } }) {
      const system = type === "possession" || type === "skill" ? {} : { ruleset: ruleset.id };
      const data = { type: type!, name: t(`sheet.new.${type}`), system };
      await openSheet(await addHomeMade(actor, data));
    },
    editItem: (view, button) => openSheet(itemAt(view, button)),
    async deleteItem(view, button) {
      const item = itemAt(view, button);
      if (await confirm("sheet.delete", t("sheet.deleteText", { item: item.name }), t("sheet.delete")))
        await item.delete();
    },
    carry: (view, button) => moveItem(view, itemAt(view, button), button.dataset.place as Carry),
    addTraining: (view, button) => addTraining(view, itemAt(view, button)),
  },
  edits: {
    purse: ({ actor, model }, control) =>
      change(actor, { system: { purse: readAmount(control, MONEY, model.purse, t("sheet.purse")) } }),
    quantity(view, control) {
      const item = itemAt(view, control);
      const quantity = readAmount(control, QUANTITY, possessionOf(item).quantity, t("sheet.field.quantity"));
      return change(item, { system: { quantity } });
    },
  },
};
