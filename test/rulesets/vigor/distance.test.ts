import { describe, expect, test } from "vitest";
import { createFighter, victorOf } from "../../../src/core/ruleset.ts";
import { toStats } from "../../../tools/packs/catalogue.ts";
import { onMap, wall } from "../../support/maps.ts";
import { at, body, bout, lost, rules, loadedRuleset, shelf, step, swordsman, trade, who } from "./helpers.ts";

const archer = (sheet = {}) => body({ main: "bow", archer: 13, ...sheet });
const apart = (opening, sheets) => bout(sheets, { scene: { opening } });
const bands = (fight) => fight.fighters.map(({ state }) => state.band);
const going = (movement, target, stance = "fast") => at(stance, target, { movement });

describe("on a map", () => {
  const placed = (a, b, changes = {}, sheet = swordsman()) => {
    const fight = onMap(bout({ a: sheet, b: swordsman() }), { a: [a, 0], b: [b, 0] }, changes);
    rules.settle(fight);
    return fight;
  };
  const corridor = { bounds: { x: 0, y: 0, width: 20, height: 1 } };

  test("the tokens give the bands, and closing walks one band", () => {
    expect([1, 6, 7].map((x) => bands(placed(0, x))[0])).toEqual(["engaged", "near", "far"]);
    const fight = placed(0, 9, corridor);
    step(fight, at("fast", "b"), "other");
    expect([who(fight, "a").place.x, ...bands(fight)]).toEqual([3, "near", "near"]);
    step(fight, at("fast", "b"), "other", 4);
    expect([who(fight, "a").place.x, bands(fight)[0], lost(fight)[1] > 0]).toEqual([8, "engaged", true]);
  });

  test("creating distance walks away, if there is room", () => {
    const [open, cornered] = [placed(8, 9, corridor), placed(0, 1, corridor)];
    step(open, "create-distance", "other");
    expect([who(open, "a").place.x, bands(open)[0]]).toEqual([3, "near"]);
    expect(step(cornered, "create-distance", "other").said).toContain("no room");
  });

  const among = (squares, sheets, changes = {}) => {
    const fight = onMap(bout({ a: swordsman(), b: swordsman(), c: swordsman(), ...sheets }), squares, changes);
    rules.settle(fight);
    return fight;
  };

  test("leaving one foe to close on another takes the contest of an escape", () => {
    const leaving = (...speedRolls) => {
      const fight = among({ a: [5, 0], b: [4, 0], c: [19, 0] }, {});
      step(fight, at("parry", "c"), at("feint", "a"), "other", ...speedRolls);
      return who(fight, "a").place.x;
    };
    expect([leaving(3, 15, 1), leaving(15, 3, 1)]).toEqual([5, 10]);
  });

  test("nobody pursues, or holds the ground, from behind a wall", () => {
    const changes = { walls: [wall(0, 1, 20, 1)] };
    const fleeing = among({ a: [8, 0], b: [9, 0], c: [8, 1] }, {}, changes);
    expect(step(fleeing, "create-distance", "other", at("fast", "a"), 15, 3).said).toContain("opens the distance");
    const closing = among({ a: [0, 0], b: [9, 0], c: [8, 1] }, {}, changes);
    expect(step(closing, at("fast", "b"), "other", going("hold-ground", "a")).said).not.toContain("The way is held");
  });

  test("a shooter does not walk out of the melee to find a line", () => {
    const fight = among({ a: [5, 0], b: [4, 0], c: [9, 0] }, { a: archer() }, { walls: [wall(6, 0, 6, 1)] });
    expect(step(fight, at("shot-archer", "c"), "other", "other").dice).toEqual([]);
    expect(who(fight, "a").place.x).toBe(5);
  });

  test("no shot goes through a wall", () => {
    const fight = placed(0, 9, { walls: [wall(5, 0, 5, 20)] }, archer());
    expect(step(fight, at("shot-archer", "b"), "other").dice).toEqual([]);
  });
});

describe("ranged attacks", () => {
  test.each([
    ["sling", "launcher", 2, [5, 2]],
    ["bow", "archer", 4, [4]],
    ["crossbow", "shooter", 5, [2, 5]],
    ["handgun", "shooter", 5, [5, 2]],
  ])(
    "a %s hits at or under the %s skill for %i, with no strength and no weapon defense",
    (main, skill, damage, dice) => {
      const shooter = body({ main, [skill]: 15, strength: 18 });
      expect(trade(shooter, swordsman(), `shot-${skill}`, "other", 15, ...dice)).toEqual([0, damage]);
      expect(trade(shooter, swordsman(), `shot-${skill}`, "other", 16)).toEqual([0, 0]);
    },
  );

  test("armour and a block both count against an arrow, and the stance does not", () => {
    const target = swordsman({ worn: "chain", off: "large-shield" });
    expect(trade(archer(), target, "shot-archer", "block-parry", 1, 3, 6)).toEqual([0, 1]);
  });

  test("an archer in melee takes a full blow, and the arrow still flies", () => {
    expect(trade(swordsman(), archer({ carries: ["dagger"] }), "parry", "shot-archer", 3, 1, 4)).toEqual([4, 3 + 2]);
  });

  test("an archer who takes a stance draws her dagger", () => {
    expect(trade(archer({ carries: ["dagger"] }), body(), "parry", "fast", 3, 5)).toEqual([0, 4]);
  });

  test.each([
    ["a clear shot", "clear", false, 13],
    ["a difficult shot", "difficult", false, 6],
    ["a target in cover", "clear", true, 6],
    ["both at once", "difficult", true, 6],
  ])("with archer 13, %s", (_title, shot, cover, rating) => {
    const fight = bout({ a: archer(), b: body() });
    who(fight, "b").state.cover = cover;
    expect(step(fight, at("shot-archer", "b", { shot }), "other", 20).ratings).toEqual([rating]);
  });

  test("far is out of range for darts, but not for a bow", () => {
    const fight = apart("far", { a: archer(), b: body({ main: "darts", launcher: 13 }) });
    expect(step(fight, at("shot-archer", "b"), at("shot-launcher", "a"), 20, 20).ratings).toEqual([13, 6]);
  });
});

describe("movement", () => {
  test("two who close from far need no roll, meet in the second round, and strike in it", () => {
    const fight = apart("far", { a: swordsman(), b: swordsman() });
    step(fight, at("parry", "b"), at("fast", "a"));
    expect([bands(fight), lost(fight)]).toEqual([
      ["near", "near"],
      [0, 0],
    ]);
    step(fight, at("parry", "b"), at("fast", "a"), 4);
    expect([bands(fight), lost(fight)]).toEqual([
      ["engaged", "engaged"],
      [0, 4],
    ]);
  });

  test.each([
    ["loses", 11, [], "near"],
    ["ties", 12, [], "near"],
    ["wins", 13, [3], "engaged"],
  ])("a swordsman who %s the roll against an archer at +2 who maintains distance", (_result, roll, damage, band) => {
    const fight = apart("near", { a: swordsman(), b: archer({ agility: 15 }) });
    step(fight, at("fast", "b"), at("shot-archer", "a"), roll, 10, ...damage, 20);
    expect(bands(fight)).toEqual([band, band]);
    expect(lost(fight)[1]).toBe(band === "near" ? 0 : 5);
  });

  test.each([
    [11, "near"],
    [10, "engaged"],
  ])("leaving a melee on %i against 10 ends %s, and costs a full blow either way", (roll, band) => {
    const fight = bout({ a: swordsman(), b: swordsman() });
    step(fight, "create-distance", going("maintain-distance", "a"), roll, 10, 4);
    expect([bands(fight)[0], lost(fight)[0]]).toEqual([band, 4]);
  });

  test("a stance cannot be kept while leaving a melee", () => {
    for (const movement of ["create-distance", "race"]) {
      expect(() => step(bout({ a: swordsman(), b: swordsman() }), going(movement, "b"))).toThrow("whole round");
    }
  });

  test("a runner rolls once and must beat every pursuer", () => {
    const fight = bout({ a: swordsman(), b: body(), c: body() });
    step(fight, "create-distance", at("fast", "a"), at("fast", "a"), 12, 5, 13);
    expect(bands(fight)[0]).toBe("engaged");
  });

  test("a foe who holds ground lets a runner go", () => {
    const fight = bout({ a: swordsman(), b: body() });
    step(fight, "create-distance", going("hold-ground", "a"));
    expect(bands(fight)).toEqual(["near", "engaged"]);
  });

  test("out of melee an archer backs away and shoots, and from far she escapes", () => {
    const fight = apart("near", { a: archer(), b: swordsman() });
    step(fight, going("create-distance", "b", "shot-archer"), at("fast", "a"), 15, 5, 2, 3);
    expect([bands(fight)[0], lost(fight)]).toEqual(["far", [0, 3]]);
    step(fight, "create-distance", at("fast", "a"), 15, 5);
    expect([rules.conditions(who(fight, "a")), victorOf(rules, fight)]).toEqual([["fled"], "foes"]);
  });

  test("a pursuer who wins gains a band on a runner", () => {
    const fight = apart("far", { a: swordsman(), b: swordsman() });
    step(fight, "create-distance", at("fast", "a"), 5, 15);
    expect(bands(fight)).toEqual(["near", "near"]);
  });

  test.each([
    [10, "near", []],
    [11, "engaged", [2]],
  ])("rolling %i against a guard's 10 leaves the one behind him %s", (roll, band, damage) => {
    const fight = bout({ a: swordsman(), guard: swordsman(), ward: body() });
    who(fight, "ward").state.band = "near";
    step(fight, at("parry", "ward"), going("hold-ground", "a"), "other", roll, 10, ...damage);
    expect(bands(fight)[2]).toBe(band);
  });

  test.each([
    [9, 7, ["a"]],
    [8, 7, []],
    [7, 7, ["b"]],
  ])("in a race, %i against %i + 1 is won by %j", (first, second, winners) => {
    const { said } = step(apart("near", { a: body(), b: body({ agility: 12 }) }), "race", "race", first, second);
    expect([...said.matchAll(/(\w) gets there first/g)].map(([, id]) => id)).toEqual(winners);
  });

  test("a foe who holds ground can stop a racer", () => {
    const { said } = step(apart("near", { a: body(), b: body() }), "race", going("hold-ground", "a"), 8, 9);
    expect(said).toContain("a does not get there first");
  });

  test("a drinker stays where he is", () => {
    const fight = apart("near", { a: body({ flask: 1 }), b: body() });
    who(fight, "a").pools.vigor = 1;
    step(fight, "drink", "other", 3);
    expect(bands(fight)).toEqual(["near", "near"]);
  });

  test("the GM's change of distance moves everyone once, and a latecomer starts there", () => {
    const fight = bout({ a: body(), b: body() });
    fight.scene = { opening: "far" };
    rules.settle(fight);
    step(fight, at("fast", "b"), "other");
    fight.fighters.push(createFighter(loadedRuleset, "late", "foes", toStats(shelf.fencers[0])));
    rules.join(fight, fight.fighters[2]);
    rules.settle(fight);
    expect(bands(fight)).toEqual(["near", "near", "far"]);
  });
});
