import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import manifest from "../../system.json";
import { flat, textsIn } from "../support/language.ts";

const files = readdirSync("lang/en");

test("the manifest offers every language that is written", () => {
  expect(manifest.languages.map(({ lang }) => lang).toSorted()).toEqual(readdirSync("lang"));
});

describe.each(readdirSync("lang").filter((lang) => lang !== "en"))("%s", (lang) => {
  const shapeOf = (texts: [string, string][]) =>
    Object.fromEntries(texts.map(([key, text]) => [key, [...new Set(text.match(/\{\w+\}/g))].toSorted()]));

  test("has the same files as English", () => {
    expect(readdirSync(`lang/${lang}`)).toEqual(files);
  });

  test.each(files)("%s has the keys and placeholders of the English", (file) => {
    expect(shapeOf(textsIn(lang, file))).toEqual(shapeOf(textsIn("en", file)));
  });
});

describe("the keys that the system uses", () => {
  // The build adds the names of shipped items.
  const known = flat(JSON.parse(readFileSync("dist/lang/en.json", "utf8"))).map(([key]) => key);

  const WAYS = [
    /["'`]TEMPO\.([^"'`]+)["'`]/g,
    /\b(?:say|t|translate)\(\s*["`]([^"`]+)["`]/g,
    /\b(?:say|t|translate)\([^,"`]+\? "([^"]+)" : "([^"]+)"/g,
    /\b(?:title|label): "([a-z]\w*\.[\w.-]+)"/g,
  ];

  const keysIn = (source: string) =>
    WAYS.flatMap((way) => [...source.matchAll(way)].flatMap((found) => found.slice(1)));

  /** A key that is finished at run time must at least be able to become a known one. */
  function exists(key: string) {
    const parts = key.split(/\$\{[^}]*\}?/).map((part) => part.replace(/[^\w-]/g, "\\$&"));
    const pattern = new RegExp(`^TEMPO\\.${parts.join(".+")}${key.endsWith(".") ? "" : "$"}`);
    return known.some((one) => pattern.test(one));
  }

  test("are found however they are written", () => {
    const source = `{{localize 'TEMPO.no.a'}} t("no.b") say(x ? "cancel" : "no.c") t(\`no.\${d}\`) t(\`state.\${e}\`) title: "no.f"`;
    expect(keysIn(source).filter((key) => !exists(key))).toEqual(["no.a", "no.b", "no.${d}", "no.c", "no.f"]);
  });

  test.each(["src", "templates"])("in %s all exist", (folder) => {
    const used = readdirSync(folder, { recursive: true, encoding: "utf8" })
      .filter((file) => /\.(ts|hbs)$/.test(file))
      .flatMap((file) => keysIn(readFileSync(`${folder}/${file}`, "utf8")).map((key) => ({ file, key })));
    expect(used.length).toBeGreaterThan(50);
    expect(used.filter(({ key }) => !exists(key))).toEqual([]);
  });
});
