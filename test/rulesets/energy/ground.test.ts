import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { onMap, square, wall } from "../../support/maps.ts";
import { PolicyTable } from "../../../src/core/policy-table.ts";
import { seeded } from "../../../src/core/random.ts";
import { isOver } from "../../../src/core/ruleset.ts";
import { HOLD, neutral, setUpEnergy } from "./setup.ts";

const { fight, rules } = await setUpEnergy();
const SWASHBUCKLER = { baseAttackBonus: 3, attackBonus: -3, knows: ["swashbuckling"] };
const B_LOSES = [neutral("b"), neutral("a"), 15, 5];

describe("giving ground", () => {
  test.each([
    { from: [6, 5], a: [7, 5], b: [8, 5] },
    { from: [5, 4], a: [5, 3], b: [5, 2] },
    { from: [4, 6], a: [3, 7], b: [2, 8] },
  ])("the loser at $from goes back ten feet, and the winner follows with no attack (ruling 27)", ({ from, a, b }) => {
    const duel = fight({ a: { at: [5, 5] }, b: { at: from } });
    expect(duel.play(...B_LOSES).dice).toHaveLength(2);
    expect([duel.squares(), duel.energy()]).toEqual([
      [a, b],
      [10, 8],
    ]);
  });

  test("holding ground costs the loser 1 more, and the winner nothing", () => {
    const duel = fight({ a: { at: [5, 5] }, b: { at: [6, 5] } });
    duel.play(neutral("b", HOLD), neutral("a", HOLD), 15, 5);
    expect([duel.energy(), duel.b.place.x, duel.a.place.x]).toEqual([[10, 7], 6, 5]);
  });

  test("a cornered loser pays it too, until the GM lifts the condition", () => {
    const duel = fight();
    duel.b.state.cornered = true;
    duel.play(...B_LOSES);
    expect([duel.b.pools.energy, rules.conditions(duel.b)]).toEqual([7, ["cornered"]]);
    rules.lift(duel.bout, duel.b, "cornered");
    duel.play(...B_LOSES);
    expect(duel.b.pools.energy).toBe(5);
  });

  const crowded = (b, ...onlookers) => {
    const made = fight({ a: { at: [5, 5] }, b: { at: [6, 5], ...b } });
    made.bout.map.bystanders = onlookers.map(([x, y]) => square(x, y));
    return made;
  };

  test("a wall or the map's edge leaves no room", () => {
    for (const changes of [{ walls: [wall(8, 0, 8, 20)] }, { bounds: { x: 0, y: 0, width: 8, height: 20 } }]) {
      const duel = crowded({});
      onMap(duel.bout, {}, changes);
      expect(duel.play(...B_LOSES).said).toContain("no room");
      expect(duel.b.place.x).toBe(6);
    }
  });

  test("a retreat slants past someone behind, and fails when all three lines are blocked", () => {
    const slanting = crowded({}, [8, 5]);
    slanting.play(...B_LOSES);
    expect(slanting.squares().slice(0, 2)).toEqual([
      [7, 7],
      [8, 7],
    ]);
    const blocked = crowded({}, [7, 4], [7, 5], [7, 6]);
    blocked.play(...B_LOSES);
    expect([blocked.b.place.x, blocked.b.pools.energy]).toEqual([6, 7]);
  });

  test("the winner follows round an obstacle, and one who cannot follow does not strike the fallen", () => {
    const vaulted = crowded(SWASHBUCKLER, [7, 5]);
    vaulted.play(...B_LOSES);
    expect([vaulted.a.place.x, vaulted.b.place.x]).toEqual([7, 8]);
    const duel = fight({ a: { at: [5, 5] }, b: { at: [6, 5] } }, { scene: { footing: "uneven" } });
    // The winner is too large for the doorway.
    duel.a.place = square(5, 4, { height: 2 });
    onMap(duel.bout, {}, { walls: [wall(6, 0, 6, 5), wall(6, 6, 6, 20)] });
    expect(duel.play(...B_LOSES, 1).questions.map(({ kind }) => kind)).not.toContain("fallen");
    expect([duel.a.place.x, duel.b.place.x]).toEqual([5, 8]);
  });

  test("a swashbuckler vaults over a crowd", () => {
    const duel = crowded(SWASHBUCKLER, [7, 4], [7, 5], [7, 6]);
    duel.play(...B_LOSES);
    expect([duel.b.place.x, duel.b.pools.energy]).toEqual([8, 8]);
  });

  test("a swashbuckler gets out of a corner, unless there is no way at all", () => {
    const duel = fight({ a: {}, b: SWASHBUCKLER });
    duel.b.state.cornered = true;
    duel.play(...B_LOSES);
    expect(duel.b.pools.energy).toBe(8);
    duel.b.state.noWayOut = true;
    duel.play(...B_LOSES);
    expect(duel.b.pools.energy).toBe(5);
  });

  test("nobody in a brawl is ever moved onto another who is standing, or off the top or left of the map", () => {
    const squares = fc.uniqueArray(fc.nat(15), { minLength: 2, maxLength: 7 });
    const brawl = fc.property(squares, fc.integer(), (cells, seed) => {
      const sheets = cells.map((cell, index) => [
        `f${index}`,
        { at: [cell % 4, cell >> 2], team: index % 2 ? "foes" : "players", ...(index % 3 ? {} : SWASHBUCKLER) },
      ]);
      const { bout, squares: now } = fight(Object.fromEntries(sheets));
      const table = new PolicyTable(bout, () => rules.policies.plain, seeded(seed));
      while (!isOver(rules, bout)) {
        rules.step(bout, table);
        const standing = bout.fighters.filter((one) => !rules.isDown(one)).map(({ place }) => `${place.x} ${place.y}`);
        expect(new Set(standing).size).toBe(standing.length);
        expect(Math.min(...now().flat())).toBeGreaterThanOrEqual(0);
      }
    });
    fc.assert(brawl, { numRuns: 60, seed: 2027 });
  });
});

describe("tripping", () => {
  const on = (footing, b = {}, a = {}) => fight({ a, b }, { scene: { footing } });

  test.each([
    ["uneven", 8],
    ["rough", 13],
    ["treacherous", 18],
  ])("on %s ground, Dexterity 14 needs a roll of %i (ruling 28)", (footing, needed) => {
    expect(on(footing, { dexterity: 14 }).play(...B_LOSES, needed).said).not.toContain("falls");
    expect(on(footing, { dexterity: 14 }).play(...B_LOSES, needed - 1, "spare").said).toContain("a lets b rise");
  });

  test("the fallen can be struck once at -4 AC, and are up for the next roll (rulings 20 and 28)", () => {
    const duel = on("uneven", {}, { baseAttackBonus: 6, attackBonus: -6 });
    duel.play(...B_LOSES, 1, "strike-fallen", 6, 3);
    expect(duel.b.pools).toEqual({ energy: 8, hp: 5 });
    expect(duel.play(neutral("b"), neutral("a"), 10, 10).said).toContain("evenly matched");
    expect(on("uneven").play(...B_LOSES, 1, "strike-fallen", 5).said).toContain("a misses b");
  });

  test("a fencer who is down when the foe runs out of Energy attacks at -4", () => {
    const spendsAll = { option: "defensive", target: "b", dials: { bid: "1" } };
    const round = [spendsAll, neutral("a"), 15, 5, 1, "spare"];
    expect(on("uneven", {}, { energy: 1 }).play(...round, 13).said).toContain("b misses a");
    expect(on("uneven", {}, { energy: 1 }).play(...round, 14, 1).said).toContain("b hits a");
  });

  test("nobody checks who holds ground, or who has Swashbuckling", () => {
    expect(on("treacherous").play(neutral("b"), neutral("a", HOLD), 15, 5).dice).toHaveLength(2);
    expect(on("treacherous", SWASHBUCKLER).play(...B_LOSES).dice).toHaveLength(2);
  });

  test("a chivalrous fencer's standing orders spare the fallen", () => {
    const answers = [true, false].map((chivalrous) => {
      const duel = on("uneven", {}, { chivalrous });
      const question = duel.play(...B_LOSES, 1, "spare").questions.at(-1);
      return rules.policies.plain.answer(question, duel.bout, seeded(1)).option.id;
    });
    expect(answers).toEqual(["spare", "strike-fallen"]);
  });
});
