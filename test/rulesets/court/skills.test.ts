import { describe, expect, test } from "vitest";
import { given } from "../../support/bouts.ts";
import { AXEMAN, setUpCourt, FENCER, NOVICE, paired } from "./setup.ts";

const { sheet, bout, rules } = await setUpCourt();
const LEVELS = Array.from({ length: 15 }, (_, index) => index + 1);
const byLevel = (values, key) => LEVELS.map((level) => sheet({ ...values, level })[key] ?? 0);

describe("attributes", () => {
  test.each([
    [3, 0],
    [15, 0],
    [16, 1],
    [17, 1],
    [18, 2],
    [30, 8],
  ])("IQ %i gives +%i to initiative, strike and parry, and nothing to dodge", (iq, bonus) => {
    expect(sheet({ ...NOVICE, iq })).toMatchObject({ Initiative: bonus, strike: bonus, parry: bonus, dodge: 0 });
  });

  test("in pure fencing PP gives only damage, and strength gives nothing", () => {
    expect(sheet({ ...NOVICE, pp: 19, ps: 25 })).toMatchObject({
      strike: 0,
      parry: 0,
      dodge: 0,
      damage: "2d6+4 damage",
    });
    expect([3, 15, 16].map((pp) => sheet({ ...NOVICE, pp }).damage)).toEqual([
      "2d6 damage",
      "2d6 damage",
      "2d6+1 damage",
    ]);
  });

  test("hit points are PE and a d6 a level, or the average when none was rolled", () => {
    const most = (values) => bout({ a: values }).fighters[0].limits.hp;
    expect([most({ pe: 12, level: 4, hitPointRolls: 9 }), most({ pe: 12, level: 4 })]).toEqual([21, 26]);
  });

  test("a new level's d6 is rolled from the sheet", () => {
    const fight = bout({ a: FENCER });
    const [option] = rules.sheet(fight, fight.fighters[0]).groups.at(-1).options;
    const { said } = given(fight, [5], (table) => rules.practise(fight, fight.fighters[0], { option }, table));
    expect(said).toMatch(/Level: 1 → 2 Hit point rolls: 20 → 25/);
  });
});

describe("level tables", () => {
  test("Hand to Hand: Fencing gives attacks, a little defence, and a wider critical at 12", () => {
    const drilled = { ...NOVICE, knows: ["fencing"] };
    const defence = [0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2];
    expect(byLevel(drilled, "Attacks a round")).toEqual([2, 2, 2, 2, 3, 3, 3, 3, 3, 4, 4, 4, 4, 4, 5]);
    expect(byLevel(drilled, "parry")).toEqual(defence);
    expect(byLevel(drilled, "dodge")).toEqual(defence);
    expect(byLevel(drilled, "strike")).toEqual([0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1]);
    expect(byLevel(drilled, "Critical from").slice(10, 12)).toEqual([20, 19]);
  });

  test("the blade skill gives most of the bonuses", () => {
    const bladed = { ...NOVICE, knows: ["fencing-blade"] };
    expect(byLevel(bladed, "strike")).toEqual([1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8]);
    expect(byLevel(bladed, "parry")).toEqual([1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8]);
    expect(byLevel(bladed, "Initiative")).toEqual([0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4]);
  });

  test("the off-hand skill grows at 1, 4, 9 and 15, and its catching at 1, 6 and 12", () => {
    const handy = { ...NOVICE, off: "triple-dagger", knows: ["fencing-off-hand"] };
    expect(byLevel(handy, "parry")).toEqual([1, 1, 1, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3, 4]);
    expect(byLevel(handy, "disarm")).toEqual([1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3]);
  });

  test("a GM can change the tables and the base figures", async () => {
    const edited = await setUpCourt({ baseAttacks: 4, bonusesFrom: 17, bladeTable: [{ level: 1, strike: 6 }] });
    expect(edited.sheet({ ...FENCER, iq: 16 })).toMatchObject({ "Attacks a round": 4, strike: 6, parry: 0 });
    expect(edited.sheet(NOVICE)["Attacks a round"]).toBe(1);
  });

  test.each([
    ["noble", false, 1],
    ["noble", true, 0],
    ["middle", true, 2],
    ["common", false, 3],
  ])("a %s (giving up basic training: %s) pays %i, and 1 for each weapon skill", (standing, replacesBasic, cost) => {
    const spent = (values) => sheet({ ...values, standing, replacesBasic })["Skills spent on fencing"];
    expect([spent({ knows: ["fencing"] }), spent(paired("bodkin")), spent(NOVICE)]).toEqual([cost, cost + 2, 0]);
  });
});

describe("blades", () => {
  test.each([
    ["foil", 2, 1, 2, "2d4 damage"],
    ["rapier", 0, 0, 0, "2d6 damage"],
    ["long-sword", -2, -2, -1, "2d6+2 damage"],
  ])("a %s handles as the author says", (main, Initiative, strike, parry, damage) => {
    expect(sheet({ main })).toMatchObject({ Initiative, strike, parry, damage });
  });

  const counted = (level, main) => sheet({ ...FENCER, level, main, favoured: "long-sword" })["Level with this blade"];

  test("Sir Fenry, at level 4, counts as 5 with a long sword and 2 with the others", () => {
    expect(["long-sword", "rapier", "foil"].map((main) => counted(4, main))).toEqual([5, 2, 2]);
    const fenry = { ...FENCER, level: 4, favoured: "long-sword" };
    expect(sheet({ ...fenry, main: "long-sword" })).toMatchObject({ strike: 3 - 2, "Attacks a round": 2 });
    expect(sheet(fenry)).toMatchObject({ strike: 1, parry: 2 + 1 });
  });

  test("a specialist gets nothing from other blades until level 3, and never counts above 15", () => {
    const strikes = [1, 2, 3].map((level) => sheet({ ...FENCER, level, favoured: "foil" }).strike);
    expect(strikes).toEqual([0, 0, 1]);
    expect(counted(15, "long-sword")).toBe(15);
  });

  test("the off hand uses the blade bonuses of the plain level, and none without its own skill", () => {
    expect(sheet(paired("bodkin", { level: 4, favoured: "rapier" }))).toMatchObject({ strike: 3, "strike-off": 2 });
    expect(sheet(paired("bodkin", { level: 4, favoured: "foil" }))).toMatchObject({ strike: 1, "strike-off": 2 });
    expect(sheet({ ...FENCER, level: 4, off: "bodkin" })).toMatchObject({ "strike-off": 0, parry: 4 });
  });
});

describe("styles", () => {
  const ALL = ["fencing", "fencing-blade", "fencing-off-hand", "soldier", "large-sword", "boxing", "guardsman"];
  const officer = { level: 5, iq: 18, pp: 16, ps: 20, main: "foil", knows: ALL };

  test("pure fencing takes nothing from class, boxing or a soldier's training", () => {
    expect(sheet(officer)).toMatchObject({
      "Attacks a round": 3,
      Initiative: 2 + 1 + 2,
      strike: 2 + 3 + 1,
      parry: 2 + 1 + 3 + 2,
      dodge: 1,
      damage: "2d4+1 damage",
    });
  });

  test("duelling keeps IQ, adds class and boxing but no other Hand to Hand, and takes the better of PS and PP", () => {
    expect(sheet({ ...officer, style: "duelling" })).toMatchObject({
      "Attacks a round": 4,
      Initiative: 6,
      strike: 6,
      parry: 9,
      dodge: 2,
      damage: "2d4+6 damage",
    });
    expect(sheet({ ...NOVICE, style: "duelling", pp: 19, ps: 17 }).damage).toBe("2d6+4 damage");
  });

  test("the blade skill counts against anyone who fences, trained or not, pure or duelling", () => {
    expect([NOVICE, { ...NOVICE, style: "duelling" }].map((foe) => sheet(officer, foe).strike)).toEqual([6, 6]);
  });

  test("against an axe a fencer has only Hand to Hand: Fencing, PP, PS and an ordinary weapon skill", () => {
    expect(sheet({ ...officer, off: "bodkin" }, AXEMAN)).toMatchObject({
      Initiative: 1,
      strike: 1 + 2,
      parry: 1 + 1 + 1 + 1,
      dodge: 1 + 1 + 1,
      damage: "2d4+6 damage",
    });
  });

  test("one who chooses melee fights as a soldier, and a soldier who fences is untrained", () => {
    expect(sheet({ ...officer, style: "melee" }, FENCER)).toMatchObject({ strike: 1 + 1 + 2, parry: 1 + 2 + 1 + 1 });
    expect(sheet({ ...NOVICE, level: 5, knows: ["soldier"] })).toMatchObject({ "Attacks a round": 1, parry: 0 });
  });

  test("the optional bonuses add up at levels 1, 5 and 12, for fencers in melee alone", async () => {
    const { sheet: generous } = await setUpCourt({ optionalBonuses: true });
    const soldier = { ...NOVICE, style: "melee", knows: ["fencing", "soldier"] };
    const gain = (values) => ["Initiative", "strike", "parry"].map((key) => generous(values)[key] - sheet(values)[key]);
    expect([1, 4, 5, 11, 12].map((level) => gain({ ...soldier, level }).join(""))).toEqual([
      "111",
      "111",
      "222",
      "222",
      "333",
    ]);
    expect([gain(FENCER), gain(AXEMAN)].flat()).toEqual([0, 0, 0, 0, 0, 0]);
  });

  test("with the restrictions lifted, fencing works against an axe", async () => {
    expect((await setUpCourt({ unrestricted: true })).sheet(officer, AXEMAN).strike).toBe(6);
  });
});
