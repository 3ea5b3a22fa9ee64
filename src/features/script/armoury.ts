import type { Carry, ActorStats, Gear, GearType } from "../../core/actor-stats.ts";

/** An item of the compendia. */
export type Stock = Pick<Gear, "identifier" | "name" | "values"> & { readonly type: GearType };
export type Carried = Stock & { readonly carry: Carry };

/** The items that a script can name. */
export interface Armoury {
  readonly items: readonly Stock[];
}

type Outfit = Pick<ActorStats, "rank" | "values"> & { readonly items: readonly Carried[] };

export function toStats({ rank, values, items }: Outfit): ActorStats {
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
