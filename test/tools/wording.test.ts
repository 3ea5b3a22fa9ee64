import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { renderText, say } from "../../src/core/text.ts";
import { RULESETS } from "../../src/rulesets/index.ts";
import { FORMER_NAMES } from "../../tools/packs/former-names.ts";
import { textsIn } from "../support/language.ts";

const everyText = (lang: string) => new Map(readdirSync(`lang/${lang}`).flatMap((file) => textsIn(lang, file)));
const LANGUAGES = { en: everyText("en"), fr: everyText("fr") };

test.each(Object.entries(LANGUAGES))("in %s no card or button has a bare abbreviation", (_lang, texts) => {
  // A sheet's fields spell each one out, and their hints may then use it.
  const inPlay = new RegExp(`^TEMPO\\.(${RULESETS.map(({ id }) => id).join("|")})\\.(?!field|choice.d20)`);
  const bare = /(?<![\p{L}(])(?!GM|MJ|NPC|PNJ)\p{Lu}{2,3}(?![\p{L})])/u;
  expect([...texts].filter(([key, text]) => inPlay.test(key) && bare.test(text))).toEqual([]);
});

test.each([
  [
    "on target",
    "tempo.verdict.attack.success court.verdict.onTarget phrase.verdict.onTarget energy.verdict.hit vigor.verdict.onTarget",
  ],
  [
    "wide",
    "tempo.verdict.attack.failure court.verdict.miss phrase.verdict.wide energy.verdict.miss vigor.verdict.wide",
  ],
  ["succeeds", "check.success tempo.verdict.other.success court.verdict.success phrase.verdict.success"],
  ["fails", "check.failure tempo.verdict.other.failure court.verdict.failure phrase.verdict.failure"],
  ["critical", "court.verdict.critical phrase.verdict.critical energy.verdict.critical"],
  ["{} parries.", "tempo.told.defended.parry court.told.parry phrase.told.defended.parry"],
  ["{} dodges.", "tempo.told.defended.dodge court.told.dodge phrase.told.defended.dodge"],
  ["{} hits {} for {}.", "tempo.told.wounded court.told.wounded energy.told.hit vigor.told.tired"],
  ["deals", "tempo.odds.damage court.odds.damage phrase.odds.damage energy.odds.damage vigor.odds.damage"],
])("every ruleset says %s alike", (english, keys) => {
  const said = (texts) => [
    ...new Set(keys.split(" ").map((key) => texts.get(`TEMPO.${key}`).replace(/\{\w+\}/g, "{}"))),
  ];
  expect(said(LANGUAGES.en)).toEqual([english]);
  expect(said(LANGUAGES.fr)).toHaveLength(1);
});

test("the French has one term for one thing, in the interface and in the compendia", () => {
  const rivals = /main (faible|gauche|secondaire|directrice)|maîtrise des|valeur d’armure|tenir pied|gourde/i;
  const pages = readdirSync("packs", { recursive: true, encoding: "utf8" }).filter((file) => /fr[\\/]/.test(file));
  const texts = [
    // A roster is read under any name that people use.
    ...[...LANGUAGES.fr].filter(([key]) => !key.includes("roster.alias")),
    ...pages.map((file) => [file, readFileSync(`packs/${file}`, "utf8")]),
  ];
  expect(texts.flatMap(([where, text]) => (rivals.test(text!) ? `${where}: ${rivals.exec(text!)![0]}` : []))).toEqual(
    [],
  );
});

test("French drops a vowel before a name that starts with one", () => {
  const translator = { translate: () => "L’arme de {name} va plus vite que {foe}.", name: (id) => id };
  const told = (name, foe) => renderText(say("any", { name: { fighter: name }, foe: { fighter: foe } }), translator);
  expect(told("Armand", "Éloi")).toBe("L’arme d’Armand va plus vite qu’Éloi.");
  expect(told("Pierre", "Maud")).toBe("L’arme de Pierre va plus vite que Maud.");
});

test("a renamed item is still known by its former name", () => {
  const built = JSON.parse(readFileSync("dist/lang/en.json", "utf8")).TEMPO;
  for (const [id, [former]] of Object.entries(FORMER_NAMES))
    expect(
      id
        .split(".")
        .reduce((node, part) => node[part], built.itemNames)
        .split("|"),
    ).toContain(former);
});
