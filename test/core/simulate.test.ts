import { describe, expect, test } from "vitest";
import { evenNumber } from "../../src/core/even-number.ts";
import { createFighter, createBout, loadRuleset } from "../../src/core/ruleset.ts";
import { simulate, Simulation } from "../../src/core/simulate.ts";
import { ruleset } from "../../src/rulesets/tempo/ruleset.ts";
import { packedFencer } from "../../tools/packs/catalogue.ts";
import { setUpRuleset } from "../support/bouts.ts";
import { sized } from "../support/sample-size.ts";

const { shelf, bout } = await setUpRuleset(ruleset);
const loadedRuleset = await loadRuleset(ruleset);
const { rules } = loadedRuleset;
const packed = (id, team, identifier = id) => createFighter(loadedRuleset, id, team, packedFencer(shelf, identifier));
const pair = () => [packed("fortinbras", "players"), packed("gildenstern", "foes")];
function openWith(loaded, fighters, initiative) {
  const start = createBout(loaded, fighters);
  loaded.rules.open(start, { roll: ({ team }) => initiative[team] });
  return start;
}
const duel = (initiative = { players: 3, foes: 5 }) => ({
  rules,
  seed: 1,
  start: openWith(loadedRuleset, pair(), initiative),
});

describe("a simulation", () => {
  test.each([
    ["leading", { players: 3, foes: 5 }, 0.5766],
    ["trailing", { players: 5, foes: 3 }, 0.5268],
  ])("gives Gildenstern his exact chance, %s", (_place, initiative, exact) => {
    const { wins, draws, falls, margin } = simulate(duel(initiative), sized(10_000, 100_000));
    expect(margin).toBeCloseTo(sized(0.0098, 0.0031), 4);
    expect(Math.abs(wins.foes - exact)).toBeLessThan(margin * 1.5);
    expect([draws, falls.fortinbras, falls.gildenstern]).toEqual([0, wins.foes, wins.players]);
  });

  test("depends on its seed and not on its batches, and leaves the start alone", () => {
    const plan = duel();
    const batched = new Simulation(plan).run(7).run(1000, 50);
    expect(batched.bouts).toBeLessThan(20);
    expect(batched.run(300 - batched.bouts).forecast()).toEqual(simulate(plan, 300));
    expect(simulate({ ...plan, seed: 2 }, 300)).not.toEqual(simulate(plan, 300));
    expect(plan.start.fighters.map(({ pools }) => pools.hp)).toEqual([36, 36]);
  });

  test("counts lengths from the present round of a fight in progress", () => {
    const plan = duel();
    plan.start.round = 40;
    for (const { pools } of plan.start.fighters) pools.hp = 1;
    const { lengths, rounds } = simulate(plan, 40_000);
    // Gildenstern hits 65% x 35%, or misses 35% and is hit 45% x 65%.
    const decisive = 0.65 * 0.35 + 0.35 * 0.45 * 0.65;
    expect(lengths[0]).toBe(0);
    expect(Math.abs(lengths[1] - decisive)).toBeLessThan(0.01);
    expect(lengths.reduce((sum, share) => sum + share)).toBeCloseTo(1, 9);
    expect(rounds).toBeLessThan(4);
  });

  test("rolls initiative afresh when it reopens: the players lead 55 times in 100", () => {
    const start = createBout(loadedRuleset, pair());
    const first = (fight, table) => {
      rules.open(fight, table);
      fight.halted = true;
    };
    const victor = (fight) => fight.fighters[0].team;
    const { wins } = simulate({ rules: { ...rules, open: first, victor }, start, reopen: true, seed: 1 }, 40_000);
    expect(Math.abs(wins.players - 0.55)).toBeLessThan(0.01);
  });

  test("calls a fight that nobody can win a draw at the cap", () => {
    const start = bout({ a: { soak: 99 }, b: { soak: 99 } }, { rolls: [5, 5] });
    const forecast = simulate({ rules, start, seed: 1, mostRounds: 12 }, 5);
    expect(forecast).toMatchObject({ draws: 1, rounds: 12, wins: { players: 0, foes: 0 } });
  });

  test("gives each team its policy, and refuses one that the rules lack", () => {
    const passive = { answer: ({ options }) => ({ option: options.find(({ passive }) => passive) }) };
    const plan = { ...duel(), rules: { ...rules, policies: { plain: rules.policies.plain, cautious: passive } } };
    expect(simulate({ ...plan, policies: { foes: "cautious" } }, 50).wins.players).toBe(1);
    expect(() => simulate({ ...plan, policies: { foes: "master" } }, 1)).toThrow('no "master" policy');
  });
});

describe("how many make it even", () => {
  const against = (count, hero = "captain-malvern", foe = "ruffian") => {
    const ids = Array.from({ length: count }, (_, index) => `r${index}`);
    const fighters = [packed("hero", "players", hero), ...ids.map((id) => packed(id, "foes", foe))];
    return { ids, plan: { rules, seed: 1, start: openWith(loadedRuleset, fighters, { players: 5, foes: 5 }) } };
  };
  const finish = ({ plan, ids }) => {
    const search = evenNumber(plan, ids, sized(400, 2000));
    for (;;) {
      const { done, value } = search.next();
      if (done) return value;
    }
  };

  test("finds the count nearest to half, from too few or too many", () => {
    const { count, bracketed } = finish(against(1));
    const off = (number) => Math.abs(simulate(against(number).plan, sized(1000, 10_000)).wins.foes - 0.5);
    expect(bracketed).toBe(true);
    expect(off(count)).toBeLessThan(Math.min(off(count - 1), off(count + 1)));
    expect(finish(against(30)).count).toBe(count);
  });

  test("says so when one is already too many, or when nobody is named", () => {
    expect(finish(against(3, "ruffian", "ulric"))).toMatchObject({ count: 1, bracketed: false });
    expect(() => finish({ ...against(1), ids: ["nobody"] })).toThrow("None of those");
  });
});
