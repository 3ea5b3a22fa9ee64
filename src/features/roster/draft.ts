import type { NpcGenerator } from "../../core/npc-generator.ts";
import { type Carry, type ActorStats, GEAR_TYPES, type GearType, type Rank } from "../../core/actor-stats.ts";
import type { Values } from "../../core/fields.ts";
import type { Ruleset } from "../../core/ruleset.ts";

export type ItemType = GearType | "skill";

/** An item that a new fencer can be given. */
export interface CatalogueItem<T extends ItemType = GearType> {
  readonly type: T;
  readonly identifier: string;
  readonly name: string;
  /** The language key of its name, if that is a shipped one. */
  readonly key?: string;
  readonly values: Values;
  /** Where its picture and description come from. */
  readonly uuid?: string;
}

export interface CarriedItem<T extends ItemType = GearType> extends CatalogueItem<T> {
  readonly carry: Carry;
}

/** A fencer under one ruleset, who is not an actor yet. */
export interface Draft {
  readonly name: string;
  readonly rank: Rank;
  readonly values: Values;
  readonly items: readonly CarriedItem[];
  readonly skills?: readonly CarriedItem<"skill">[];
  /** Those of the standing orders that are not the usual ones. */
  readonly orders?: Values;
}

/** All that is needed to make fencers for one ruleset. */
export interface ItemCatalogue {
  readonly ruleset: Ruleset;
  readonly npcGenerator: NpcGenerator;
  /** Of two items with one name and identifier, the earlier is used. */
  readonly available: readonly CatalogueItem[];
  readonly availableSkills?: readonly CatalogueItem<"skill">[];
}

export const HELD: readonly GearType[] = ["weapon", "armor"];
export const KNOWN: readonly GearType[] = ["proficiency", "special"];

const npcGenerators = import.meta.glob<NpcGenerator>("../../rulesets/*/npc-generator.ts", { import: "npcGenerator" });

export function npcGeneratorOf({ id }: Ruleset): Promise<NpcGenerator> {
  const load = npcGenerators[`../../rulesets/${id}/npc-generator.ts`];
  if (!load) throw new Error(`The ruleset "${id}" has no npc-generator.ts.`);
  return load();
}

export function toStats({ rank, values, items }: Draft): ActorStats {
  const numbered = items.map((item, index) => ({ ...item, id: String(index) }));
  const gear = GEAR_TYPES.map((type) => [type, numbered.filter((item) => item.type === type)]);
  return { rank, values, ...Object.fromEntries(gear) } as ActorStats;
}

/** The proficiencies that these weapons call for, and that are not among the items. */
export function missingTraining(
  { npcGenerator, available }: ItemCatalogue,
  weapons: readonly CarriedItem[],
  items = weapons,
): CarriedItem[] {
  const wanted = new Set(
    weapons.flatMap(({ type, values }) => (type === "weapon" ? npcGenerator.trainingFor(values) : [])),
  );
  return [...wanted].flatMap((identifier) => {
    const teaches = (item: CatalogueItem): boolean => item.type === "proficiency" && item.identifier === identifier;
    const found = items.some(teaches) ? undefined : available.find(teaches);
    return found ? [{ ...found, carry: "stowed" }] : [];
  });
}
