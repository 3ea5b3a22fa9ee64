import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { BattleMap } from "../../src/core/map/battle-map.ts";
import { blade, OVERLAPPING } from "../../src/core/map/reach.ts";
import { PolicyTable } from "../../src/core/policy-table.ts";
import { seeded } from "../../src/core/random.ts";
import { createBout, createFighter, isOver, isStanding, loadRuleset } from "../../src/core/ruleset.ts";
import { simulate } from "../../src/core/simulate.ts";
import { RULESETS } from "../../src/rulesets/index.ts";
import { toStats } from "../../tools/packs/catalogue.ts";
import { readShelf } from "../../tools/packs/sources.ts";
import { onMap, wall } from "../support/maps.ts";

describe.each(RULESETS.map((ruleset) => [ruleset.id, ruleset] as const))("%s on a map", async (id, ruleset) => {
  const loaded = await loadRuleset(ruleset);
  const { rules } = loaded;
  const stats = toStats(readShelf(ruleset).fencers.find(({ identifier }) => identifier === ruleset.samples[0])!);
  /** Those whose names begin with "a" are one team. */
  const boutOf = (squares, changes = {}, scene = {}) => {
    const fighters = Object.keys(squares).map((name) =>
      createFighter(loaded, name, name.startsWith("a") ? "players" : "foes", stats),
    );
    return onMap(createBout(loaded, fighters, scene), squares, changes);
  };
  const forecast = (start) => simulate({ rules, start, reopen: true, seed: 1 }, 10);
  const APART = { a: [1, 1], b: [9, 1] };

  test("fighters find the way round a wall, and hold if there is none", () => {
    expect(forecast(boutOf(APART, { walls: [wall(5, 0, 5, 15)] })).falls).not.toEqual({ a: 0, b: 0 });
    const walledOff = boutOf(APART, { walls: [wall(5, 0, 5, 20)] });
    expect(rules.map!.isStalled(walledOff)).toBe(true);
    expect(forecast(walledOff)).toMatchObject({ draws: 1, falls: { a: 0, b: 0 }, rounds: 1 });
  });

  test("the master fights as if a foe who is walled off were not there", () => {
    /** The blows that fall between the first two, when each fighter has dice and thoughts of their own. */
    const blowsIn = (squares, seed) => {
      const bout = boutOf(squares, { walls: [wall(0, 3, 20, 3)] });
      const blows: unknown[] = [];
      const tables = Object.fromEntries(
        Object.keys(squares).map((name, index) => [
          name,
          new PolicyTable(bout, () => rules.policies.master!, seeded(10 * seed + index)),
        ]),
      );
      const choose = (question) => tables[question.fighter.id]!.choose(question);
      const table = {
        roll(fighter, purpose, dice) {
          if (/initiative/i.test(purpose)) return dice.count * dice.sides - Object.keys(squares).indexOf(fighter.id);
          return tables[fighter.id]!.roll(fighter, purpose, dice);
        },
        choose,
        chooseSecretly: (questions) => questions.map(choose),
        land: (blow) => blows.push(blow),
      };
      rules.open(bout, table);
      while (bout.round < 8 && bout.fighters.every((one) => isStanding(rules, one))) rules.step(bout, table);
      return blows;
    };
    const pair = { a: [5, 1], b: [6, 1] };
    for (const seed of [1, 2]) expect(blowsIn({ ...pair, b2: [5, 3], b3: [6, 3] }, seed)).toEqual(blowsIn(pair, seed));
  });

  test("with the option off, the fight is the one without tokens", () => {
    const off = boutOf(APART, { walls: [wall(5, 0, 5, 20)] }, { reach: false });
    const bare = { ...off, map: undefined, fighters: off.fighters.map((one) => ({ ...one, place: null })) };
    expect(forecast(off)).toEqual(forecast(bare));
  });

  test("no blow lands from afar, and nobody leaves the map or stops on someone", () => {
    const grids = fc.constantFrom("squares", "hex-rows", "none");
    const property = fc.property(fc.nat(), grids, fc.constantFrom("plain", "reckless"), (seed, grid, policy) => {
      const squares = { a1: [2, 2], a2: [2, 7], b1: [9, 2], b2: [9, 4], b3: [9, 6], b4: [11, 8] };
      const bout = boutOf(squares, { grid, bounds: { x: 1, y: 1, width: 12, height: 9 }, walls: [wall(6, 1, 6, 6)] });
      const map = BattleMap.of(bout.map.plan);
      const where = (name) => bout.fighters.find((one) => one.id === name).place;
      // Phrase's blades are long, and in Energy and Vigor a blow may catch someone who is leaving.
      const longest = blade({ phrase: 4, energy: 3, vigor: 11 }[id] ?? 1);
      let blows = 0;
      const table = Object.assign(new PolicyTable(bout, () => rules.policies[policy]!, seeded(seed)), {
        land({ by, target }) {
          blows += 1;
          expect(map.apart(where(by), where(target))).toBeLessThanOrEqual(longest.squares);
        },
      });
      rules.open(bout, table);
      while (!isOver(rules, bout) && bout.round < 25) {
        rules.step(bout, table);
        const places = bout.fighters.filter((one) => isStanding(rules, one)).map(({ place }) => place);
        const centres = places.map((place) => map.grid.centreOf(place));
        expect(centres.filter(({ x, y }) => x < 1 || x > 13 || y < 1 || y > 10)).toEqual([]);
        expect(places.filter((a) => places.some((b) => a !== b && map.reaches(a, b, OVERLAPPING)))).toEqual([]);
      }
      expect(blows).toBeGreaterThan(0);
    });
    fc.assert(property, { numRuns: 6, seed: 13, endOnFailure: true });
  });
});
