import { cpSync, existsSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { DESCRIPTIONS_FILE, packName } from "../../src/core/languages.ts";
import { STYLE_ICONS } from "../../src/core/npc-generator.ts";
import { RANKS } from "../../src/core/actor-stats.ts";
import { EFFECT_ICONS, READY_EFFECTS } from "../../src/core/ready-effects.ts";
import { MOVE_ICONS } from "../../src/core/sheet-rules.ts";
import { SOUNDS } from "../../src/features/sound-and-motion/sounds.ts";
import { RULESETS } from "../../src/rulesets/index.ts";
import manifest from "../../system.json";
import { writePack } from "../packs/compile.ts";
import { descriptionsIn, itemNamesIn, makeEditions } from "../packs/editions.ts";
import { CATALOGUE_FILE } from "../packs/shipped.ts";
import { readCatalogue } from "../packs/sources.ts";
import { write } from "./files.ts";
import { Gallery } from "./gallery.ts";
import { mergeLanguage } from "./language.ts";
import { runScript } from "./script.ts";
import { toWav } from "./sounds/signal.ts";
import { synthesise } from "./sounds/sounds.ts";
import { joinStyles } from "./styles.ts";

const DIST = "dist";
const COLLECTIONS = { fencers: "actors", armoury: "items", rules: "journal", adventure: "adventures" };
const COPIED = ["system.json", "LICENSE", "CREDITS.md", "templates", "assets"];
const FONT = {
  "files/im-fell-english-latin-400-normal.woff2": "im-fell-english.woff2",
  LICENSE: "im-fell-english-license.txt",
};
/** Icons that the system's code names, beyond those of the packs and the conditions. */
const ICONS = [
  "falling",
  "flying-flag",
  "run",
  "manacles",
  "crossed-swords",
  "breastplate",
  "fencer",
  "riposte",
  "duel",
  "swap-bag",
  "skills",
  "two-coins",
];

function copyFiles(): void {
  for (const source of COPIED.filter(existsSync)) cpSync(source, join(DIST, source), { recursive: true });
  for (const [source, name] of Object.entries(FONT)) {
    cpSync(
      createRequire(import.meta.url).resolve(`@fontsource/im-fell-english/${source}`),
      join(DIST, "assets/fonts", name),
    );
  }
  write(join(DIST, `${manifest.id}.css`), joinStyles("styles"));
}

async function writePacks(gallery: Gallery): Promise<void> {
  const catalogue = readCatalogue();
  const editions = makeEditions(gallery, catalogue);
  for (const { translation, packs } of editions) {
    for (const [name, collection] of Object.entries(COLLECTIONS)) {
      const destination = join(DIST, "packs", packName(name, translation.language));
      await writePack(destination, collection, packs[name as keyof typeof COLLECTIONS]);
    }
  }
  for (const { lang, path } of manifest.languages)
    write(join(DIST, path), JSON.stringify(mergeLanguage(join("lang", lang), itemNamesIn(editions, lang))));
  write(join(DIST, DESCRIPTIONS_FILE), JSON.stringify(descriptionsIn(editions)));
  write(join("lib", CATALOGUE_FILE), JSON.stringify(catalogue));
}

function writePictures(gallery: Gallery): void {
  for (const name of [...ICONS, ...RULESETS.flatMap(({ conditions }) => Object.values(conditions))]) gallery.icon(name);
  for (const name of [...Object.values(EFFECT_ICONS), ...Object.values(READY_EFFECTS).map(({ icon }) => icon)])
    gallery.icon(name);
  for (const [kind, name] of Object.entries(MOVE_ICONS)) gallery.glyph(kind, name);
  for (const name of Object.values(STYLE_ICONS)) for (const rank of RANKS) gallery.token(name, rank);
  for (const [file, svg] of gallery.files) write(join(DIST, file), svg);
}

runScript(async () => {
  const gallery = new Gallery();
  copyFiles();
  await writePacks(gallery);
  writePictures(gallery);
  for (const sound of SOUNDS) write(join(DIST, `assets/sounds/${sound}.wav`), toWav(synthesise(sound)));
});
