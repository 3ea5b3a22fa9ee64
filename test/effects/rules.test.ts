import { describe, expect, test } from "vitest";
import { copyBout } from "../../src/core/bout.ts";
import { bonusOf } from "../../src/core/effects.ts";
import { giveEffect, nextRound, withId } from "../../src/core/fighter-effects.ts";
import { PolicyTable } from "../../src/core/policy-table.ts";
import { seeded } from "../../src/core/random.ts";
import { createBout, createFighter, isOver } from "../../src/core/ruleset.ts";
import { simulate } from "../../src/core/simulate.ts";
import { readEffect, readyEffect } from "../../src/features/effects/read.ts";
import { READY_EFFECTS } from "../../src/core/ready-effects.ts";
import { impose } from "../../src/referee/by-hand.ts";
import { RULESETS, rulesetNamed } from "../../src/rulesets/index.ts";
import { explain } from "../../tools/english.ts";
import { toStats } from "../../tools/packs/catalogue.ts";
import { setUpRuleset } from "../support/bouts.ts";

const effect = (bonus, more = {}): any => withId({ name: "Charm", bonus, lasts: "fight", ...more });

describe.each(RULESETS)("in $id", async (ruleset) => {
  const { loadedRuleset, rules, shelf } = await setUpRuleset(ruleset);
  const stats = toStats(shelf.fencers.find(({ identifier }) => identifier === ruleset.samples[0])!);
  const mirror = (...effects) =>
    createBout(loadedRuleset, [
      createFighter(loadedRuleset, "a", "players", { ...stats, effects }),
      createFighter(loadedRuleset, "b", "foes", stats),
    ]);
  /** The terms called Charm in the rolls of a whole fight. */
  const charmsIn = (bout, seed, policy = "plain") => {
    const terms: number[] = [];
    const table: any = new PolicyTable(bout, () => rules.policies[policy], seeded(seed));
    table.tell = ({ rating }) =>
      terms.push(...(rating?.terms ?? []).filter(({ label }) => label.raw === "Charm").map(({ value }) => value));
    rules.open(bout, table);
    while (!isOver(rules, bout) && bout.round < 40) rules.step(bout, table);
    return terms;
  };
  const winsWith = (bonus) =>
    simulate({ rules, start: mirror(effect(bonus)), reopen: true, seed: 1 }, 150).wins.players!;

  test.each(["attack", "defence", "damage", "hitPoints"])("%s changes who wins a mirror", (name) => {
    expect(winsWith({ [name]: 4 }) - winsWith({ [name]: -4 })).toBeGreaterThan(0.04);
  });

  test.each(["attack", "defence", "damage"])("%s is named in the rolls, and only once if it lasts for one", (name) => {
    const seeds = [1, 2, 3, 4, 5, 6, 7, 8];
    const lasting = seeds.map((seed) => charmsIn(mirror(effect({ [name]: 1 })), seed).length);
    const once = seeds.map((seed) => charmsIn(mirror(effect({ [name]: 1 }, { lasts: "roll" })), seed).length);
    expect(Math.max(...lasting)).toBeGreaterThan(1);
    expect(Math.max(...once)).toBe(1);
  });

  test("the master plays on as effects come and go", () => {
    const bout = mirror(effect({ attack: 2, defence: -1, hitPoints: 3 }, { lasts: "rounds", rounds: 1 }));
    bout.round = 37;
    charmsIn(bout, 1, "master");
    expect(bout.fighters.find(({ id }) => id === "a")!.effects).toEqual([]);
  });

  test("Move and most hit points follow an effect, which ends with its last round", () => {
    const bout = mirror();
    const [fighter] = bout.fighters as any;
    const pool = Object.keys(ruleset.pools).find((name) => ruleset.pools[name]!.hitPoints)!;
    const now = () => [rules.map.moveLeft(bout, fighter), fighter.pools[pool], fighter.limits[pool]];
    const before = now();
    giveEffect(fighter, effect({ move: 2, hitPoints: 5 }, { lasts: "rounds", rounds: 2 }));
    nextRound(bout);
    expect(now()).toEqual([before[0] + 2, before[1] + 5, before[2] + 5]);
    nextRound(bout);
    expect(now()).toEqual(before);
  });

  test.each(Object.keys(ruleset.conditions))("the GM can impose %s", (condition) => {
    const bout = mirror();
    rules.open(bout, new PolicyTable(bout, () => rules.policies.plain, seeded(1)));
    const copy = copyBout(bout);
    impose(loadedRuleset, copy, copy.fighters[0]!, condition);
    expect(copy.fighters.flatMap((fighter) => rules.conditions(fighter))).toContain(condition);
    // The rules can play on from there.
    const table = new PolicyTable(copy, () => rules.policies.plain, seeded(1));
    for (let steps = 0; steps < 6 && !isOver(rules, copy); steps++) rules.step(copy, table);
  });
});

test.each(["typed", "native", "d20", "d20-hp"])("Tempo counts effects on %s statistics", async (method) => {
  const { loadedRuleset, rules, fencer } = await setUpRuleset(rulesetNamed("tempo"));
  const figuresOf = (effects) => {
    const fighter = createFighter(loadedRuleset, "a", "a", { ...fencer({ method, main: "rapier" }), effects });
    const bout = createBout(loadedRuleset, [fighter]);
    rules.open(bout, { roll: () => 1 });
    const { figures } = rules.sheet(bout, fighter);
    return [...figures.slice(0, 6).map(({ rating }) => rating.total), fighter.limits.hp, fighter.score];
  };
  const plain = figuresOf(undefined);
  const changed = figuresOf([effect({ attack: 1, defence: 2, initiative: 3, damage: 4, move: 5, hitPoints: 6 })]);
  expect(changed.map((value, index) => value - plain[index])).toEqual([1, 2, 1, 3, 4, 5, 6, 3]);
});

test("of effects with one name, only the largest counts", () => {
  const effects = [
    effect({ attack: -2 }),
    effect({ attack: -3, check: 1 }, { name: " charm" }),
    effect({ attack: 1 }, { name: "Other" }),
  ];
  expect([bonusOf({ effects }, "attack"), bonusOf({ effects }, "check")]).toEqual([-2, 1]);
});

test("a dozen effects are ready, and a bad one gets a reason", () => {
  expect(Object.keys(READY_EFFECTS)).toHaveLength(12);
  const why = (read) => {
    try {
      return read();
    } catch (error) {
      return explain(error);
    }
  };
  expect(why(() => readyEffect("constructor", String))).toContain("There are: higher-ground");
  expect(why(() => readEffect({ name: "X", defense: 1 }))).toContain("no “defense”");
  expect(why(() => readEffect({ name: " ", attack: 1 }))).toContain("needs a name");
  expect(why(() => readEffect({ name: "X", attack: 1.5 }))).toContain("whole number");
  expect(why(() => readEffect({ name: "X", attack: 1, lasts: "ever" }))).toContain("one of: roll");
  expect(why(() => readEffect({ name: "X", attack: 1, lasts: "rounds" }))).toContain("The rounds must");
  expect(why(() => readEffect({ name: "X", move: 1, lasts: "roll" }))).toContain("another duration");
  expect(readEffect({ name: "X", attack: 1, rounds: 3 })).toEqual({
    name: "X",
    bonus: { attack: 1 },
    lasts: "rounds",
    rounds: 3,
  });
});
