import type { Gear } from "../../../core/actor-stats.ts";
import { gearOf } from "../../data/gear-model.ts";
import { packedDocuments } from "../../translated.ts";

/** The weapons that can be lent for a duel: the armoury's weapons that some ready fencer has in the main hand, and the world's own. */
export async function bladesFor(ruleset: string): Promise<Gear[]> {
  const [fencers, armoury] = await Promise.all([packedDocuments<Actor>("fencers"), packedDocuments<Item>("armoury")]);
  const weapons = (items: Iterable<Item>): Gear[] =>
    [...items].flatMap((item) =>
      item.type === "weapon" && gearOf(item).ruleset === ruleset ? gearOf(item).toGear() : [],
    );
  const held = fencers.flatMap(({ items }) => weapons(items)).filter(({ carry }) => carry === "main");
  const packed = weapons(armoury).filter((blade) => held.some((one) => one.identifier === blade.identifier));
  const own = weapons(game.items.filter((item) => item.visible));
  return [...packed, ...own].sort((a, b) => a.name.localeCompare(b.name));
}
