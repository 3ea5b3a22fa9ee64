import { iconPath } from "../../system.ts";
import { t } from "../../words.ts";
import { itemPiles } from "./module.ts";

const BELONGINGS = ["weapon", "armor", "possession"];

/** A blade that changes owner must not arrive in a hand that is already full. */
function stowed(item: { system?: { carry?: string } }): object {
  return item.system?.carry ? { ...item, system: { ...item.system, carry: "stowed" } } : item;
}

export function integrate(): void {
  const learned = Object.keys(CONFIG.Item.dataModels).filter(
    (type) => !BELONGINGS.includes(type) && !type.includes("."),
  );
  itemPiles()!.addSystemIntegration({
    // A higher one replaces what each world has saved, with the GM's changes.
    VERSION: "1.0.0",
    ACTOR_CLASS_TYPE: "fencer",
    ITEM_CLASS_LOOT_TYPE: "possession",
    ITEM_CLASS_WEAPON_TYPE: "weapon",
    ITEM_CLASS_EQUIPMENT_TYPE: "armor",
    ITEM_QUANTITY_ATTRIBUTE: "system.quantity",
    ITEM_PRICE_ATTRIBUTE: "system.price",
    ITEM_FILTERS: [{ path: "type", filters: learned.join() }],
    ITEM_SIMILARITIES: ["name", "type", "system.price", "system.description"],
    ITEM_TRANSFORMER: stowed,
    CURRENCY_DECIMAL_DIGITS: 0.01,
    CURRENCIES: [
      {
        type: "attribute",
        name: t("sheet.crowns"),
        img: iconPath("two-coins"),
        abbreviation: `{#} ${t("itemPiles.crowns")}`,
        data: { path: "system.purse" },
        primary: true,
        exchangeRate: 1,
      },
    ],
  });
}
