import type { Carry, Gear } from "./actor-stats.ts";
import { placesFor, type SheetRules } from "./sheet-rules.ts";

/** A weapon or armour that a fencer owns. */
export interface Carried extends Pick<Gear, "id" | "carry" | "values"> {
  readonly type: string;
}

/** The places that an item takes up. A shield that is stored as worn is on the arm all the same. */
function placesTaken(rules: SheetRules, { type, values }: Carried, carry: Carry): readonly Carry[] {
  if (carry === "stowed") return [];
  if (type === "armor") return placesFor(rules, type, values);
  return rules.needsBothHands?.(values) ? ["main", "off"] : [carry];
}

/** What must be stowed to make room for `item` in that place. */
export function displacedBy<C extends Carried>(rules: SheetRules, owned: readonly C[], item: C, place: Carry): C[] {
  const needed = placesTaken(rules, item, place);
  return owned.filter(
    (other) => other.id !== item.id && placesTaken(rules, other, other.carry).some((taken) => needed.includes(taken)),
  );
}

/**
 * Where a new item goes, by id, with anything that moves over for it. It takes its usual place if that is free, or is
 * held by something whose own usual place is free. A companion weapon also fills an empty main hand. Nothing is stowed.
 */
export function placeNew(rules: SheetRules, owned: readonly Carried[], item: Carried): Record<string, Carry> {
  const usualOf = ({ type, values }: Carried): Carry | undefined => placesFor(rules, type, values)[0];
  const usual = usualOf(item);
  if (!usual) return { [item.id]: "stowed" };
  const [holder, another] = displacedBy(rules, owned, item, usual);
  if (!holder) {
    const unarmed = !owned.some(({ carry }) => carry === "main");
    return { [item.id]: unarmed && placesFor(rules, item.type, item.values).includes("main") ? "main" : usual };
  }
  const home = usualOf(holder)!;
  const afterwards = [...owned, { ...item, carry: usual }];
  const movesOver = !another && displacedBy(rules, afterwards, holder, home).length === 0;
  return movesOver ? { [item.id]: usual, [holder.id]: home } : { [item.id]: "stowed" };
}
