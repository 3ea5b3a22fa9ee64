import type { GearType } from "../../../core/actor-stats.ts";
import type { Values } from "../../../core/fields.ts";
import type { Ruleset } from "../../../core/ruleset.ts";
import {
  type Draft,
  npcGeneratorOf,
  type CarriedItem,
  type ItemCatalogue,
  type ItemType,
} from "../../../features/roster/draft.ts";
import { fencerOf } from "../../data/fencer-model.ts";
import { gearOf } from "../../data/gear-model.ts";
import { isSkill, skillOf } from "../../data/skill-model.ts";
import { newToken, portrait } from "../../documents/defaults.ts";
import { copyOf, storedSystem } from "../../documents/writes.ts";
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

function skillItemOf(item: Item): CarriedItem<"skill"> {
  const { identifier, key, attribute, bonus } = skillOf(item);
  const values = { attribute, bonus };
  return { type: "skill", identifier, name: item.name, key, carry: "stowed", values, uuid: item.uuid };
}

/** The items are the Armoury compendium's, and then the world's own items. */
export async function catalogueFor(ruleset: Ruleset): Promise<WorldCatalogue> {
  const [npcGenerator, packed] = await Promise.all([npcGeneratorOf(ruleset), packedDocuments<Item.Stored>("armoury")]);
  const all = [...packed, ...game.items];
  const [items, skills] = [all.filter((item) => gearOf(item).ruleset === ruleset.id), all.filter(isSkill)];
  return {
    ruleset,
    npcGenerator,
    available: items.map((item) => carriedItemOf(item, ruleset.id)),
    availableSkills: skills.map(skillItemOf),
    sources: new Map([...items, ...skills].map((item) => [item.uuid, copyOf(item)])),
  };
}

/** What is stored, without what effects have done to it. */
export function draftOf(actor: Actor, { id, fields }: Ruleset): Draft {
  const { rank, orders, spars } = fencerOf(actor);
  const block = storedSystem(actor)[id] as Values;
  const items = actor.items.filter((item) => gearOf(item).ruleset === id).sort((a, b) => a.sort - b.sort);
  return {
    name: actor.name,
    rank,
    values: Object.fromEntries(Object.keys(fields.fencer).map((name) => [name, block[name]])),
    items: items.map((item) => carriedItemOf(item, id)),
    skills: actor.items.filter(isSkill).map(skillItemOf),
    orders: { ...(orders !== "usual" && { orders }), ...(spars && { spars }) },
  };
}

/** Foundry leaves gaps between sort values, so that a drag can land between two. */
const SORT_GAP = 100_000;

export function itemData({ ruleset, sources }: WorldCatalogue, items: readonly CarriedItem<ItemType>[]): object[] {
  return items.map(({ uuid, type, name, carry, values }, index) => {
    const source = sources.get(uuid) ?? { type, name, system: {} };
    const system = {
      ...source.system,
      ...(type === "skill" ? values : { ruleset: ruleset.id, carry, [ruleset.id]: values }),
    };
    return { ...source, _id: foundry.utils.randomID(), folder: null, sort: (index + 1) * SORT_GAP, system };
  });
}

export function actorData(catalogue: WorldCatalogue, draft: Draft, img = portrait(draft), token = {}): object {
  const { ruleset } = catalogue;
  const { name, rank, values, items, skills = [], orders } = draft;
  return {
    type: "fencer",
    name,
    img,
    system: { rank, ...orders, [ruleset.id]: values },
    items: itemData(catalogue, [...items, ...skills]),
    prototypeToken: { name, ...newToken(rank, img, ruleset), ...token },
  };
}
