import { type ActorStats, type Gear, GEAR_TYPES, type GearType } from "../../../core/actor-stats.ts";
import type { Fields, Values } from "../../../core/fields.ts";
import type { Ruleset } from "../../../core/ruleset.ts";
import { same } from "../../../core/same.ts";
import { APPROACHES } from "../../../core/stunt-details.ts";
import { type Catalogue, findItem, type ItemReference, type Slot, SLOTS } from "../items.ts";
import type { ScriptSheet } from "../script.ts";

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

/** No other skill plays a part in a fight. */
function stuntSkills({ skills = [] }: ActorStats): ScriptSheet["skills"] {
  const used = skills.filter(({ identifier }) => APPROACHES.some((approach) => approach === identifier));
  if (used.length === 0) return undefined;
  return used.map(({ identifier, name, attribute, bonus }) => ({ identifier, name, attribute, bonus }));
}

/** An actor in a script's fields, with only what differs from the compendia. Items keep their ids. */
export function sheetFields({ fields }: Ruleset, { items }: Catalogue, stats: ActorStats): ScriptSheet {
  const lists: Partial<Record<Slot, ItemReference[]>> = {};
  for (const type of GEAR_TYPES) {
    for (const item of stats[type]) {
      const { identifier, id, name } = item;
      const { slot, types } = slotFor(type, item);
      const original = findItem(items, identifier, [type]);
      (lists[slot] ??= []).push({
        identifier,
        id,
        ...(!(original && original === findItem(items, identifier, types)) && { type, name }),
        data: differences(fields[type], item.values, original?.values),
      });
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
    skills: stuntSkills(stats),
  };
}

/** Without the ids of the items that `rest`, the JSON of the rest of the script, never names. */
export function withoutSpareIds<S extends ScriptSheet>(sheet: S, rest: string): S {
  const shortened = (reference: ItemReference): ItemReference => {
    if (typeof reference === "string" || rest.includes(reference.id!)) return reference;
    const { identifier, id: _id, ...details } = reference;
    return Object.values(details).some(Boolean) ? { identifier, ...details } : identifier;
  };
  const lists = SLOTS.map(({ slot }) => {
    const listed = sheet[slot];
    return [slot, Array.isArray(listed) ? listed.map(shortened) : listed && shortened(listed)] as const;
  });
  return { ...sheet, ...Object.fromEntries(lists) };
}
