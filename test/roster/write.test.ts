import fc from "fast-check";
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { SKILL_LEVELS } from "../../src/core/npc-generator.ts";
import { RANKS } from "../../src/core/actor-stats.ts";
import type { Draft } from "../../src/features/roster/draft.ts";
import { quickFencer, stylesIn } from "../../src/features/roster/quick.ts";
import { tidy } from "../../src/features/roster/spelling.ts";
import { writeRoster, writeTemplate } from "../../src/features/roster/write.ts";
import { sized } from "../support/sample-size.ts";
import { CATALOGUES } from "./catalogues.ts";
import { ENGLISH, FRENCH, read, TEMPO } from "./sheets.ts";

const ANNE = quickFencer(TEMPO, { name: "Anne", rank: "star", style: "sabre", skill: "veteran" });
const named = (names: string[]) => names.map((name) => ({ ...ANNE, name }));
const place = ({ type, identifier, carry }) => `${type} ${identifier} ${carry}`;
const sorted = (draft: Draft) => ({
  ...draft,
  items: draft.items.toSorted((a, b) => place(a).localeCompare(place(b))),
});

describe.each(Object.keys(CATALOGUES))("under %s", (id) => {
  const catalogue = CATALOGUES[id]!;

  test.each([
    ["English", ENGLISH],
    ["French", FRENCH],
  ])("every quick fencer and every item comes back from an export in %s", (_name, languages) => {
    const drafts = stylesIn(catalogue).flatMap((style) =>
      SKILL_LEVELS.map((skill, index) =>
        quickFencer(catalogue, { name: style + skill, rank: RANKS[index % 4]!, style, skill }),
      ),
    );
    for (const item of catalogue.available) drafts.push({ ...drafts[0]!, items: [{ ...item, carry: "stowed" }] });
    const { text, inexact } = writeRoster(drafts, catalogue, languages);
    const back = read(text, catalogue);
    expect([inexact, back.errors]).toEqual([[], []]);
    expect(back.drafts.map(sorted)).toEqual(drafts.map(sorted));
  });

  test("the template imports with nothing to point out", () => {
    expect(read(writeTemplate(catalogue, ENGLISH), catalogue)).toMatchObject({
      rows: [2, 3, 4],
      errors: [],
      warnings: [],
    });
  });
});

describe("names stay text", () => {
  const cellsOf = (text: string) => Papa.parse<string[]>(text.trim(), { delimiter: "," }).data.slice(1);

  test("in a spreadsheet, while negative numbers stay numbers", () => {
    const names = ["=1+1", "+33 1", "-Anne", "@SUM(A1)", "\t=cmd|' /C calc'!A0", "007", "1/2", "TRUE", "'=x"];
    const drafts = named(names).map((draft) => ({ ...draft, values: { ...draft.values, attack: -2 } }));
    const cells = cellsOf(writeRoster(drafts, TEMPO, ENGLISH).text);
    expect(cells.map(([name]) => name)).toEqual(names.map((name) => `'${name.trim()}`));
    expect(cells[0]![3]).toBe("-2");
  });

  test("and come back as they were", () => {
    const letter = fc.constantFrom(...`=+-@'",;| \n1.eé<>\\`.split(""), "剣", "🤺", "Name", "Total", "sep=");
    const name = fc.string({ unit: letter, minLength: 1, maxLength: 6 }).filter((one) => tidy(one) !== "");
    const check = (names: string[], languages: typeof ENGLISH) => {
      const { text } = writeRoster(named(names), TEMPO, languages);
      expect(text).not.toMatch(/^"?\s*[=+\-@]/m);
      expect(read(text).drafts.map((draft) => draft.name)).toEqual(names.map(tidy));
    };
    const names = fc.array(name, { minLength: 1 });
    fc.assert(fc.property(names, fc.constantFrom(ENGLISH, FRENCH), check), { seed: 1, numRuns: sized(40, 200) });
  });
});

test("figures that the sheet hides come back too", () => {
  const draft = { ...ANNE, values: { ...ANNE.values, method: "d20", strength: 17, physique: 3 } };
  expect(read(writeRoster([draft], TEMPO, ENGLISH).text).drafts[0]!.values).toEqual(draft.values);
});

test("an item that cannot come back as it is gets named", () => {
  const [sabre] = ANNE.items;
  const items = [
    { ...sabre!, values: { ...sabre!.values, cut: 3 } },
    { ...sabre!, name: "Old Faithful", carry: "stowed" as const },
    { ...sabre!, name: "=Whip", identifier: "whip", carry: "off" as const },
  ];
  const { text, inexact } = writeRoster([{ ...ANNE, items }], TEMPO, ENGLISH);
  expect(text).toContain("Sabre (cut=3)");
  expect(inexact.map(({ item }) => item)).toEqual(["=Whip", "Old Faithful"]);
});
