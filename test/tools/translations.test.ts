import { expect, test } from "vitest";
import { Gallery } from "../../tools/build/gallery.ts";
import { makeEditions } from "../../tools/packs/editions.ts";
import { Translation } from "../../tools/packs/translation.ts";
import { CATALOGUE } from "../roster/catalogues.ts";
import { scratch } from "./scratch.ts";

const [english, ...others] = makeEditions(new Gallery(), CATALOGUE);

/** Every text of an edition, by the path of ids that leads to it. */
function textsOf({ packs }): Record<string, string> {
  const texts: Record<string, string> = {};
  const visit = (one, path: string) => {
    const here = `${path}/${one._id}`;
    texts[here] = one.text?.content ?? one.system?.description ?? "";
    for (const field of ["items", "pages", "journal", "actors", "scenes"])
      for (const child of one[field] ?? []) visit(child, here);
  };
  for (const [name, { documents, folders }] of Object.entries<any>(packs))
    for (const one of [...documents, ...folders]) visit(one, name);
  return texts;
}

const linksIn = (html: string) => (html.match(/(?<=@UUID\[)[^\]]+|\[\[[^\]]+/g) ?? []).toSorted();
const figuresIn = (html: string) =>
  [...new Set(html.replace(/@UUID\[[^\]]+|<[^>]+>|&#\d+;/g, "").match(/\d+/g))].toSorted().join(" ");

for (const edition of others) {
  const { language } = edition.translation;

  test(`everything in the compendia has a translation in packs/*/${language}, and every translation is used`, () => {
    expect(edition.translation.gaps()).toEqual({ missing: [], unused: [] });
  });

  test(`the ${language} compendia have the English ones' ids, links and figures`, () => {
    const [source, own] = [textsOf(english!), textsOf(edition)];
    expect(Object.keys(own)).toEqual(Object.keys(source));
    const expected = (html: string) => linksIn(html.replace(/(Compendium\.[\w-]+\.\w+)/g, `$1-${language}`));
    const differences = Object.entries(source).flatMap(([path, html]) => {
      const [wanted, found] = [
        `${figuresIn(html)} ${expected(html).join()}`,
        `${figuresIn(own[path]!)} ${linksIn(own[path]!).join()}`,
      ];
      return wanted === found
        ? []
        : `${own[path]!.slice(0, 70)}: has ${figuresIn(own[path]!)} for ${figuresIn(html)}, or other links`;
    });
    expect([...new Set(differences)]).toEqual([]);
  });
}

test("what has no translation stays in English, and is listed", () => {
  const path = scratch({ "tempo/fr/weapon.yaml": "foil: {name: Fleuret, description: Léger.}" });
  const translation = new Translation("fr", path());
  const sabre = { identifier: "sabre", name: "Sabre", description: "Curved." };
  expect(translation.entry("tempo", "weapon", sabre)).toEqual(sabre);
  expect(translation.gaps()).toEqual({ missing: ["tempo/weapon/sabre"], unused: ["tempo/weapon/foil"] });
});
