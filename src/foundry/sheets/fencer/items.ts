import { isBroken } from "../../../core/shared-fields.ts";
import { placesFor } from "../../../core/sheet-rules.ts";
import { repairOf } from "../../../features/between/recovery.ts";
import { gearOf } from "../../data/gear-model.ts";
import { t } from "../../words.ts";
import { descriptionOf, withoutLinks } from "../descriptions.ts";
import { bySort, possessionOf } from "../gear.ts";
import { placeOf } from "./hands.ts";
import { missingTraining } from "./training.ts";
import type { FencerView } from "./view.ts";

const PLACES = ["main", "off", "worn", "stowed"] as const;

/** The description's first paragraph as plain text, unless a secret comes before it. */
export function gistOf(description: string): string {
  const first = /^\s*<p>(.*?)<\/p>/s.exec(withoutLinks(description))?.[1];
  // A template's content is inert: it runs no script and loads no picture.
  return first ? Object.assign(document.createElement("template"), { innerHTML: first }).content.textContent : "";
}

function isDamaged({ campaign }: FencerView, item: Item): boolean {
  return item.type !== "possession" && repairOf(campaign, item.type, gearOf(item).toGear().values) !== undefined;
}

function gearView(view: FencerView, item: Item): object {
  const { values } = gearOf(item).toGear();
  if (isBroken({ values })) return { broken: true };
  const places = placesFor(view.sheetRules, item.type, values);
  if (places.length === 0) return {};
  const now = placeOf(view, item);
  const offered = PLACES.filter((id) => id === "stowed" || id === now || places.includes(id));
  return { places: offered.map((id) => ({ id, label: t(`sheet.carry.${id}`), chosen: id === now })) };
}

/** The fencer's items of one type, for the `tempo-items` partial. */
export function itemsView(view: FencerView, type: string): object {
  const isPossession = type === "possession";
  const items = bySort((isPossession ? view.actor.items.contents : view.items).filter((item) => item.type === type));
  const missing = missingTraining(view);
  const money = new Intl.NumberFormat(game.i18n.lang);
  return {
    type,
    label: t(`sheet.gear.${type}`),
    add: t(`sheet.new.${type}`),
    items: items.map((item) => {
      const { price, quantity } = possessionOf(item);
      return {
        id: item.id,
        name: item.name,
        img: item.img,
        gist: gistOf(descriptionOf(item)),
        price: price ? t("sheet.price", { amount: money.format(price) }) : "",
        mends: !view.fight && isDamaged(view, item),
        lacks: missing(item).length > 0,
        ...(isPossession ? { counted: true, quantity } : gearView(view, item)),
      };
    }),
  };
}
