import type { ActorStats, Gear } from "./actor-stats.ts";
import { isBroken } from "./shared-fields.ts";

/** What a fight has done to one field of an item. It outlasts the fight: the referee writes it to the item. */
export interface GearChange {
  readonly item: string;
  readonly field: string;
  readonly from: number | boolean;
  readonly to: number | boolean;
}

interface Owner {
  gear?: readonly GearChange[];
}

function sameField(a: GearChange, b: GearChange): boolean {
  return a.item === b.item && a.field === b.field;
}

/** One list with the other's changes after its own. A field that is in both keeps its first `from`. */
export function withGearChanges(earlier: readonly GearChange[] = [], later: readonly GearChange[] = []): GearChange[] {
  return [
    ...earlier.filter((old) => !later.some((change) => sameField(old, change))),
    ...later.map((change) => ({ ...change, from: earlier.find((old) => sameField(old, change))?.from ?? change.from })),
  ];
}

/** What must be written to items to go from one list of changes to another, forwards or back. */
export function gearChangesBetween(
  before: readonly GearChange[] = [],
  after: readonly GearChange[] = [],
): GearChange[] {
  const undone = before.filter((old) => !after.some((change) => sameField(old, change)));
  const made = after.filter((change) => !before.some((old) => sameField(old, change) && old.to === change.to));
  return [...undone.map((old) => ({ ...old, to: old.from })), ...made];
}

/** A field of an item as it stands. The profile has it only as it was when the bout was read. */
export function gearValue<G extends Gear, F extends string & keyof G["values"]>(
  owner: Owner,
  item: G,
  field: F,
): G["values"][F] {
  const change = owner.gear?.find((one) => one.item === item.id && one.field === field);
  return (change?.to ?? item.values[field]) as G["values"][F];
}

export function changeGear<G extends Gear>(
  owner: Owner,
  item: G,
  field: string & keyof G["values"],
  to: GearChange["to"],
): void {
  const from = item.values[field] as GearChange["from"];
  owner.gear = withGearChanges(owner.gear, [{ item: item.id, field, from, to }]);
}

/** The ids of the weapons that are marked as broken. */
export function brokenWeaponsOf({ weapon }: ActorStats): string[] {
  return weapon.filter(isBroken).map(({ id }) => id);
}

/** A sheet as it was before these changes. */
export function statsBefore(stats: ActorStats, changes: readonly GearChange[] = []): ActorStats {
  const restored = (gear: Gear): Gear => {
    const own = changes.filter(({ item }) => item === gear.id).map(({ field, from }) => [field, from] as const);
    return { ...gear, values: { ...gear.values, ...Object.fromEntries(own) } };
  };
  return { ...stats, weapon: stats.weapon.map(restored), armor: stats.armor.map(restored) };
}

/** A sheet as these changes leave it. */
export function statsAfter(stats: ActorStats, changes: readonly GearChange[] = []): ActorStats {
  return statsBefore(
    stats,
    changes.map((change) => ({ ...change, from: change.to })),
  );
}
