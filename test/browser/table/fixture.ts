import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { cp, mkdir, mkdtemp, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";

const id = (name) => name.padEnd(16, "0");

function fencer(name) {
  const _id = id(name);
  const items = [{ _id: id("rapier"), _key: `!actors.items!${_id}.${id("rapier")}`, name: "Rapier", type: "blade" }];
  return { _id, _key: `!actors!${_id}`, name, type: "fencer", system: { identifier: name.toLowerCase() }, items };
}

function page(name, content, sort) {
  return { _id: id(name), _key: `!journal.pages!${id("book")}.${id(name)}`, name, sort, text: { content } };
}

export const PACKS = {
  fencers: [fencer("Fortinbras"), fencer("Gildenstern")],
  blades: [
    { _id: id("short"), _key: `!folders!${id("short")}`, name: "Short blades", type: "Item" },
    { _id: id("dagger"), _key: `!items!${id("dagger")}`, name: "Dagger", type: "blade", folder: id("short") },
  ],
  rules: [
    {
      _id: id("book"),
      _key: `!journal!${id("book")}`,
      name: "Book",
      pages: [
        page(
          "Attack",
          `<p>See @UUID[Compendium.fixture.rules.JournalEntry.${id("book")}.JournalEntryPage.${id("Parry")}]{parrying}.</p>`,
          1,
        ),
        page("Parry", "<p>Turn the blade aside.</p>", 2),
      ],
    },
  ],
  tales: [
    {
      _id: id("tale"),
      _key: `!adventures!${id("tale")}`,
      name: "Tale",
      actors: [{ _id: id("villain"), name: "Villain", type: "fencer" }],
      scenes: [
        {
          _id: id("inn"),
          name: "Inn",
          active: false,
          // An Adventure's scenes are not migrated, so this one has its picture in both versions' places.
          background: { src: "icons/svg/aura.svg" },
          levels: [{ _id: id("floor"), name: "Floor", background: { src: "icons/svg/aura.svg" } }],
          tokens: [{ _id: id("lurker"), name: "Lurker", actorId: id("villain") }],
        },
      ],
    },
  ],
};

/** Builds the fixture system in a new temporary folder, with its packs compiled. */
export async function buildFixture(packs = PACKS) {
  const folder = await mkdtemp(join(tmpdir(), "tempo-fixture-"));
  await cp(new URL("fixture", import.meta.url), folder, { recursive: true });
  for (const [name, entries] of Object.entries(packs)) {
    const sources = join(folder, "sources", name);
    await mkdir(sources, { recursive: true });
    for (const [i, entry] of entries.entries()) await writeFile(join(sources, `${i}.json`), JSON.stringify(entry));
    await compilePack(sources, join(folder, "packs", name));
  }
  return folder;
}
