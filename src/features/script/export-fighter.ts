import { type ActorStats, type Gear, GEAR_TYPES, type GearType } from "../../core/actor-stats.ts";
import type { Fields, Values } from "../../core/fields.ts";
import type { Ruleset } from "../../core/ruleset.ts";
import { same } from "../../core/same.ts";
import { type Catalogue, findItem, type ItemReference, type Slot, SLOTS } from "./items.ts";
import type { ScriptFighter } from "./script.ts";

/** The values that differ from `usual`, or else from the fields' defaults. Undefined if none does. */
export function differences(fields: Fields, values: Values, usual?: Values): Record<string, unknown> | undefined {
  const changed = Object.entries(fields)
    .filter(([name, { initial }]) => name in values && !same(values[name], usual?.[name] ?? initial))
    .map(([name]) => [name, values[name]] as const);
  return changed.length > 0 ? Object.fromEntries(changed) : undefined;
}

function slotFor(type: GearType, { carry }: Gear): (typeof SLOTS)[number] {
  const fitting = SLOTS.filter(({ types }) => types.includes(type));
  return fitting.find((slot) => slot.carry === carry) ?? fitting.at(-1)!;
}

/**
 * An actor in a script's fields, with only what differs from the compendia.
 * `needsId` says whether a step names an item by its id, which must then be kept.
 */
export function sheetFields(
  { fields }: Ruleset,
  { items }: Catalogue,
  stats: ActorStats,
  needsId: (item: Gear) => boolean,
): Pick<ScriptFighter, "rank" | "data" | Slot> {
  const lists: Partial<Record<Slot, ItemReference[]>> = {};
  for (const type of GEAR_TYPES) {
    for (const item of stats[type]) {
      const { identifier, name } = item;
      const { slot, types } = slotFor(type, item);
      const original = findItem(items, identifier, [type]);
      const details = {
        id: needsId(item) ? item.id : undefined,
        ...(!(original && original === findItem(items, identifier, types)) && { type, name }),
        data: differences(fields[type], item.values, original?.values),
      };
      (lists[slot] ??= []).push(Object.values(details).some(Boolean) ? { identifier, ...details } : identifier);
    }
  }
  const { main: [main, ...alsoMain] = [], off: [off, ...alsoOff] = [], worn, knows } = lists;
  const carries = [...alsoMain, ...alsoOff, ...(lists.carries ?? [])];
  return {
    rank: stats.rank,
    data: differences(fields.fencer, stats.values) ?? {},
    main,
    off,
    worn: worn?.length === 1 ? worn[0] : worn,
    carries: carries.length > 0 ? carries : undefined,
    knows,
  };
}
