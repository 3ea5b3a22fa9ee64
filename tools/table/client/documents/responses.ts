import { deepClone } from "../../shared/objects.ts";
import type { Write, Written } from "../../shared/protocol.ts";
import { applyChange, childrenOf, COLLECTIONS, type Source } from "../../shared/sources.ts";
import { Hooks } from "../core/hooks.ts";
import { guarded } from "../core/strict.ts";
import type { ClientDocument } from "./document.ts";
import { childOf, collectionOf, fromUuidSync } from "./uuid.ts";

const CALLBACKS = { create: "_onCreate", update: "_onUpdate", delete: "_onDelete" } as const;

function applyOne({ action, type }: Write, data: Source, parent: ClientDocument | null): ClientDocument | null {
  const collection = collectionOf(type, parent);
  if (action === "create") {
    const created = new CONFIG[type].documentClass(deepClone(data), { parent });
    if (parent) childrenOf(parent._source, type).push(created._source as Source);
    collection?.set(data._id, created);
    return created;
  }
  const document = childOf(parent, type, data._id);
  if (document && action === "update") {
    applyChange(type, document._source, data);
    document._clean(Object.keys(data));
    document.reset();
  } else if (document) {
    collection?.delete(data._id);
    if (parent)
      parent._source[COLLECTIONS[type]] = childrenOf(parent._source, type).filter(({ _id }) => _id !== data._id);
  }
  return document;
}

function withAncestors(document: ClientDocument | null): ClientDocument[] {
  return document ? [document, ...withAncestors(document.parent)] : [];
}

/** The half of a write that runs on every client, once the server has accepted it. Nothing here is awaited. */
export function applyWritten({ write, userId, delta }: Written): ClientDocument[] {
  const { action, type } = write;
  const parent = fromUuidSync(write.parent) as ClientDocument | null;
  if (write.parent && !parent) return [];
  const ancestors = withAncestors(parent);
  const options = { ...write.options, action, parent };

  const done = write.data.flatMap((data) => {
    const document = guarded(() => applyOne(write, data, parent));
    return document ? [{ document, data }] : [];
  });
  const token = ancestors.find(({ documentName }) => documentName === "Token");
  if (token && delta) token._source.delta = delta;
  if (type === "Combatant" && parent && typeof write.options.combatTurn === "number")
    parent._source.turn = write.options.combatTurn;
  ancestors.findLast(({ documentName }) => documentName !== "Scene" && documentName !== "Token")?.reset();

  for (const { document, data } of done) {
    guarded(() =>
      action === "delete" ? document._onDelete(options, userId) : document[CALLBACKS[action]](data, options, userId),
    );
    Hooks.callAll(`${action}${type}`, document, ...(action === "update" ? [data] : []), options, userId);
  }
  const documents = done.map(({ document }) => document);
  const data = action === "delete" ? write.data.map(({ _id }) => _id) : write.data;
  for (const ancestor of type === "Actor" ? [] : ancestors) {
    guarded(() =>
      ancestor[`${CALLBACKS[action]}DescendantDocuments`](parent, COLLECTIONS[type], documents, data, options, userId),
    );
  }
  if (!parent && write.options.render !== false)
    game.collections.get(type)?.render({ renderContext: `${action}${type}`, renderData: data });
  return documents;
}
