import { describe, expect, test } from "vitest";
import { chanceOfSuccess, rateCheck, rollCheck, rollContest } from "../../src/core/checks.ts";
import { spreadOf } from "../../src/core/dice.ts";
import { applyHarm, readFormula } from "../../src/core/harm.ts";
import { createFighter } from "../../src/core/ruleset.ts";
import { ATTRIBUTES } from "../../src/core/skill.ts";
import { dueIn, entryOf, MOST_ROUNDS, withRoll } from "../../src/features/checks/group-check.ts";
import { readLink } from "../../src/features/checks/link.ts";
import { inferChoices } from "../../src/features/roster/inference.ts";
import { eventsSeen } from "../../src/referee/visibility.ts";
import { RULESETS, rulesetNamed } from "../../src/rulesets/index.ts";
import { readGroupCheck } from "../../src/stored/group-check.ts";
import { explain, inEnglish } from "../../tools/english.ts";
import { GM, player } from "../referee/documents.ts";
import { refereed } from "../referee/refereed.ts";
import { given, setUpRuleset } from "../support/bouts.ts";

const IDS = RULESETS.map(({ id }) => id);
const AGILITY = { attribute: "agility" };
const RIDING = { identifier: "riding", name: "Riding", attribute: "agility", bonus: 2 };

async function setUp(id) {
  const { loadedRuleset, rules, fencer } = await setUpRuleset(rulesetNamed(id));
  const make = (name, values = {}, more = {}): any =>
    createFighter(loadedRuleset, name, name, { ...fencer(values), ...more });
  const agile = (name, score, more?) => make(name, { [rules.checks.standIns.agility]: score }, more);
  return { loadedRuleset, rules, checks: rules.checks, make, agile };
}

function whyNot(work): string {
  try {
    work();
  } catch (error) {
    return explain(error);
  }
  return "accepted";
}

describe("a check", () => {
  test.each([
    ["tempo", 13, 13, 14, 0.65],
    ["tempo", 25, 18, 19, 0.9],
    ["court", 13, 13, 14, 0.65],
    ["court", 25, 18, 19, 0.9],
    ["vigor", 13, 13, 14, 0.65],
    ["energy", 14, 8, 7, 0.65],
    ["phrase", 10, 10, 11, 0.5],
    ["phrase", 20, 16, 17, 212 / 216],
  ])("in %s, a score of %i succeeds on %i and fails on %i", async (id, score, worst, failing, chance) => {
    const { checks, agile } = await setUp(id);
    const attempt = rateCheck(checks, agile("a", score), AGILITY);
    const events = [worst, failing].map(
      (roll) => given(null, [roll], (table) => rollCheck(checks, table, attempt)).events[0],
    );
    expect(events).toMatchObject([{ success: true, needs: worst }, { success: false }]);
    expect(chanceOfSuccess(checks, attempt.rating)).toBeCloseTo(chance);
  });

  test.each(IDS)("in %s adds the skill, the difficulty and the modifier, each by name", async (id) => {
    const { checks, agile } = await setUp(id);
    const check = { attribute: "will", skill: "riding", name: "Riding", difficulty: "hard", modifier: 1 } as const;
    const rider = agile("a", 14, { skills: [RIDING] });
    const { rating } = rateCheck(checks, rider, check);
    expect(rating.terms.slice(1).map(({ label, value }) => [inEnglish(label), value])).toEqual([
      ["Riding", 2],
      ["Hard", -4],
      ["Situation", 1],
    ]);
    expect(rating.total).toBe(rateCheck(checks, rider, AGILITY).rating.total - 1);
    const walker = agile("b", 14);
    expect(rateCheck(checks, walker, check).rating.total).toBe(id === "energy" ? -3 : 7);
    for (const attribute of [...ATTRIBUTES, ...checks.attributes])
      expect(inEnglish(rateCheck(checks, walker, { attribute }).label)).toMatch(/^[A-Z]/);
  });

  test.each(IDS)("in %s counts effects by name, and uses up one that lasts a roll", async (id) => {
    const { checks, agile } = await setUp(id);
    const effects = [
      { id: "1", name: "Drunk", bonus: { check: -2 }, lasts: "rest" },
      { id: "2", name: "A hint", bonus: { check: 3, attack: 1 }, lasts: "roll" },
    ];
    const fighter = agile("a", 10, { effects });
    const termsOfOne = () => {
      const { events } = given(null, [10], (table) => rollCheck(checks, table, rateCheck(checks, fighter, AGILITY)));
      return events[0].rating.terms.slice(1).map(({ label, value }) => `${inEnglish(label)} ${value}`);
    };
    expect([termsOfOne(), termsOfOne()]).toEqual([["Drunk -2", "A hint 3"], ["Drunk -2"]]);
  });

  test("of footing in Energy counts effects too", async () => {
    const { agile } = await setUp("energy");
    const { profile } = agile("a", 14, { effects: [{ id: "1", name: "Drunk", bonus: { check: -3 }, lasts: "rest" }] });
    expect([profile.dexterity.total, profile.initiative.total]).toEqual([-1, 2]);
  });

  test("gives any Tempo fencer attributes, which alone mean native statistics to an import", () => {
    const methodOf = (row) => inferChoices(rulesetNamed("tempo").fields.fencer, row).values.method;
    const rows = [{ agility: 12 }, { agility: 12, attack: 9 }, { agility: 12, strength: 9 }];
    expect(rows.map(methodOf)).toEqual(["native", "typed", "d20"]);
  });

  test("in a step of Tempo offers Fate, and on its own does not", async () => {
    const { checks, make } = await setUp("tempo");
    const attempt = rateCheck(checks, make("a", { fatePoints: 1 }), AGILITY);
    given(null, [15], (table) => expect(rollCheck(checks, table, attempt)).toBe(false));
    given({}, [15, "spend-fate", 3], (table) =>
      expect(rollCheck(checks, table, { ...attempt, mayAsk: true })).toBe(true),
    );
    expect(attempt.fighter.pools.fate).toBe(0);
  });
});

describe("a contest between scores of 14 and 10", () => {
  test.each([
    ["tempo", 3, 9, "b"],
    ["tempo", 1, 11, "a"],
    ["tempo", 15, 11, undefined],
    ["court", 9, 9, undefined],
    ["vigor", 14, 10, "a"],
    ["energy", 5, 6, "a"],
    ["energy", 5, 7, undefined],
    ["phrase", 12, 7, "b"],
    ["phrase", 15, 13, "a"],
  ])("in %s, rolls of %i and %i give it to %s", async (id, first, second, winner) => {
    const { checks, agile } = await setUp(id);
    const [a, b] = [agile("a", 14), agile("b", 10)].map((one) => rateCheck(checks, one, AGILITY));
    given(null, [first, second], (table) => expect(rollContest(checks, table, a!, b!)?.id).toBe(winner));
  });

  test.each(IDS)("in %s promises cuts that the odds can rely on", async (id) => {
    const { checks, agile } = await setUp(id);
    const [a, b] = [agile("a", 14), agile("b", 10)].map((one) => rateCheck(checks, one, AGILITY));
    const totals = spreadOf(checks.dice).flatMap((chance, total) => (chance > 0 ? total : []));
    const bySides = new Map();
    for (const rolls of totals.flatMap((first) => totals.map((second) => [first, second]))) {
      const sides: number[] = [];
      const roll = (_fighter, _purpose, _dice, cuts) => (
        sides.push(cuts.filter((cut) => cut < rolls[0]!).length),
        rolls.shift()
      );
      const winner = rollContest(checks, { roll } as any, a!, b!)?.id ?? "tie";
      expect(winner).toBe(bySides.get(sides.join()) ?? winner);
      bySides.set(sides.join(), winner);
    }
    expect(bySides.size).toBeLessThan(totals.length * 5);
  });
});

describe("a card for several", () => {
  const roller = (name, more = {}) => ({
    name,
    owners: [name],
    hidden: false,
    rollVisibility: "public",
    uuid: name,
    check: AGILITY,
    rolls: [],
    ...more,
  });
  const card = (rollers, more = {}): any => ({
    format: 2,
    ruleset: "tempo",
    label: { raw: "Riding" },
    about: "",
    blind: false,
    rollers,
    ...more,
  });
  async function rolled(group, ...rolls: [number, number][]) {
    const { checks, make } = await setUp("tempo");
    return rolls.reduce((now, [index, total]) => {
      const [event] = given(null, [total], (table) =>
        rollCheck(checks, table, rateCheck(checks, make("x"), AGILITY)),
      ).events;
      return withRoll(now, index, now.rollers[index], { event, rank: checks.rank(total, 10) });
    }, group);
  }
  const seen = (group, viewer) =>
    eventsSeen(viewer, entryOf(group, viewer))
      .slice(1)
      .map((event) => (event.type === "line" ? inEnglish(event.text) : [event.total, event.success]));

  test("a chase goes on, past ties, until one side has its wins", async () => {
    let chase = await rolled(card([roller("a"), roller("b")], { wins: 2 }), [0, 9], [1, 3], [1, 15], [0, 12], [1, 4]);
    expect(dueIn(chase)).toEqual([0]);
    chase = await rolled(chase, [0, 20], [0, 10], [1, 9]);
    expect(dueIn(chase)).toEqual([]);
    expect(seen(chase, GM).filter((line) => typeof line === "string")).toEqual([
      "The higher success wins a round.",
      "0 takes the round: 1 to 0.",
      "Neither gains. Roll again.",
      "1 takes the round: 1 to 1.",
      "0 wins, 2 to 1.",
    ]);
    expect(readGroupCheck(JSON.stringify(chase)).value).toEqual(chase);
    expect(readGroupCheck(JSON.stringify({ ...chase, rollers: [] })).damage).toBeDefined();
  });

  test("a contest of nothing but ties ends", async () => {
    const ties = Array.from({ length: MOST_ROUNDS * 2 }, (_, index): [number, number] => [index % 2, 20]);
    const contest = await rolled(card([roller("a"), roller("b")], { wins: 1 }), ...ties);
    expect([dueIn(contest), seen(contest, GM).at(-1)]).toEqual([[], "Neither can get the better of the other."]);
  });

  test("a private, blind or hidden roll keeps its result too, and no tally gives it away", async () => {
    const rollers = [
      roller("a"),
      roller("b", { rollVisibility: "private" }),
      roller("c", { hidden: true, owners: [] }),
    ];
    const group = await rolled(card(rollers), [0, 5], [1, 15], [2, 2]);
    const unknown = [undefined, undefined];
    expect(seen(group, GM)).toEqual([[5, true], [15, false], [2, true], "Successes: 2 of 3."]);
    expect(seen(group, player("b"))).toEqual([[5, true], [15, false], "Successes: 1 of 2."]);
    expect(seen(group, player("a"))).toEqual([[5, true], unknown]);
    expect(seen({ ...group, blind: true }, player("a"))).toEqual([unknown, unknown]);
    expect(seen({ ...group, rollers: group.rollers.slice(0, 2), wins: 1, blind: true }, player("a"))).toEqual([
      "The higher success wins a round.",
      unknown,
      unknown,
    ]);
  });
});

describe("damage and healing", () => {
  test.each([
    ["2d6+1", { dice: { count: 2, sides: 6 }, bonus: 1 }],
    [" D4 − 2", { dice: { count: 1, sides: 4 }, bonus: -2 }],
    ["7", { bonus: 7 }],
  ])("%s is read", (typed, formula) => expect(readFormula(typed)).toEqual(formula));

  test.each(["", "2d", "d6+", "-3", "2d6+1d4", "1.5", "@hp"])("%j is no formula", (typed) =>
    expect(whyNot(() => readFormula(typed))).toContain("is not dice or a number"),
  );
  test.each(["0d6", "101d6", "1d1", "1d999", "10000"])("%s is out of range", (typed) =>
    expect(whyNot(() => readFormula(typed))).toContain("is out of range"),
  );

  test("Vigor wounds the worn out, heals a wound before any vigor, and nobody raises the dead", async () => {
    const { loadedRuleset, make } = await setUp("vigor");
    const fighter = make("a");
    const harm = (formula, heals, ...dice) => {
      given(null, dice, (table) => applyHarm(loadedRuleset, table, fighter, { formula, rolled: 0, heals }));
      return [fighter.pools.vigor, fighter.pools.wounds];
    };
    expect([harm("9", false), harm("1", false), harm("5", true), harm("5", true)]).toEqual([
      [0, 0],
      [0, 1],
      [0, 0],
      [5, 0],
    ]);
    for (const [id, dead] of Object.entries({
      vigor: { dying: 1, wounds: 2 },
      phrase: { dead: 1, hp: -12 },
      energy: { hp: -10 },
      court: { hp: -11 },
    })) {
      const { rules, make: makeIn } = await setUp(id);
      const corpse = makeIn("a");
      Object.assign(corpse.pools, dead);
      rules.heal(corpse, 50);
      expect(corpse.pools).toMatchObject(dead);
    }
  });

  test.each(IDS)("in a fight of %s it is the GM's, has a card, and is undone", async (id) => {
    const [first, second] = rulesetNamed(id).samples;
    const roles = { a: { from: first, team: "players", owners: ["anne"] }, b: { from: second } };
    const { documents, command, told, snapshot } = await refereed(id, roles);
    const pools = () => structuredClone([documents.snapshots.a.pools, documents.snapshots.b.pools]);
    const harm = {
      type: "harm",
      fighters: ["a", "b"],
      formula: "1d4+1",
      rolled: 2,
      heals: false,
      visibility: "public",
    };
    expect(await command(harm)).toBe("refusal.notStarted");
    await command({ type: "begin" });
    const [whole, untouched] = [pools(), snapshot()];
    expect(await command(harm, player("anne"))).toBe("refusal.gmOnly");
    expect(await command({ ...harm, formula: "1d4+" })).toBe("check.refusal.formula");
    expect(await command({ ...harm, rolled: 5 })).toBe("refusal.impossibleRoll");
    expect(await command({ ...harm, fighters: ["a", "z"] })).toBe("refusal.noFighter");
    expect(snapshot()).toBe(untouched);

    expect(await command(harm)).toBeUndefined();
    const pool = id === "vigor" ? "vigor" : "hp";
    const hurt = whole.map((one) => ({ ...one, [pool]: one[pool] - 3 }));
    expect(pools()).toEqual(hurt);
    expect(told(player("anne"))).toMatch(
      /a takes 3 damage. \(1d4\+1\) a, .*: from \d+ to \d+. b takes 3 damage. \(1d4\+1\)$/,
    );
    await command({ ...harm, formula: "50", heals: true, visibility: "blind" });
    expect(pools()).toEqual(whole);
    expect([told(GM), told(player("anne"))].map((text) => text.includes("healed"))).toEqual([true, false]);
    await command({ type: "undo" });
    expect(pools()).toEqual(hurt);
    await command({ type: "undo" });
    expect(pools()).toEqual(whole);
  });
});

describe("a link", () => {
  test("names a check, a contest or dice", () => {
    expect(readLink("check", "Sleight of Hand HARD -1")).toEqual({
      type: "check",
      check: { name: "Sleight of Hand", difficulty: "hard", modifier: -1 },
    });
    expect(readLink("contest", "stealth easy vs observation wins=3")).toEqual({
      type: "contest",
      checks: [{ name: "stealth", difficulty: "easy" }, { name: "observation" }],
      wins: 3,
    });
    expect(readLink("contest", "wit")).toEqual({
      type: "contest",
      checks: [{ name: "wit" }, { name: "wit" }],
      wins: 1,
    });
  });

  test.each([
    ["check", "", "needs the name"],
    ["check", "hard +2", "needs the name"],
    ["check", "will +500", "modifier must be from"],
    ["contest", "wit wins=0", "wins must be from 1 to 10"],
    ["contest", "a vs b vs c", "two different"],
    ["heal", "lots", "is not dice"],
  ])("[[/%s %s]] is refused", (type, words, reason) => expect(whyNot(() => readLink(type, words))).toContain(reason));
});
