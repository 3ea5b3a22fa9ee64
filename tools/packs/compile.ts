import { cpSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compilePack, extractPack } from "@foundryvtt/foundryvtt-cli";
import { write } from "../build/files.ts";
import type { Pack } from "./documents.ts";
import type { Stored } from "./ids.ts";

/** The embedded documents that LevelDB keeps under keys of their own. */
const EMBEDDED: Readonly<Record<string, string>> = { actors: "items", journal: "pages" };
/** LevelDB makes these afresh, and its log holds the time of day. */
const LEFTOVERS = ["LOCK", "LOG", "LOG.old"];

function keyed(collection: string, document: Stored): Stored {
  const field = EMBEDDED[collection];
  const _key = `!${collection}!${document._id}`;
  if (field === undefined) return { ...document, _key };
  const children = (document[field] as Stored[]).map((child) => ({
    ...child,
    _key: `!${collection}.${field}!${document._id}.${child._id}`,
  }));
  return { ...document, _key, [field]: children };
}

async function inScratch<T>(work: (scratch: string) => Promise<T>): Promise<T> {
  const scratch = mkdtempSync(join(tmpdir(), "tempo-pack-"));
  try {
    return await work(scratch);
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

/** Every document and folder of a compiled pack. It reads a copy, since opening a pack rewrites its files. */
export function readPack(pack: string): Promise<Stored[]> {
  return inScratch(async (scratch) => {
    const found: Stored[] = [];
    cpSync(pack, join(scratch, "pack"), { recursive: true });
    await extractPack(join(scratch, "pack"), join(scratch, "unused"), {
      transformEntry(document) {
        found.push(document as Stored);
        return false;
      },
    });
    return found;
  });
}

export async function writePack(destination: string, collection: string, { documents, folders }: Pack): Promise<void> {
  const sources = [...documents.map((one) => keyed(collection, one)), ...folders.map((one) => keyed("folders", one))];
  rmSync(destination, { recursive: true, force: true });
  mkdirSync(destination, { recursive: true });
  await inScratch(async (scratch) => {
    for (const source of sources) write(join(scratch, `${source._id}.json`), JSON.stringify(source));
    await compilePack(scratch, destination);
  });
  for (const name of LEFTOVERS) rmSync(join(destination, name), { force: true });
  // The compiler skips what it does not understand without a word.
  const { length } = await readPack(destination);
  if (length !== sources.length) throw new Error(`${destination} holds ${length} of its ${sources.length} documents.`);
}
