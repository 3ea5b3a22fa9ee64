import { existsSync, readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { RULESETS } from "../../src/rulesets/index.ts";
import { readPack } from "../../tools/packs/compile.ts";

const manifest = JSON.parse(readFileSync("dist/system.json", "utf8"));
const packs: Record<string, any[]> = {};
for (const { name, path } of manifest.packs) packs[name] = await readPack(`dist/${path}`);
const everything = JSON.stringify(packs);
const [adventure] = packs.adventure!;

function matches(pattern: RegExp) {
  const found = new Set([...everything.matchAll(pattern)].map((match) => match[1]!));
  expect(found.size).toBeGreaterThan(0);
  return [...found];
}

test("the manifest names only files that were built, and the package's version", () => {
  const files = [
    manifest.license,
    ...manifest.esmodules,
    ...manifest.styles.map(({ src }: any) => src),
    ...manifest.languages.map(({ path }: any) => path),
  ];
  expect(files.filter((file) => !existsSync(`dist/${file}`))).toEqual([]);
  expect(manifest.version).toBe(JSON.parse(readFileSync("package.json", "utf8")).version);
});

test("every picture of a document or a condition is there, with a size", () => {
  const conditions = RULESETS.flatMap(({ conditions }) => Object.values(conditions));
  for (const file of [
    ...matches(/"systems\/tempo-fencing\/([^"]+)"/g),
    ...conditions.map((name) => `assets/icons/${name}.svg`),
  ]) {
    expect(readFileSync(`dist/${file}`, "utf8")).toMatch(/^<svg [^>]*width="\d+" height="\d+"/);
  }
});

test("every link and source leads to a document", () => {
  const leads = (uuid: string) => {
    const [scope, sceneId, pack, , id, , pageId] = uuid.split(".");
    if (scope === "Scene") return adventure.scenes.some(({ _id }: any) => _id === sceneId);
    const found = packs[pack!]!.find(({ _id }) => _id === id);
    return pageId ? found?.pages.some(({ _id }: any) => _id === pageId) : found;
  };
  const uuids = [...matches(/@UUID\[([^\]]+)\]/g), ...matches(/"compendiumSource":"([^"]+)"/g)];
  expect(uuids.filter((uuid) => !leads(uuid))).toEqual([]);
});

test("every folder that a document names is there, and nothing is newer than the oldest Foundry", () => {
  const folders = [...Object.values(packs).flat(), ...adventure.folders].filter((one) => one.sorting);
  expect(folders.map(({ _id }) => _id)).toEqual(expect.arrayContaining(matches(/"folder":"([^"]+)"/g)));
  expect(matches(/"coreVersion":"([^"]+)"/g)).toEqual(["13.351"]);
});

test.each([
  ["Fortinbras", true, 1],
  ["Gildenstern", true, -1],
  ["Sergeant", false, -1],
])("%s has a token to suit his rank", (name, actorLink, disposition) => {
  const fencer = packs.fencers!.find((one) => one.name === name && one.flags["tempo-fencing"].ruleset === "tempo");
  expect(fencer.prototypeToken).toMatchObject({ actorLink, disposition, bar1: { attribute: "tempo.hp" } });
  expect(fencer.items.filter(({ system }: any) => system.carry === "main")).toHaveLength(1);
});

describe("the adventure", () => {
  const tokensOf = (scene: string): any[] =>
    adventure.scenes.find(({ flags }: any) => flags["tempo-fencing"].scene === scene).tokens;

  test("brings the actor of every token", () => {
    const needed = new Set(["duel", "brawl", "tournament"].flatMap(tokensOf).map(({ actorId }) => actorId));
    expect(new Set(adventure.actors.map(({ _id }: any) => _id))).toEqual(needed);
  });

  test("starts the duellists within reach", () => {
    const [a, b] = tokensOf("duel");
    expect([a.name, b.name]).toEqual(["Fortinbras", "Gildenstern"]);
    expect(Math.abs(a.x - b.x) + Math.abs(a.y - b.y)).toBe(100);
  });

  test("sets four against fifteen in the brawl, each with a name of their own", () => {
    const tokens = tokensOf("brawl");
    expect(tokens.filter(({ disposition }) => disposition === 1)).toHaveLength(4);
    expect(tokens.filter(({ actorLink }) => !actorLink)).toHaveLength(14);
    expect(new Set(tokens.map(({ name }) => name)).size).toBe(19);
  });
});

// A host may serve the game under a route prefix, and ask for the main script with a query to get past caches.
test("no file is named from the server's root, and no script imports the main one a second time", () => {
  const files = readdirSync("dist", { recursive: true, encoding: "utf8" }).filter((file) =>
    /\.(mjs|css|hbs)$/.test(file),
  );
  const faults = /["'`(]\/(systems|scripts|assets|templates|lang|icons)\/|\/tempo-fencing\.mjs["'`]/;
  expect(files.length).toBeGreaterThan(20);
  expect(files.filter((file) => faults.test(readFileSync(`dist/${file}`, "utf8")))).toEqual([]);
});
