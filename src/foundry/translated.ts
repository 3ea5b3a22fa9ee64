import { packName, shippedId, SOURCE_LANGUAGE } from "../core/languages.ts";
import { SYSTEM } from "./system.ts";
import { translate } from "./words.ts";

/** The language of the compendia that this client uses. */
export function packLanguage(): string {
  return translate("packLanguage") ?? SOURCE_LANGUAGE;
}

/** The id of this client's copy of one of the system's compendia. */
export function packId(pack: string): string {
  return `${SYSTEM}.${packName(pack, packLanguage())}`;
}

export async function packedDocuments<T>(pack: "fencers" | "armoury" | "rules" | "adventure"): Promise<T[]> {
  return ((await game.packs.get(packId(pack))?.getDocuments()) ?? []) as T[];
}

/** Whether this is one of the system's compendia, in another client's language. */
export function isOtherEdition(collection: string): boolean {
  return collection.startsWith(`${SYSTEM}.`) && collection !== packId(/\.([^-]*)/.exec(collection)![1]!);
}

function idOf({ type, _source }: Item): string {
  const { ruleset, identifier } = _source.system as { ruleset?: string; identifier: string };
  return shippedId(ruleset, type, identifier);
}

/** What the compendia call this item, in every language. None if they all call it the same. */
export function shippedNames(item: Item): string[] {
  return translate(`itemNames.${idOf(item)}`)?.split("|") ?? [];
}

/** An item's name as it is stored, with a language key for as long as it is one that the item was shipped under. */
export function storedName(item: Item): { name: string; key?: string } {
  const { name } = item._source;
  return shippedNames(item).includes(name) ? { name, key: `item.${idOf(item)}` } : { name };
}

/** Changes only the prepared item, so that every list and sheet at this client reads its language and nothing is written. */
export function translateName(item: Item): void {
  const { key } = storedName(item);
  if (key) item.name = translate(key)!;
}
