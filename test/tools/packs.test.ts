import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { ruleset } from "../../src/rulesets/tempo/ruleset.ts";
import { Gallery } from "../../tools/build/gallery.ts";
import { adventurePack } from "../../tools/packs/adventure.ts";
import { readBooks } from "../../tools/packs/books.ts";
import { writePack } from "../../tools/packs/compile.ts";
import { armouryPack, rulesPack } from "../../tools/packs/documents.ts";
import { idOf, itemUuid, pageUuid } from "../../tools/packs/ids.ts";
import { createProse } from "../../tools/packs/prose.ts";
import { readShelf, readSkills } from "../../tools/packs/sources.ts";
import { Translation } from "../../tools/packs/translation.ts";
import { scratch } from "./scratch.ts";

const catalogue = { tempo: readShelf(ruleset) };
const books = readBooks();
const prose = createProse(catalogue, books);
const press = { gallery: new Gallery(), prose, translation: new Translation() };

test("ids never change, since worlds link to them", () => {
  // The first 16 digits of `printf tempo/weapon/rapier | sha256sum`.
  expect(idOf("tempo", "weapon", "rapier")).toBe("4a5c72ce4e820421");
});

describe("links", () => {
  test("item: is the weapon, and proficiency: its namesake", () => {
    expect(prose("[a](item:rapier) [b](proficiency:rapier)", "tempo")).toBe(
      `<p>@UUID[${itemUuid("tempo", "weapon", "rapier")}]{a} @UUID[${itemUuid("tempo", "proficiency", "rapier")}]{b}</p>`,
    );
  });

  test("reach another ruleset only when they name it", () => {
    expect(prose("[*so*](rule:tempo/ripostes)", "duel")).toBe(`<p>@UUID[${pageUuid("tempo", "ripostes")}]{so}</p>`);
    expect(() => prose("[so](rule:ripostes)", "duel")).toThrow("Dead link to rule:ripostes");
  });

  test.each(["item:spoon", "fencer:rapier", "../other.md"])("to %s stop the build, which names the page", (href) => {
    const path = scratch({ "tempo/rules/01-start.md": `---\ntitle: Start\n---\n[x](${href})` });
    expect(() => rulesPack(press, readBooks(path()))).toThrow(`01-start.md: Dead link to ${href}`);
  });
});

test.each([
  [{ "start.md": "---\ntitle: A\n---\n" }, "is named like"],
  [{ "01-a.md": "# No head" }, "starts with its title"],
  [{ "01-a.md": "---\ntitle: A\nmove: [cut]\n---\n" }, 'field "move" is not known'],
  [{ "01-a.md": "---\ntitle: A\n---\n", "02-a.md": "---\ntitle: B\n---\n" }, 'another page is called "a"'],
])("a malformed page is refused (%#)", (pages, message) => {
  const path = scratch(Object.fromEntries(Object.entries(pages).map(([name, text]) => [`tempo/rules/${name}`, text])));
  expect(() => readBooks(path())).toThrow(message);
});

test("an item that its fields reject is refused", () => {
  const path = scratch({
    "tempo/weapon.yaml": "- {identifier: a, name: A, icon: duel, description: B, data: {dice: 99}}",
  });
  expect(() => readShelf(ruleset, path())).toThrow(/weapon\.yaml, entry 1: .*dice/);
});

test("a document that does not reach the pack stops the build", async () => {
  const twins = ["One", "Two"].map((name) => ({ _id: idOf("same"), name }));
  await expect(writePack(scratch()("pack"), "items", { documents: twins, folders: [] })).rejects.toThrow(
    "holds 1 of its 2",
  );
});

test("a pack compiles to the same bytes twice", async () => {
  const path = scratch();
  const compile = async (name: string) => {
    await writePack(path(name), "items", armouryPack(press, catalogue, readSkills()));
    return readdirSync(path(name)).map((file) => [file, readFileSync(path(name, file), "hex")]);
  };
  expect(await compile("first")).toEqual(await compile("second"));
});

test("every Tempo move is explained on exactly one page", () => {
  const { move, riposte } = JSON.parse(readFileSync("lang/en/tempo.json", "utf8")).TEMPO.tempo;
  const explained = books.tempo!.flatMap(({ moves }) => moves);
  expect(explained).toEqual(expect.arrayContaining([...Object.keys(move), ...Object.keys(riposte)]));
  expect(new Set(explained).size).toBe(explained.length);
});

test.each([
  ["{fencer: nobody, at: [[1, 1]]}", 'No fencer is called "nobody"'],
  ["{fencer: ruffian, at: [[16, 1]]}", "Ruffian is off the map"],
  ["{fencer: ruffian, at: [[1, 1], [1, 1]]}", "Ruffian 1 and Ruffian 2 share a square"],
])("the adventure refuses to cast %s", (role, message) => {
  const source = `{name: A, caption: B, description: C, ruleset: tempo, scenes: [{identifier: duel, name: D, cast: [${role}]}]}`;
  expect(() => adventurePack(press, catalogue, scratch({ "adventure/adventure.yaml": source })())).toThrow(message);
});
