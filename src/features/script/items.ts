import * as v from "valibot";
import { type ActorStats, type Carry, type Gear, GEAR_TYPES, type GearType } from "../../core/actor-stats.ts";
import { readValues } from "../../core/fields.ts";
import type { Ruleset } from "../../core/ruleset.ts";
import { Name } from "../../core/script-fields.ts";

export type CatalogueItem = Pick<Gear, "identifier" | "name" | "values"> & { readonly type: GearType };
export type CarriedItem = CatalogueItem & { readonly carry: Carry; readonly id?: string };

/** An actor as the pack sources and scripts describe one. */
export type ActorSource = Pick<ActorStats, "rank" | "values"> & { readonly items: readonly CarriedItem[] };

/** What a script can name: one ruleset's part of the compendia. */
export interface Catalogue {
  readonly items: readonly CatalogueItem[];
  readonly fencers?: readonly (ActorSource & { readonly identifier: string })[];
}

export const Data = v.record(v.string(), v.unknown());

const ChangedItem = v.strictObject({
  identifier: Name,
  data: v.optional(Data),
  /** With a type, the compendia need not have it. */
  type: v.optional(v.picklist(GEAR_TYPES)),
  name: v.optional(v.string()),
  id: v.optional(Name),
});

const ItemReference = v.lazy((input) => (typeof input === "string" ? Name : ChangedItem));
export type ItemReference = v.InferOutput<typeof ItemReference>;

/** A lone value or a list. Unlike a union, it reports the fault in the one that was meant. */
export function oneOrMore<I, O>(schema: v.GenericSchema<I, O>): v.GenericSchema<I | I[], O | O[]> {
  return v.lazy((input) => (Array.isArray(input) ? v.array(schema) : schema));
}

/** The fields that list an actor's items, in scripts and in the pack sources. */
export const ITEM_FIELDS = {
  main: v.optional(ItemReference),
  off: v.optional(ItemReference),
  worn: v.optional(oneOrMore(ItemReference)),
  carries: v.optional(oneOrMore(ItemReference)),
  knows: v.optional(oneOrMore(ItemReference)),
};

export type Slot = keyof typeof ITEM_FIELDS;
export type ItemLists = Partial<Record<Slot, ItemReference | ItemReference[]>>;

export const SLOTS: readonly { readonly slot: Slot; readonly carry: Carry; readonly types: readonly GearType[] }[] = [
  { slot: "main", carry: "main", types: ["weapon"] },
  { slot: "off", carry: "off", types: ["weapon", "armor"] },
  { slot: "worn", carry: "worn", types: ["armor"] },
  { slot: "carries", carry: "stowed", types: ["weapon", "armor"] },
  { slot: "knows", carry: "stowed", types: ["proficiency", "special"] },
];

export function findItem<T extends CatalogueItem>(
  items: readonly T[],
  identifier: string,
  types: readonly GearType[],
): T | undefined {
  return items.find((item) => item.identifier === identifier && types.includes(item.type));
}

/** Looks up each listed item and applies its changes. `path` goes before the name of a field that is wrong. */
export function readItems<T extends CatalogueItem>(
  { fields }: Ruleset,
  items: readonly T[],
  lists: ItemLists,
  path = "",
): (CarriedItem & Partial<T>)[] {
  return SLOTS.flatMap(({ slot, carry, types }) =>
    [lists[slot] ?? []].flat().map((reference, index) => {
      const field = `${path}${slot}${Array.isArray(lists[slot]) ? `.${index}` : ""}`;
      const { data, ...given } = typeof reference === "string" ? { identifier: reference } : reference;
      const found = findItem(items, given.identifier, given.type ? [given.type] : types);
      const type = given.type ?? found?.type;
      if (!type)
        throw new Error(`field "${field}": the compendia have no ${types.join(" or ")} called "${given.identifier}"`);
      const values = readValues(fields[type], { ...found?.values, ...data }, `${field}.data.`);
      return { name: given.identifier, ...found, ...given, type, carry, values } as CarriedItem & Partial<T>;
    }),
  );
}

/** Gives an id to each item that has none: its identifier and its place in the list, as in `dagger-1`. */
export function toStats({ rank, values, items }: ActorSource): ActorStats {
  const gear = (type: GearType): Gear[] =>
    items.flatMap(({ id, identifier, name, carry, ...item }, index) =>
      item.type === type ? [{ id: id ?? `${identifier}-${index}`, identifier, name, carry, values: item.values }] : [],
    );
  return {
    rank,
    values,
    weapon: gear("weapon"),
    armor: gear("armor"),
    proficiency: gear("proficiency"),
    special: gear("special"),
  };
}
