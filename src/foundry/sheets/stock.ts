import { GEAR_TYPES } from "../../core/actor-stats.ts";
import type { Stock } from "../../core/sheet-rules.ts";
import { gearOf } from "../data/gear-model.ts";
import { packedDocuments } from "../translated.ts";

let packed: Promise<Item[]> | undefined;

/** The items that this user could pick: the actor's own, then the world's, then the Armoury's. */
export async function allInStock(actor?: Actor | null): Promise<Item[]> {
  packed ??= packedDocuments<Item>("armoury");
  return [...(actor?.items ?? []), ...game.items.filter(({ visible }) => visible), ...(await packed)];
}

export async function itemsInStock(ruleset: string, actor?: Actor | null): Promise<Item[]> {
  return (await allInStock(actor)).filter((item) => gearOf(item).ruleset === ruleset);
}

export function stockOf(items: readonly Item[]): Stock {
  const sorted = items.toSorted((a, b) => a.name.localeCompare(b.name));
  const ofType = (type: string): unknown => sorted.flatMap((item) => (item.type === type ? gearOf(item).toGear() : []));
  return Object.fromEntries(GEAR_TYPES.map((type) => [type, ofType(type)])) as Stock;
}
