import type { GearType } from "../../../core/actor-stats.ts";
import type { Values } from "../../../core/fields.ts";
import type { Ruleset } from "../../../core/ruleset.ts";
import { type Draft, npcGeneratorOf, type CarriedItem, type ItemCatalogue } from "../../../features/roster/draft.ts";
import { fencerOf } from "../../data/fencer-model.ts";
import { gearOf } from "../../data/gear-model.ts";
import { barOf, portrait, tokenForRank } from "../../documents/defaults.ts";
import { storedSystem } from "../../documents/writes.ts";
import { packedDocuments } from "../../translated.ts";

interface ItemData {
  readonly system: object;
}

export interface WorldCatalogue extends ItemCatalogue {
  /** Each available item's own data, by UUID. */
  readonly sources: ReadonlyMap<string | undefined, ItemData>;
}

function carriedItemOf(item: Item, ruleset: string): CarriedItem {
  const { identifier, key, carry } = gearOf(item).toGear();
  const values = storedSystem(item)[ruleset] as Values;
  return { type: item.type as GearType, identifier, name: item.name, key, carry, values, uuid: item.uuid };
}

/** The items are the Armoury compendium's, and then the world's own items. */
export async function catalogueFor(ruleset: Ruleset): Promise<WorldCatalogue> {
  const [npcGenerator, packed] = await Promise.all([npcGeneratorOf(ruleset), packedDocuments<Item.Stored>("armoury")]);
  const items = [...packed, ...game.items].filter((item) => gearOf(item).ruleset === ruleset.id);
  const sourceOf = (item: Item.Stored): ItemData =>
    (item.pack ? game.items.fromCompendium(item) : item.toObject()) as ItemData;
  return {
    ruleset,
    npcGenerator,
    available: items.map((item) => carriedItemOf(item, ruleset.id)),
    sources: new Map(items.map((item) => [item.uuid, sourceOf(item)])),
  };
}

/** What is stored, without what effects have done to it. */
export function draftOf(actor: Actor, { id, fields }: Ruleset): Draft {
  const block = storedSystem(actor)[id] as Values;
  const items = actor.items.filter((item) => gearOf(item).ruleset === id).sort((a, b) => a.sort - b.sort);
  return {
    name: actor.name,
    rank: fencerOf(actor).rank,
    values: Object.fromEntries(Object.keys(fields.fencer).map((name) => [name, block[name]])),
    items: items.map((item) => carriedItemOf(item, id)),
  };
}

/** Foundry leaves gaps between sort values, so that a drag can land between two. */
const SORT_GAP = 100_000;

export function itemData({ ruleset, sources }: WorldCatalogue, items: readonly CarriedItem[]): object[] {
  return items.map(({ uuid, carry, values }, index) => {
    const source = sources.get(uuid)!;
    const system = { ...source.system, carry, [ruleset.id]: values };
    return { ...source, _id: foundry.utils.randomID(), folder: null, sort: (index + 1) * SORT_GAP, system };
  });
}

export function actorData(catalogue: WorldCatalogue, draft: Draft, img = portrait(draft), token = {}): object {
  const { ruleset } = catalogue;
  const { name, rank, values } = draft;
  const { OWNER, HOVER } = CONST.TOKEN_DISPLAY_MODES;
  const look = { texture: { src: img }, bar1: { attribute: barOf(ruleset) }, displayBars: OWNER, displayName: HOVER };
  return {
    type: "fencer",
    name,
    img,
    system: { rank, [ruleset.id]: values },
    items: itemData(catalogue, draft.items),
    prototypeToken: { name, ...tokenForRank(rank), ...look, ...token },
  };
}
