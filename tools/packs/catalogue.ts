import type { Carry, Fencer, Gear, GearType, Rank } from "../../src/core/fencer.ts";
import type { Values } from "../../src/core/fields.ts";

interface Entry {
  readonly identifier: string;
  readonly name: string;
  /** Its name at game-icons.net. */
  readonly icon: string;
  /** Markdown. */
  readonly description: string;
  readonly values: Values;
}

export interface PackedItem extends Entry {
  readonly type: GearType;
}

export interface PackedFencer extends Entry {
  readonly rank: Rank;
  readonly items: readonly (PackedItem & { readonly carry: Carry })[];
}

/** What the compendia hold for one ruleset. */
export interface Shelf {
  readonly items: readonly PackedItem[];
  readonly fencers: readonly PackedFencer[];
}

/** By ruleset id. */
export type Catalogue = Readonly<Record<string, Shelf>>;

export function toFencer({ rank, values, items }: Pick<PackedFencer, "rank" | "values" | "items">): Fencer {
  const gear = (type: GearType): Gear[] =>
    items.flatMap(({ identifier, name, carry, ...item }, index) =>
      item.type === type ? [{ id: `${identifier}-${index}`, identifier, name, carry, values: item.values }] : [],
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

export function packedFencer(shelf: Shelf, identifier: string): Fencer {
  const found = shelf.fencers.find((fencer) => fencer.identifier === identifier);
  if (!found) throw new Error(`No packed fencer is called "${identifier}".`);
  return toFencer(found);
}
