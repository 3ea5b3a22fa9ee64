import { describe, expect, test } from "vitest";
import { resume } from "../../../src/core/resume.ts";
import { inEnglish } from "../../../tools/english.ts";
import { at, body, bout, lost, move, rules, step, swordsman, trade, why } from "./helpers.ts";

const stancesOf = (a, b = swordsman()) => {
  const fight = bout({ a, b });
  return ["fast", "parry", "feint"].filter((stance) => !why(fight, stance));
};

describe("the three stances", () => {
  test.each([
    ["parry", "fast"],
    ["feint", "parry"],
    ["fast", "feint"],
  ])("%s beats %s, and between equal swords deals just the die", (winner, loser) => {
    expect(trade(swordsman(), swordsman(), winner, loser, 4)).toEqual([0, 4]);
    expect(trade(swordsman(), swordsman(), loser, winner, 5)).toEqual([5, 0]);
  });

  test.each(["fast", "parry", "feint"])("two who both pick %s each take 1, with no roll", (stance) => {
    expect(trade(swordsman(), swordsman(), stance, stance)).toEqual([1, 1]);
  });

  test("all choose in one sealed question, and nothing is told until the last has", () => {
    const fight = bout({ a: swordsman(), b: swordsman() });
    const half = resume(rules.step, fight, [{ fighter: "a", asked: "round", answer: at("feint", "b") }]);
    expect(half.needed).toMatchObject({ type: "sealed", questions: [{ role: "action" }, { role: "action" }] });
    expect(half.events).toEqual([]);
    expect(half.bout.fighters.map(({ state }) => state)).toEqual(fight.fighters.map(({ state }) => state));
  });

  test("a round is one card and one question each, and the tracker then shows the stances", () => {
    const fight = bout({ a: swordsman(), b: swordsman() });
    const { questions, said } = step(fight, at("parry", "b"), at("fast", "a"), 4);
    expect(questions).toHaveLength(2);
    expect(said).toBe(
      "The stances are revealed a takes the Parry stance against b. b takes the Fast stance against a. Parry beats Fast. a hits b for 4. a stops b's attack.",
    );
    expect(fight.round).toBe(2);
    expect(inEnglish(rules.row(fight, fight.fighters[0]).figures[0].label)).toBe("Last: Parry");
  });

  test("a tie is announced once, before either blow", () => {
    const { said } = step(bout({ z: swordsman(), b: swordsman() }), at("fast", "b"), at("fast", "z"));
    expect(said).toMatch(
      /Fast stance against z\. z and b match stances, so a blow counts 1 in place of its die\. z hits b for 1\. b hits z for 1\.$/,
    );
  });
});

describe("who may take them", () => {
  const wolf = body({ mind: "animal", naturalDie: "normal" });
  test.each([
    ["a proficient swordsman", swordsman(), ["fast", "parry", "feint"]],
    ["an axeman holding a sword", swordsman({ knows: ["axes"] }), ["fast", "parry"]],
    ["an untrained pair of fists", body(), ["fast"]],
    ["a trained pair of fists, facing a sword", body({ knows: ["unarmed-training"] }), ["fast"]],
    ["an unarmed master", body({ knows: ["unarmed-mastery"] }), ["fast", "parry", "feint"]],
    ["a master with a strange weapon", body({ main: "mace", knows: ["unarmed-mastery"] }), ["fast", "parry"]],
    ["an archer with only a bow", body({ main: "bow" }), ["fast", "parry"]],
    ["a wolf", wolf, ["fast", "parry"]],
    ["a war hound", { ...wolf, knows: ["combat-training"] }, ["fast", "parry", "feint"]],
    ["a clever monster", body({ naturalDie: "heavy" }), ["fast", "parry", "feint"]],
  ])("%s", (_who, sheet, stances) => {
    expect(stancesOf(sheet)).toEqual(stances);
  });

  test("unarmed training parries fists but not teeth", () => {
    expect(stancesOf(body({ knows: ["unarmed-training"] }), body())).toEqual(["fast", "parry"]);
    expect(stancesOf(body({ knows: ["unarmed-training"] }), wolf)).toEqual(["fast"]);
  });

  test("an animal pounces and digs in", () => {
    const fight = bout({ wolf });
    expect(["fast", "parry"].map((id) => inEnglish(move(fight, id).label))).toEqual(["Pounce", "Dig in"]);
  });

  test("a feint without the proficiency is refused by name, and nothing else is lost", () => {
    const novice = swordsman({ knows: [] });
    expect(() => trade(novice, swordsman(), "feint", "fast")).toThrow("proficiency with the weapon: Sword");
    expect(trade(novice, swordsman(), "fast", "feint", 4)).toEqual([0, 4]);
  });
});

describe("several opponents", () => {
  test("one stance meets each attacker, and damages only its target", () => {
    const fight = bout({ a: swordsman(), b: swordsman(), c: swordsman(), d: swordsman(), e: swordsman() });
    step(fight, at("parry", "b"), at("fast", "a"), at("fast", "a"), at("parry", "a"), at("feint", "a"), 3, 5);
    expect(lost(fight)).toEqual([1 + 5, 3, 0, 0, 0]);
  });

  test("a stance aimed elsewhere still turns a blow", () => {
    const fight = bout({ a: swordsman(), b: swordsman(), c: swordsman({ team: "players" }) });
    const { said } = step(fight, at("fast", "b"), at("parry", "c"), at("parry", "b"));
    expect(lost(fight)).toEqual([0, 1, 1]);
    expect(said).toContain("b stops a's attack");
  });

  test("a brawler's parry stops a fist, but is no stance against the sword beside it", () => {
    const start = () => bout({ a: body({ knows: ["unarmed-training"] }), b: body(), c: swordsman() });
    const fight = start();
    step(fight, at("parry", "b"), at("fast", "a"), at("fast", "a"), 3);
    expect(lost(fight)).toEqual([3 + 2, 1, 0]);
    expect(() => step(start(), at("parry", "c"))).toThrow("unarmed mastery");
  });

  test("nobody can aim at an ally or at the fallen", () => {
    const fight = bout({ a: swordsman(), b: swordsman(), c: swordsman(), d: swordsman({ team: "players" }) });
    fight.fighters[2].pools.dying = 1;
    expect(() => step(fight, at("fast", "d"))).toThrow("not a foe");
    expect(() => step(fight, at("fast", "c"))).toThrow("out of the fight");
  });

  test("someone busy with something else takes full damage from any stance", () => {
    expect(trade(swordsman(), swordsman(), "parry", "other", 6)).toEqual([0, 6]);
  });
});
