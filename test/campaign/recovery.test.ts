import { describe, expect, test } from "vitest";
import { giveEffect } from "../../src/core/fighter-effects.ts";
import { createBout, createFighter, isDead } from "../../src/core/ruleset.ts";
import { needsSurgeon, repairOf, rest, restore, tend } from "../../src/features/between/recovery.ts";
import { campaignRulesOf } from "../../src/rulesets/campaign-rules.ts";
import { rulesetNamed, RULESETS } from "../../src/rulesets/index.ts";
import { packedFencer } from "../../tools/packs/catalogue.ts";
import { given, setUpRuleset } from "../support/bouts.ts";

const setUps = Object.fromEntries(await Promise.all(RULESETS.map(async (one) => [one.id, await setUpRuleset(one)])));

async function sample(id: string, pools = {}) {
  const ruleset = rulesetNamed(id);
  const { loadedRuleset, shelf } = setUps[id];
  const context = { ...loadedRuleset, campaign: await campaignRulesOf(ruleset) };
  const stats = packedFencer(shelf, ruleset.samples[0]);
  const fighter: any = createFighter(context, "a", "a", stats);
  Object.assign(fighter.pools, pools);
  return { context, fighter, stats };
}

function practise({ context, fighter }, id: string, ...rolls: number[]) {
  const bout = createBout(context, [fighter]);
  const option = context.rules
    .sheet(bout, fighter)
    .groups.flatMap(({ options }) => options)
    .find((one) => one.id === id);
  expect(option.refusal).toBeUndefined();
  let written;
  given(bout, rolls, (table) => (written = context.rules.practise(bout, fighter, { option }, table)));
  return written;
}

function drunkAndCursed(fighter): void {
  giveEffect(fighter, { name: "Drunk", bonus: { attack: -2 }, lasts: "rest" });
  giveEffect(fighter, { name: "Cursed", bonus: { attack: -1 }, lasts: "removed" });
}

describe("rest and the surgeon", () => {
  test.each([
    ["tempo", 36, 4, 13],
    ["court", 29, 3, 11],
    ["energy", 9, 1, 4],
    ["phrase", 11, 2, 5],
  ])("in %s, of %i hit points: a tenth, then a quarter, then all", async (id, max, tended, slept) => {
    const { context, fighter } = await sample(id, { hp: 0 });
    const wasDown = context.rules.isDown(fighter);
    rest(context, fighter, "short");
    expect([fighter.pools.hp, context.rules.isDown(fighter), needsSurgeon(context, fighter)]).toEqual([
      0,
      wasDown,
      true,
    ]);
    tend(context, fighter);
    expect([fighter.pools.hp, context.rules.isDown(fighter)]).toEqual([tended, false]);
    rest(context, fighter, "night");
    expect(fighter.pools.hp).toBe(slept);
    rest(context, fighter, "week");
    expect([fighter.pools.hp, needsSurgeon(context, fighter)]).toEqual([max, false]);
  });

  test("no rest gives back Fate; a short one gives Energy, and a week mends limbs and bruises", async () => {
    const after = async (id, pools, length) => {
      const { context, fighter } = await sample(id, pools);
      rest(context, fighter, length);
      return fighter.pools;
    };
    const { context, fighter } = await sample("tempo", { fate: 0 });
    fighter.limits = { ...fighter.limits, fate: 2 };
    rest(context, fighter, "week");
    expect(fighter.pools.fate).toBe(0);
    expect((await after("energy", { energy: 0 }, "short")).energy).toBe(13);
    expect((await after("phrase", { arms: 1 }, "night")).arms).toBe(1);
    expect((await after("phrase", { arms: 1 }, "week")).arms).toBe(0);
    expect((await after("court", { sdc: 0 }, "week")).sdc).toBe(20);
  });

  test("Vigor keeps its own healing, and has no surgeon", async () => {
    const { context, fighter } = await sample("vigor", { vigor: 0, wounds: 2 });
    expect(needsSurgeon(context, fighter)).toBe(false);
    const states = (["short", "night", "week", "week"] as const).map((length) => {
      rest(context, fighter, length);
      return [fighter.pools.wounds, fighter.pools.vigor];
    });
    expect(states).toEqual([
      [2, 0],
      [2, 0],
      [1, 0],
      [0, 13],
    ]);
    fighter.pools.vigor = 1;
    rest(context, fighter, "short");
    expect(fighter.pools).toMatchObject({ vigor: 13, rations: 2 });
  });

  test.each([
    ["court", { hp: -40 }],
    ["energy", { hp: -10, energy: 0 }],
    ["phrase", { hp: -20, dead: 1 }],
    ["vigor", { vigor: 0, wounds: 2, dying: 1 }],
  ])("in %s only the GM's word raises the dead", async (id, pools) => {
    const { context, fighter } = await sample(id, pools);
    rest(context, fighter, "week");
    expect(fighter.pools).toMatchObject(pools);
    expect(needsSurgeon(context, fighter)).toBe(false);
    restore(context, fighter);
    expect(isDead(context.rules, fighter)).toBe(false);
  });
});

describe("what lasts until a rest", () => {
  test.each(RULESETS)("ends with each of our rests in $id", async ({ id }) => {
    for (const length of ["short", "night", "week"] as const) {
      const { context, fighter } = await sample(id);
      drunkAndCursed(fighter);
      rest(context, fighter, length);
      expect(fighter.effects.map(({ name }) => name)).toEqual(["Cursed"]);
    }
  });

  test.each([
    ["energy", "short-rest", {}],
    ["vigor", "meal", { vigor: 1 }],
    ["vigor", "sleep", {}],
    ["vigor", "week", { wounds: 1 }],
  ])("ends with %s's own %s", async (id, move, pools) => {
    const one = await sample(id, pools);
    drunkAndCursed(one.fighter);
    practise(one, move);
    expect(one.fighter.effects.map(({ name }) => name)).toEqual(["Cursed"]);
  });
});

test("mending clears a broken blade and a suit's own damage", async () => {
  const court = await campaignRulesOf({ id: "court" });
  expect(repairOf(court, "weapon", { broken: true })).toEqual({ broken: false });
  expect(repairOf(court, "armor", { wear: 7 })).toEqual({ wear: 0 });
  expect(repairOf(court, "armor", { wear: 0 })).toBeUndefined();
});

test("rulesets with levels or points say what to write", async () => {
  expect(practise(await sample("vigor"), "level-up", 4)).toEqual({ level: 4, fullVigor: 17 });
  expect(practise(await sample("court"), "level-roll", 5)).toEqual({ level: 5, hitPointRolls: 20 });
  const gains = async (id) => {
    const { context, stats } = await sample(id);
    return context.campaign.gains(stats).map(({ item, cost, values }) => [item, cost, values]);
  };
  expect(await gains("energy")).toEqual([[undefined, 10, { level: 5, baseAttackBonus: 5 }]]);
  expect(await gains("phrase")).toEqual([
    ["fencing-1", 4, { level: 16 }],
    ["body-language-2", 4, { level: 12 }],
    ["lunge-4", 1, { points: 2 }],
  ]);
});
