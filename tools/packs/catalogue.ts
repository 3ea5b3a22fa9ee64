import type { Carry, ActorStats, GearType, Rank } from "../../src/core/actor-stats.ts";
import type { Values } from "../../src/core/fields.ts";
import { toStats } from "../../src/features/script/items.ts";

export { toStats };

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
  /** Of a weapon or armour, in crowns. */
  readonly price?: number;
  /** Of a proficiency or Special, in experience. */
  readonly cost?: number;
}

export type PackedSkill = Entry;

export interface PackedFencer extends Entry {
  readonly trained: readonly PackedSkill[];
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

export function packedFencer(shelf: Shelf, identifier: string): ActorStats {
  const found = shelf.fencers.find((fencer) => fencer.identifier === identifier);
  if (!found) throw new Error(`No packed fencer is called "${identifier}".`);
  return toStats(found);
}
