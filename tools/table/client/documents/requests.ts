import {
  type Data,
  deepClone,
  escapeHTML,
  expandObject,
  getProperty,
  messageOf,
  randomID,
  setProperty,
} from "../../shared/objects.ts";
import type { Write } from "../../shared/protocol.ts";
import type { Source } from "../../shared/sources.ts";
import { ask } from "../core/connection.ts";
import { cleanHTML } from "../core/dom.ts";
import { Hooks } from "../core/hooks.ts";
import { ValidationError } from "../data/model.ts";
import type { ClientDocument, DocumentClass, Operation } from "./document.ts";
import { childOf } from "./uuid.ts";

/** The half of a write that runs only on the client that asks for it. */
interface Prepared {
  document: ClientDocument;
  data: Source;
}

/** Invalid data is reported and skipped: the call still resolves. */
function unlessInvalid<T>(attempt: () => T): T | undefined {
  try {
    return attempt();
  } catch (error) {
    if (!(error instanceof ValidationError)) throw error;
    console.error(error);
    ui.notifications.error(escapeHTML(error.message));
    return undefined;
  }
}

/** Foundry's server does this. Ours has no DOM to do it with. */
function sanitise({ document, data }: Prepared): Source {
  for (const path of document._htmlPaths) {
    const html = getProperty(data, path);
    if (typeof html === "string") setProperty(data, path, cleanHTML(html));
  }
  return data;
}

async function send(
  action: Write["action"],
  cls: DocumentClass,
  prepared: Prepared[],
  operation: Operation,
): Promise<ClientDocument[]> {
  if (prepared.length === 0) return [];
  if (operation.pack ?? operation.parent?.pack) throw new Error("You may not modify a locked compendium.");
  const { parent, ...options } = operation;
  const write = { action, type: cls.documentName, parent: parent?.uuid ?? null, data: prepared.map(sanitise), options };
  cls._preWrite(write, parent ?? null);
  try {
    return await ask<ClientDocument[]>({ kind: "write", write });
  } catch (error) {
    ui.notifications.error(escapeHTML(messageOf(error)));
    throw error;
  }
}

function existing(cls: DocumentClass, id: unknown, { parent, pack }: Operation): ClientDocument {
  if (pack) throw new Error("You may not modify a locked compendium.");
  const document = childOf(parent ?? null, cls.documentName, String(id));
  if (!document) throw new Error(`${cls.documentName} id [${String(id)}] does not exist in the collection.`);
  return document;
}

export async function requestCreate(cls: DocumentClass, list: Data[], given: Operation): Promise<ClientDocument[]> {
  const operation: Operation = { render: true, ...given };
  const prepared: Prepared[] = [];
  for (const entry of list) {
    const data = expandObject("toObject" in entry ? (entry as unknown as ClientDocument).toObject() : entry);
    if (!operation.keepId) delete data._id;
    const document = unlessInvalid(() => new cls(deepClone(data), { parent: operation.parent }));
    if (!document || (await document._preCreate(data, operation, game.user)) === false) continue;
    if (!Hooks.call(`preCreate${cls.documentName}`, document, data, operation, game.userId)) continue;
    const source = { ...document.toObject(), _id: document.id ?? randomID() };
    if ("ownership" in source && !operation.parent) setProperty(source, `ownership.${game.userId}`, 3);
    prepared.push({ document, data: source });
  }
  return send("create", cls, prepared, operation);
}

export async function requestUpdate(cls: DocumentClass, list: Data[], given: Operation): Promise<ClientDocument[]> {
  const operation: Operation = { diff: true, recursive: true, render: true, ...given };
  const prepared: Prepared[] = [];
  for (const entry of list) {
    const document = existing(cls, entry._id, operation);
    const changes = expandObject(entry);
    if ((await document._preUpdate(changes, operation, game.user)) === false) continue;
    if (!Hooks.call(`preUpdate${cls.documentName}`, document, changes, operation, game.userId)) continue;
    const diff = unlessInvalid(() => document.updateSource(changes, { ...operation, dryRun: true }));
    if (diff && (Object.keys(diff).length > 0 || !operation.diff)) {
      prepared.push({ document, data: { ...diff, _id: String(entry._id) } });
    }
  }
  return send("update", cls, prepared, operation);
}

export async function requestDelete(cls: DocumentClass, ids: string[], given: Operation): Promise<ClientDocument[]> {
  const operation: Operation = { render: true, ...given };
  const prepared: Prepared[] = [];
  for (const _id of ids) {
    const document = existing(cls, _id, operation);
    if ((await document._preDelete(operation, game.user)) === false) continue;
    if (Hooks.call(`preDelete${cls.documentName}`, document, operation, game.userId))
      prepared.push({ document, data: { _id } });
  }
  return send("delete", cls, prepared, operation);
}
