import { COLLECTIONS, type DocumentName, type Source, stepsOf, WORLD_DOCUMENTS } from "../../shared/sources.ts";
import type { Collection } from "../core/collection.ts";
import type { ClientDocument } from "./document.ts";
import type { TokenDocument } from "./token.ts";

/** The collection of the world or of a parent in which documents of this kind live. */
export function collectionOf(
  type: DocumentName,
  parent: ClientDocument | null,
): Collection<ClientDocument> | undefined {
  if (parent) return parent.collections[COLLECTIONS[type]];
  return (WORLD_DOCUMENTS as readonly string[]).includes(type) ? game.collections.get(type) : undefined;
}

export function childOf(parent: ClientDocument | null, type: DocumentName, id: string): ClientDocument | null {
  if (parent?.documentName === "Token" && type === "Actor") return (parent as TokenDocument).actor;
  return collectionOf(type, parent)?.get(id) ?? null;
}

function descend(from: ClientDocument | null, path: string): ClientDocument | null {
  let found = from;
  for (const [type, id] of path ? stepsOf(path) : []) {
    found = childOf(found, type, id);
    if (!found) break;
  }
  return found;
}

function parsePacked(uuid: string): { pack: string; id: string; rest: string } | undefined {
  const [, pack, id = "", rest = ""] = /^Compendium\.([^.]+\.[^.]+)\.[^.]+\.([^.]+)\.?(.*)$/.exec(uuid) ?? [];
  return pack ? { pack, id, rest } : undefined;
}

export async function fromUuid(uuid: string | null | undefined): Promise<ClientDocument | null> {
  const packed = parsePacked(uuid ?? "");
  if (!packed) return descend(null, uuid ?? "");
  const root = await game.packs.get(packed.pack)?.getDocument(packed.id);
  return root ? descend(root, packed.rest) : null;
}

/** Of a pack it gives only the index entry, since Foundry may have dropped the document from its cache. */
export function fromUuidSync(uuid: string | null | undefined, { strict = true } = {}): ClientDocument | Source | null {
  const packed = parsePacked(uuid ?? "");
  if (!packed) return descend(null, uuid ?? "");
  if (packed.rest && !strict) return null;
  if (packed.rest) throw new Error(`fromUuidSync cannot reach the embedded document ${uuid} in a pack.`);
  return game.packs.get(packed.pack)?.index.get(packed.id) ?? null;
}
