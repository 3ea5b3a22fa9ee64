import { extractPack } from "@foundryvtt/foundryvtt-cli";
import { existsSync } from "node:fs";
import { cp, mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Data, isId, isPlain } from "../shared/objects.ts";
import { BUILDS, type Generation, type Manifest, type PackMetadata, type PackSummary } from "../shared/protocol.ts";
import type { Source } from "../shared/sources.ts";

export interface Pack extends PackSummary {
  documents: Source[];
}

export interface System {
  folder: string;
  generation: Generation;
  manifest: Manifest;
  packs: Pack[];
}

const INDEX_FIELDS = ["_id", "name", "img", "type", "sort", "folder"];

function visit(value: unknown, act: (object: Data) => void): void {
  if (isPlain(value)) act(value);
  if (isPlain(value) || Array.isArray(value)) for (const inner of Object.values(value)) visit(inner, act);
}

/** V14 keeps a scene's picture on a level, and its server moves it there in older data. */
export function migrateScene(scene: Data, generation: Generation): void {
  if (generation < 14 || scene.levels) return;
  const picture = (scene.background ?? {}) as Data;
  const background = { src: picture.src ?? null, color: scene.backgroundColor };
  scene.levels = [{ _id: "defaultLevel0000", name: "Level", background }];
  delete scene.background;
  delete scene.backgroundColor;
}

function checkEntry(entry: Source, pack: string, generation: Generation): void {
  const fail = (fault: string): never => {
    throw new Error(`"${String(entry.name)}" in the pack "${pack}" ${fault}.`);
  };
  visit(entry, (object) => {
    delete object._key;
    if (object._id && !isId(object._id)) fail(`has the bad id ${JSON.stringify(object._id)}`);
    if (typeof object.coreVersion !== "string") return;
    const [major = 0, build = 0] = object.coreVersion.split(".").map(Number);
    if (major > generation || (major === generation && build > BUILDS[generation])) {
      fail(`was made for a newer Foundry, ${object.coreVersion}`);
    }
  });
}

async function loadPack(folder: string, metadata: PackMetadata, generation: Generation): Promise<Pack> {
  const path = join(folder, metadata.path);
  if (!existsSync(path)) throw new Error(`The pack "${metadata.name}" is missing from ${path}.`);
  const pack: Pack = { metadata, index: [], folders: [], documents: [] };
  // Opening a LevelDB rewrites its files.
  const copy = await mkdtemp(join(tmpdir(), "tempo-pack-"));
  try {
    await cp(path, join(copy, "pack"), { recursive: true });
    await extractPack(join(copy, "pack"), join(copy, "out"), {
      transformEntry: (entry: Data): false => {
        (String(entry._key).startsWith("!folders!") ? pack.folders : pack.documents).push(entry as Source);
        return false;
      },
    });
  } finally {
    await rm(copy, { recursive: true });
  }
  for (const entry of [...pack.folders, ...pack.documents]) checkEntry(entry, metadata.name, generation);
  for (const entry of pack.documents) {
    // The scenes inside an Adventure stay as they are: nothing public says that V14 migrates them.
    if (metadata.type === "Scene") migrateScene(entry, generation);
    if (metadata.type === "Adventure" && !metadata.system) Object.assign(entry, { actors: [], items: [] });
    pack.index.push(Object.fromEntries(INDEX_FIELDS.map((key) => [key, entry[key]])) as Source);
  }
  return pack;
}

function checkLinks({ manifest, packs }: System): void {
  const link = new RegExp(`@UUID\\[Compendium\\.${manifest.id}\\.([^.\\]]+)\\.([^\\]#]+)`, "g");
  for (const { metadata, documents } of packs) {
    for (const [text, name, path = ""] of JSON.stringify(documents).matchAll(link)) {
      const [, id, , childId] = path.split(".");
      const found = packs.find((pack) => pack.metadata.name === name)?.documents.find(({ _id }) => _id === id);
      if (!found || (childId && !JSON.stringify(found).includes(`"_id":"${childId}"`))) {
        throw new Error(`The pack "${metadata.name}" has a dead link: ${text}]`);
      }
    }
  }
}

/** Reads a built system as Foundry does: through its manifest, with the packs from their LevelDB files. */
export async function loadSystem(folder: string, generation: Generation): Promise<System> {
  const path = join(folder, "system.json");
  if (!existsSync(path)) throw new Error(`There is no built system in ${folder}. Run "npm run build" first.`);
  const manifest = JSON.parse(await readFile(path, "utf8")) as Manifest;
  const packs = await Promise.all((manifest.packs ?? []).map((metadata) => loadPack(folder, metadata, generation)));
  const system = { folder, generation, manifest, packs };
  checkLinks(system);
  return system;
}
