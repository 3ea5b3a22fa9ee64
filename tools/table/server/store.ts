import { type Data, deepClone } from "../shared/objects.ts";
import type { Manifest, Write } from "../shared/protocol.ts";
import {
  applyChange,
  applyDelta,
  childrenOf,
  type DocumentName,
  EMBEDDED,
  type Source,
  stepsOf,
  type World,
  WORLD_DOCUMENTS,
} from "../shared/sources.ts";

export interface Step {
  type: DocumentName;
  source: Source;
}

function find(list: Source[], type: DocumentName, id: string): Source {
  const found = list.find(({ _id }) => _id === id);
  if (!found) throw new Error(`${type} "${id}" does not exist!`);
  return found;
}

function deltaOf(token: Data): Data {
  return (token.delta ??= {}) as Data;
}

function baseActorOf(world: World, token: Data): Source {
  return find(world.actors, "Actor", String(token.actorId));
}

/** The documents that a parent may hold. An unlinked token holds a copy of its actor. */
function listUnder(world: World, parent: Step | undefined, type: DocumentName): Source[] {
  if (parent?.type === "Token" && type === "Actor") {
    return [applyDelta(baseActorOf(world, parent.source), deltaOf(parent.source))];
  }
  const allowed: readonly DocumentName[] = parent ? (EMBEDDED[parent.type] ?? []) : WORLD_DOCUMENTS;
  if (!allowed.includes(type)) throw new Error(`A ${parent?.type ?? "world"} holds no ${type} documents.`);
  return childrenOf(parent?.source ?? world, type);
}

export interface Target {
  ancestors: Step[];
  list: Source[];
  /** For each entry of the write, the document that it creates, changes or deletes. */
  documents: Source[];
}

/** Finds what a write is about, or throws before anything has changed. */
export function locate(world: World, manifest: Manifest, write: Write): Target {
  const ancestors: Step[] = [];
  for (const [type, id] of write.parent ? stepsOf(write.parent) : []) {
    ancestors.push({ type, source: find(listUnder(world, ancestors.at(-1), type), type, id) });
  }
  const list = listUnder(world, ancestors.at(-1), write.type);
  if (write.action !== "create") {
    return { ancestors, list, documents: write.data.map(({ _id }) => find(list, write.type, _id)) };
  }
  const taken = new Set(list.map(({ _id }) => _id));
  for (const { _id, type } of write.data) {
    if (taken.has(_id)) throw new Error(`The _id [${_id}] already exists within the ${write.type} collection.`);
    taken.add(_id);
    if (["Actor", "Item"].includes(write.type) && !manifest.documentTypes?.[write.type]?.[String(type)]) {
      throw new Error(`"${String(type)}" is not a valid type for the ${write.type} Document class.`);
    }
  }
  return { ancestors, list, documents: write.data };
}

/** Carries out a write. Returns the token's new delta if it was about an unlinked token's actor. */
export function commit(world: World, write: Write, { ancestors, list, documents }: Target): Data | undefined {
  for (const [i, document] of documents.entries()) {
    if (write.action === "create") list.push(deepClone(document));
    else if (write.action === "update") applyChange(write.type, document, write.data[i] ?? {});
    else if (list.includes(document)) list.splice(list.indexOf(document), 1);
  }
  const [root, token, actor, item] = ancestors;
  if (root?.type === "Combat" && typeof write.options.combatTurn === "number")
    root.source.turn = write.options.combatTurn;
  if (token?.type !== "Token") return undefined;

  const delta = deltaOf(token.source);
  const keep = (type: DocumentName, id: string, from: Source): void => {
    const kept = childrenOf(delta, type);
    const at = kept.findIndex(({ _id }) => _id === id);
    const inherited = childrenOf(baseActorOf(world, token.source), type).some(({ _id }) => _id === id);
    const now = childrenOf(from, type).find(({ _id }) => _id === id) ?? (inherited && { _id: id, _tombstone: true });
    kept.splice(at < 0 ? kept.length : at, 1, ...(now ? [now] : []));
  };
  if (actor && item) keep(item.type, item.source._id, actor.source);
  else if (actor) for (const { _id } of write.data) keep(write.type, _id, actor.source);
  else {
    for (const [i, { _id, items, effects, ...own }] of write.data.entries()) {
      applyChange("Actor", delta, own);
      for (const child of (items ?? []) as Source[]) keep("Item", child._id, documents[i] as Source);
      for (const child of (effects ?? []) as Source[]) keep("ActiveEffect", child._id, documents[i] as Source);
    }
  }
  return delta;
}
