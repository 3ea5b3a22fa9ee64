import { utimesSync } from "node:fs";
import { unzipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { published, releaseFiles, zip } from "../../tools/build/archive.ts";
import { Gallery } from "../../tools/build/gallery.ts";
import { mergeLanguage } from "../../tools/build/language.ts";
import { joinStyles } from "../../tools/build/styles.ts";
import { scratch } from "./scratch.ts";

describe("language files", () => {
  test("merge at every depth", () => {
    const path = scratch({ "a.json": '{"T": {"x": {"one": "1"}}}', "b.json": '{"T": {"x.two": "2", "y": "no"}}' });
    expect(mergeLanguage(path())).toEqual({ T: { x: { one: "1", two: "2" }, y: "no" } });
  });

  test.each(['{"T": {"x": {"one": "again"}}}', '{"T.x.one": "again"}', '{"T": {"x": {"one": {"deep": "!"}}}}'])(
    "refuse a key that %s gives again",
    (second) => {
      const path = scratch({ "a.json": '{"T": {"x": {"one": "1"}}}', "b.json": second });
      expect(() => mergeLanguage(path())).toThrow(/b\.json: "T\.x\.one" is given twice/);
    },
  );

  test("refuse a key given twice in one file", () => {
    expect(() => mergeLanguage(scratch({ "a.json": '{"T": "1", "T": "2"}' })())).toThrow(/a\.json: .*unique/);
  });
});

test("base.css comes first, and the other styles by name", () => {
  const path = scratch({ "card.css": "c", "actor.css": "a", "base.css": "b", "notes.txt": "!" });
  expect(joinStyles(path())).toBe("b\na\nc");
});

describe("pictures", () => {
  test("an unknown icon is refused", () => {
    expect(() => new Gallery().icon("rapier")).toThrow('no icon called "rapier"');
  });

  test("one icon makes a different token for each rank", () => {
    const gallery = new Gallery();
    expect(gallery.token("fencer", "star")).toBe("systems/tempo-fencing/assets/tokens/fencer.svg");
    gallery.token("fencer", "mook");
    expect(new Set(gallery.files.values()).size).toBe(2);
  });
});

describe("a release", () => {
  const manifest = { id: "tempo-fencing", version: "1.2.3" };
  const repository = "https://example.org/owner/name";

  test("leaves source maps out, and has the same bytes whenever its files were written", () => {
    const path = scratch({ "system.json": "{}", "scripts/a.mjs": "a", "scripts/a.mjs.map": "{}" });
    const first = zip(releaseFiles(path()));
    utimesSync(path("system.json"), 1e9, 1e9);
    expect(zip(Object.fromEntries(Object.entries(releaseFiles(path())).reverse()))).toEqual(first);
    expect(Object.keys(unzipSync(first))).toEqual(["scripts/a.mjs", "system.json"]);
  });

  test("updates from the latest manifest, and downloads its own zip", () => {
    expect(published(manifest, { repository, tag: "v1.2.3" })).toMatchObject({
      url: repository,
      manifest: `${repository}/releases/latest/download/system.json`,
      download: `${repository}/releases/download/v1.2.3/tempo-fencing.zip`,
    });
  });

  test("refuses a tag that is not the manifest's version", () => {
    expect(() => published(manifest, { repository, tag: "v1.2.4" })).toThrow("Tag it v1.2.3");
  });
});
