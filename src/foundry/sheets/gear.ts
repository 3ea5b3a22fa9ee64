import { type Carry, GEAR_TYPES } from "../../core/actor-stats.ts";
import type { Ruleset } from "../../core/ruleset.ts";
import { gearOf } from "../data/gear-model.ts";
import { notify, t } from "../words.ts";

const CARRIES_FOR: Readonly<Record<string, readonly Carry[] | undefined>> = {
  weapon: ["main", "off", "stowed"],
  armor: ["worn", "off", "stowed"],
};

function itemsIn(actor: Actor, ruleset: string): Item[] {
  return actor.items.filter((item) => gearOf(item).ruleset === ruleset).sort((a, b) => a.sort - b.sort);
}

export function gearView(actor: Actor, { id: ruleset }: Ruleset): object[] {
  const items = itemsIn(actor, ruleset);
  return GEAR_TYPES.map((type) => ({
    type,
    label: t(`sheet.gear.${type}`),
    add: t(`sheet.new.${type}`),
    items: items
      .filter((item) => item.type === type)
      .map((item) => ({
        id: item.id,
        name: item.name,
        img: item.img,
        carries: CARRIES_FOR[type]?.map((id) => ({
          id,
          label: t(`sheet.carry.${id}`),
          selected: id === gearOf(item).carry,
        })),
      })),
  }));
}

/** A new item goes straight into use if there is a place for it: the one it was last used in, or else the first. */
function carryForNew(actor: Actor, item: Item): Carry {
  const { ruleset, carry: usual } = gearOf(item);
  const taken = new Set(itemsIn(actor, ruleset).map((owned) => gearOf(owned).carry));
  const places = usual === "stowed" ? (CARRIES_FOR[item.type]?.slice(0, item.type === "armor" ? 1 : 2) ?? []) : [usual];
  return places.find((place) => !taken.has(place)) ?? "stowed";
}

/** Gives the actor a copy. `inView` is the ruleset whose gear the user expects to see. */
export async function addGear(actor: Actor, item: Item, inView: string): Promise<Item.Implementation | undefined> {
  const data = (item.pack ? game.items.fromCompendium(item) : item.toObject()) as { system: object };
  const system = { ...data.system, carry: carryForNew(actor, item) };
  const [created] = await actor.createEmbeddedDocuments("Item", [{ ...data, system } as never]);
  const { ruleset } = gearOf(item);
  if (ruleset !== inView) notify("info", t("sheet.otherRuleset", { item: item.name, ruleset: t(`${ruleset}.name`) }));
  return created;
}

/** Whatever was in that place before is stowed. */
export async function carry(actor: Actor, item: Item, place: Carry): Promise<void> {
  const displaced =
    place === "stowed"
      ? []
      : itemsIn(actor, gearOf(item).ruleset).filter((other) => other !== item && gearOf(other).carry === place);
  const updates = [
    { _id: item.id, system: { carry: place } },
    ...displaced.map(({ id }) => ({ _id: id, system: { carry: "stowed" } })),
  ];
  await actor.updateEmbeddedDocuments("Item", updates as never[]);
}

export function handsView(actor: Actor, { id }: Ruleset): { main: string; off: string } {
  const held = (hand: Carry): string =>
    itemsIn(actor, id).find((item) => gearOf(item).carry === hand)?.name ?? t("sheet.emptyHand");
  return { main: held("main"), off: held("off") };
}
