import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Refusal } from "../../src/core/text.ts";
import { decode } from "../../src/features/roster/csv.ts";
import { toStats } from "../../src/features/roster/draft.ts";
import { spans } from "../../src/features/roster/notes.ts";
import { statisticsOf } from "../../src/rulesets/tempo/statistics.ts";
import { gearOf, read, refusalOf, TEMPO } from "./sheets.ts";

const CELLS = [
  ["Name", "Rank", "Attack", "Defense", "Initiative", "Hit points", "Main hand", "Off hand", "Style"],
  ["Éloïse d'Arc", "Star", "12", "9", "-1", "36", "Rapier", "Main-gauche", "Sword and dagger"],
  ["Gate guard", "Mook", "8", "7", "0", "1", "Sabre", "", ""],
];
const saved = (cells = CELLS, between = ",", end = "\n") => cells.map((row) => row.join(between) + end).join("");
const each = (change: (cell: string, row: number) => string) =>
  CELLS.map((cells, row) => cells.map((cell) => change(cell, row)));
const CLEAN = saved();
const statistics = (text: string) => read(text).drafts.map((draft) => statisticsOf(toStats(draft) as never));

test("a clean roster gives its fencers, with the proficiencies for their weapons", () => {
  const { drafts, rows, errors, warnings } = read(CLEAN);
  expect([rows, errors, warnings]).toEqual([[2, 3], [], []]);
  expect(drafts).toMatchObject([
    { name: "Éloïse d'Arc", rank: "star", values: { method: "typed", attack: 12, defense: 9, initiative: -1 } },
    { name: "Gate guard", rank: "mook", values: { attack: 8, hitPoints: 1 } },
  ]);
  expect(gearOf(drafts[1]!)).toEqual(["Sabre:main", "Sabre proficiency:stowed"]);
});

test.each(
  Object.entries({
    semicolons: saved(CELLS, ";"),
    "tabs, as pasted": saved(CELLS, "\t"),
    "Windows line ends and a byte-order mark": `\ufeff${saved(CELLS, ",", "\r\n")}`,
    "old Mac line ends": saved(CELLS, ",", "\r"),
    "Excel's separator line": `sep=;\n${saved(CELLS, ";")}`,
    "a title with a stray quotation mark": `"The Cardinal's men, 1625\n\n${CLEAN}`,
    "a title that says Name": `Name,Paris campaign\n${CLEAN}`,
    "empty rows": saved(CELLS, ",", "\n,,,,,,,,\n\n"),
    "an empty first column": saved(CELLS.map((row) => ["", ...row])),
    "a separator at each row's end": saved(CELLS, ",", ",\n"),
    "columns in another order": saved(CELLS.map((row) => row.toReversed())),
    "quoted cells with spaces between": saved(
      each((cell) => `"${cell}"`),
      ", ",
    ),
    capitals: saved(each((cell) => (/^(Él|Gate)/.test(cell) ? cell : cell.toUpperCase()))),
    "identifiers for words": saved(each((cell, row) => (row ? cell : cell.toLowerCase().replace(" ", "_")))),
    "accents as separate marks": CLEAN.normalize("NFD"),
    "no-break spaces": CLEAN.replaceAll(" ", "\u00a0"),
    "numbers spelled otherwise": CLEAN.replace("12,9,-1,36", "+12,9.0,−1,3.6E+01"),
    "dashes for nothing": CLEAN.replace("Sabre,,", "Sabre,—,none"),
    "a Markdown table": saved([CELLS[0]!, CELLS[0]!.map(() => ":---"), ...CELLS.slice(1)], " | ", " |\n"),
    "the header again": saved([...CELLS.slice(0, 2), CELLS[0]!, CELLS[2]!]),
    "French headers": CLEAN.replace(/.*/, "Nom,Rang,Attaque,Défense,Initiative,PV,Arme,Main gauche,Style"),
  }),
)("%s read the same as a clean file", (_form, text) => {
  const { drafts, errors } = read(text);
  expect(errors).toEqual([]);
  expect(drafts).toEqual(read(CLEAN).drafts);
});

describe("d20 statistics", () => {
  test("are known by their columns, row by row", () => {
    const text = "Name,Str,Dex,Con,Int,BAB,HD,Attack\nBrünn,14,16,15,8,5,d12,\nOsric,,,,,,,7";
    expect(statistics(text)).toMatchObject([{ attack: 9, defense: 11, hitPoints: 54 }, { attack: 7 }]);
  });

  test("keep the hit points that the row gives", () => {
    const text = "Name,Str,Dex,Con,BAB,HP\nBrünn,14,16,15,5,71\nHild,14,16,15,5,";
    expect(statistics(text)).toMatchObject([{ attack: 9, hitPoints: 71 }, { hitPoints: 46 }]);
    expect(read(text).warnings).toEqual([expect.stringMatching(/^2D: "Con" is saved, but/)]);
  });

  test("are not mixed with Tempo's unless the row says which count", () => {
    expect(read("Name,Attack,Str\nBrünn,7,14").errors).toEqual([expect.stringMatching(/^2C: "Attack" and "Str"/)]);
    expect(statistics("Name,Attack,Str,Statistics\nA,3,14,d20\nB,3,14,Tempo")).toMatchObject([
      { attack: 7 },
      { attack: 3 },
    ]);
  });
});

describe("errors", () => {
  test("give the spreadsheet's row and column, and are all found at once", () => {
    const text = 'Guards\n\nName,Rank,Attack,Weapon\n"Two\nlines",Duke,ten,Rapier\n\n,Star,100,Rapeir\nAnne,Duke,9,';
    expect(read(text).errors).toEqual([
      '4+7B: Rank cannot be "Duke". It can be: Star, Boss, Henchman, Mook.',
      '4C: Attack must be a whole number, and "ten" is not one.',
      expect.stringMatching(/^6C: Attack .*-99.* 99/),
      "6A: The name is missing.",
    ]);
  });

  test.each([
    ["Name;HP\nAnne;1.000", /^2B: .*fraction or thousands/],
    ["Name;HP\nAnne;1,200", /^2B: .*fraction or thousands/],
    ["Name;Attack\nAnne;2,5", /^2B: .*whole number/],
    ["Name,Attack,Defense\nAnne,2,5,9", /^2: .*comma splits/],
    ["Name,HP,Hit points\nAnne,1,2", /^1C: .*same as "HP" in column B/],
    ["Name,Attack\nThe guards\nAnne,9", /^2: .*alone in its row/],
    ["Name,Attack\nAnne,9\nTotal,9", /^3: .*row of sums/],
    ["Name,Attack\nBr\ufffdnn,9", /^2A: .*wrong encoding/],
    ['Name,Main hand\nAnne,"Rapier, Cloak"', /^2B: .*only one item/],
    ["Name,Weapon\nAnne,Mail", /^2B: .*is armour/],
    ["Name,Armour\nAnne,Rapier", /^2B: .*is a weapon/],
    ["Name,Weapon\nAnne,Rapier (edge=2)", /^2B: Rapier has no figure called "edge"/],
    ["Name,Asks tempo\nAnne,-1", /^2B: .*Yes, No/],
    [`Name,Attack\nAnne,${"1".repeat(2001)}x`, /^2B: .*at most 2000 characters/],
  ])("%# name their cause", (text, cause) => {
    expect(read(text).errors).toEqual([expect.stringMatching(cause)]);
  });

  test("never come from a crash, whatever is typed", () => {
    const words = [...CELLS.flat(), ...`,;\t\n\n"'()=-`.split(""), "Str", "Weapons", "__proto__", "sep=", "d20"];
    const typed = fc.array(fc.constantFrom(...words), { size: "medium" }).map((parts) => parts.join(""));
    const check = (top: string, rest: string) => {
      try {
        expect(JSON.stringify(read(top + rest))).not.toMatch(/\{\w+\}|undefined|roster\.\w/);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
      }
    };
    fc.assert(fc.property(fc.constantFrom("", "Name,", CLEAN), typed, check), { seed: 1, numRuns: 300 });
  });
});

test("what is left out or assumed is pointed out, and stops nothing", () => {
  const text = "Guards\nName,Attack,Soak,Hair,Weapon,Proficiencies\nAnne,,,red,Rapier,\nAnne,9,1,,,Sword and cloak";
  const { drafts, errors, warnings } = read(text);
  expect([drafts.length, errors]).toEqual([2, []]);
  expect(warnings).toEqual([
    "1: Left out, for being above the header.",
    expect.stringMatching(/^D: "Hair" is not a column/),
    '3B: "Attack" is empty, so it is taken as 10.',
    "3: Rapier is in hand without Rapier proficiency.",
    "4: Sword and cloak needs its item in the off hand.",
    "4: An earlier row has the same name.",
  ]);
});

describe("gear", () => {
  const SHIELD = { ...TEMPO.available.find(({ type }) => type === "armor")!, identifier: "shield", name: "Shield" };

  test("in one Weapons column fills the hands in order", () => {
    const [draft] = read('Name,Weapons\nAnne,"rapier, main gauche, Pistol"').drafts;
    expect(gearOf(draft!).slice(0, 3)).toEqual(["Rapier:main", "Main-gauche:off", "Pistol:stowed"]);
  });

  test("keeps the main hand for a weapon, when a shield is listed first", () => {
    const [draft] = read('Name,Weapons\nAnne,"Shield, Rapier"', {
      ...TEMPO,
      available: [...TEMPO.available, SHIELD],
    }).drafts;
    expect(gearOf(draft!).slice(0, 2)).toEqual(["Shield:off", "Rapier:main"]);
  });

  test("can have its figures changed in brackets", () => {
    const [draft] = read("Name;Weapon\nAnne;Rapier (thrust=+2, crushing=yes)").drafts;
    expect(draft!.items[0]!.values).toMatchObject({ thrust: 2, crushing: true, dice: 4 });
  });

  test("that shares its name with another item goes by its identifier", () => {
    const catalogue = { ...TEMPO, available: [...TEMPO.available, { ...TEMPO.available[0]!, identifier: "toledo" }] };
    expect(read("Name,Weapon\nAnne,Rapier", catalogue).errors[0]).toContain("rapier, toledo");
    expect(read("Name,Weapon\nAnne,toledo", catalogue).drafts[0]!.items[0]!.identifier).toBe("toledo");
  });
});

describe("limits", () => {
  const many = (count: number) => `Name,Attack\n${"Guard,9\n\n".repeat(count)}`;
  const sized = (bytes: number) => "Name,Notes,Attack\nAnne,é,9".padEnd(bytes - 1);

  test("let 1,000 rows and 1 MB through", () => {
    expect(read(many(1000)).drafts).toHaveLength(1000);
    expect(read(sized(1_000_000)).drafts).toHaveLength(1);
  });

  test.each([
    [many(1001), "at most 1,000 rows"],
    [sized(1_000_001), "at most 1 MB"],
    [`Name,Attack\nAnne${",1".repeat(200)}`, "Row 2 has more than 200 columns"],
    [" \n,,\n", "empty"],
    ["Anne,Star,9", "No header"],
    ["Name,Rank\n", "no fencer under it"],
    ['Name,Rank\n\n"Anne,Star\nBea,Star', "Row 3 has a cell that begins with a quotation mark"],
  ])("%# refuse the whole roster", (text, cause) => {
    expect(refusalOf(() => read(text))).toContain(cause);
  });

  test.each(["latin1", "utf16le"] as const)("a file in %s is refused, with the way to save it", (encoding) => {
    expect(refusalOf(() => read(decode(Buffer.from(CLEAN, encoding))))).toContain('Save it as "CSV UTF-8"');
  });
});

test("runs of rows are shortened", () => {
  expect(spans([2, 3, 4, 7, 9, 10])).toEqual(["2–4", "7", "9–10"]);
});
