import { describe, expect, test } from "vitest";
import type { Draft } from "../../src/features/roster/draft.ts";
import { lastNumber } from "../../src/features/roster/numbering.ts";
import { quickFencer, stylesIn } from "../../src/features/roster/quick.ts";
import { writeRoster } from "../../src/features/roster/write.ts";
import { CATALOGUES } from "./catalogues.ts";
import { ENGLISH, FRENCH, gearOf, read } from "./sheets.ts";

describe.each(Object.keys(CATALOGUES))("under %s", (id) => {
  const catalogue = CATALOGUES[id]!;
  const plain = quickFencer(catalogue, { name: "Anne", rank: "boss", style: stylesIn(catalogue)[0]!, skill: "novice" });

  test.each([ENGLISH, FRENCH])("orders, skills and home-made items come back (%#)", (...languages) => {
    const own = (type: string, name: string, carry: string) => {
      const { values } = catalogue.available.find((item) => item.type === type)!;
      return { type, name, identifier: name.toLowerCase(), carry, values };
    };
    const draft = {
      ...plain,
      items: [own("weapon", "Flamberge", "main"), own("armor", "Quilt", "stowed")],
      orders: { orders: "cautious", spars: true },
      skills: [
        ...catalogue.availableSkills!.map((skill) => ({
          ...skill,
          carry: "stowed",
          values: { ...skill.values, bonus: 5 },
        })),
        {
          type: "skill",
          name: "Juggling",
          identifier: "juggling",
          carry: "stowed",
          values: { attribute: "will", bonus: 2 },
        },
      ],
    } as Draft;
    const { text, inexact } = writeRoster([draft], catalogue, languages);
    const back = read(text, catalogue);
    expect([inexact, back.errors]).toEqual([[], []]);
    expect(back.drafts).toEqual([draft]);
  });
});

test("an unknown item is left out with a warning, and its fencer and the others are kept", () => {
  const { drafts, errors, warnings } = read("Name,Main hand,Off hand\nAnne,Rapier,Lantern\nBen,Sabre,");
  expect(errors).toEqual([]);
  expect(warnings).toEqual([expect.stringMatching(/^2C: .*"Lantern", so it is left out/)]);
  expect(drafts.map((draft) => gearOf(draft)[0])).toEqual(["Rapier:main", "Sabre:main"]);
});

test("hit points that a roster leaves out suit the rank", () => {
  const absent = read("Name,Rank\nA,Star\nB,Boss\nC,Henchman\nD,Mook");
  expect(absent.drafts.map(({ values }) => values.hitPoints)).toEqual([36, 36, 18, 1]);
  expect(absent.warnings[0]).toBe('4: There is no "Hit points" column, so the rank Henchman gets 18.');
  const empty = read("Name,Rank,HP\nA,Henchman,\nB,Henchman,36");
  expect(empty.drafts.map(({ values }) => values.hitPoints)).toEqual([18, 36]);
  expect(empty.warnings).toEqual(['2C: "HP" is empty, so it is taken as 18.']);
});

test("with no other column for them, Skills may list proficiencies", () => {
  const [draft] = read('Name,Skills\nAnne,"Rapier proficiency, Riding"').drafts;
  expect([gearOf(draft!), draft!.skills!.map(({ name }) => name)]).toEqual([["Rapier proficiency:stowed"], ["Riding"]]);
});

test("numbers go on from the highest, whoever has left", () => {
  expect(lastNumber("Guard", ["Guard 1", "Guard 7", "Guardsman 9", "Guard captain", null])).toBe(7);
  expect([lastNumber("Guard", ["Guard"]), lastNumber("Guard", [])]).toEqual([1, 0]);
});
