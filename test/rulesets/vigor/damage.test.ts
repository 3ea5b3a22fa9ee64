import { describe, expect, test } from "vitest";
import { ruleset } from "../../../src/rulesets/vigor/ruleset.ts";
import { inEnglish } from "../../../tools/english.ts";
import { setUpRuleset } from "../../support/bouts.ts";
import { at, body, bout, lost, move, practise, rules, step, SWORD, swordsman, trade, why } from "./helpers.ts";

/** A full blow at someone who has no stance. */
const blow = (sheet, target, ...rolls) => trade(body(sheet), body(target), "fast", "other", ...rolls)[1];

describe("weapons", () => {
  test.each([
    ["a dagger keeps the lower die, +1", { main: "dagger" }, [5, 2], 3],
    ["a mace rolls 1d6 + 1, even with a hand to spare", { main: "mace" }, [4], 5],
    ["a sword in one hand rolls 1d6 + 2", { main: SWORD }, [4], 6],
    ["a sword with the off hand free keeps the higher die, +2", { main: "sword" }, [2, 5], 7],
    ["a sword beside a shield rolls 1d6 + 2", { main: "sword", off: "small-shield" }, [4], 6],
    ["a poleaxe keeps the higher die, +2", { main: "poleaxe" }, [5, 2], 7],
    ["a fist deals 1 and the strength bonus", { strength: 15 }, [], 3],
    ["an off-hand dagger adds 1 to a sword, now one-handed", { main: "sword", off: "dagger" }, [4], 7],
    ["an off-hand dagger adds 1 to a mace", { main: "mace", off: "dagger" }, [4], 6],
    ["a second dagger adds nothing", { main: "dagger", off: "dagger" }, [4, 4], 5],
    ["a poleaxe leaves no hand for a dagger", { main: "poleaxe", off: "dagger" }, [4, 1], 6],
    ["an off-hand mace adds nothing", { main: "sword", off: "mace" }, [4], 6],
    ["a weapon held only in the off hand is still used", { off: "mace" }, [4], 5],
    ["a light bite keeps the lower die", { mind: "animal", naturalDie: "light" }, [6, 2], 2],
    ["a normal bite rolls 1d6 and strength", { mind: "animal", naturalDie: "normal", strength: 12 }, [3], 4],
    ["a heavy bite keeps the higher die", { mind: "animal", naturalDie: "heavy" }, [6, 2], 6],
  ])("%s", (_title, sheet, rolls, damage) => {
    expect(blow(sheet, {}, ...rolls)).toBe(damage);
  });

  test.each([
    ["dagger", 1],
    ["mace", 1],
    ["sword", 2],
    ["poleaxe", 2],
  ])("a %s takes %i from a blow", (main, defense) => {
    expect(blow({ main: SWORD }, { main }, 4)).toBe(6 - defense);
  });

  test("an off-hand dagger adds no defense", () => {
    expect(blow({ main: SWORD }, { main: "sword", off: "dagger" }, 4)).toBe(4);
  });

  test("attack and defense count in a tie as in a win", () => {
    const strong = swordsman({ strength: 15 });
    const mace = body({ main: "mace", strength: 12 });
    expect(trade(strong, mace, "fast", "fast")).toEqual([1 + 2 - 2, 1 + 4 - 1]);
    expect(trade(strong, mace, "parry", "fast", 3)).toEqual([0, 3 + 4 - 1]);
  });

  test("fists deal the same in a win as in a tie, but the winner is not hit", () => {
    const boxer = body({ strength: 12, knows: ["unarmed-training"] });
    expect(trade(boxer, boxer, "parry", "fast")).toEqual([0, 2]);
    expect(trade(boxer, boxer, "fast", "fast")).toEqual([2, 2]);
  });

  test("a situational modifier goes to the attack", () => {
    const fight = bout({ a: swordsman(), b: swordsman() });
    step(fight, { ...at("fast", "b"), modifier: 2 }, at("fast", "a"));
    expect(lost(fight)).toEqual([1, 3]);
  });

  test("the GM can change a class's figures", async () => {
    const house = await setUpRuleset(ruleset, { classes: [{ kind: "mass", attack: 3, defense: 0, piercing: 0 }] });
    const fight = house.bout({ a: body({ main: "mace" }), b: swordsman() });
    house.step(fight, at("fast", "b"), "other", 2);
    expect(lost(fight)).toEqual([0, 5]);
  });

  test("the sheet shows both hands on a two-handed weapon, and rolls full damage on its own", () => {
    const fight = bout({ a: body({ main: "poleaxe", off: "large-shield" }) });
    expect(inEnglish(rules.sheet(fight, fight.fighters[0]).hands.off)).toBe("On the same weapon");
    expect(move(fight, "block-fast")).toBeUndefined();
    expect(practise(fight, "fast", 2, 5).said).toContain("before any defense: 7");
  });
});

describe("armour", () => {
  test.each([
    ["gambeson", 5],
    ["chain", 4],
    ["plate", 3],
  ])("%s leaves %i of a bite of 6", (worn, damage) => {
    expect(blow({ naturalDie: "normal" }, { worn }, 6)).toBe(damage);
  });

  test.each([
    ["a dagger", { main: "dagger" }, [4, 4], 4 + 1 - 2],
    ["a mace", { main: "mace" }, [4], 4 + 1 - 1],
    ["a sword", { main: SWORD }, [4], 4 + 2 - 2],
    ["a poleaxe", { main: "poleaxe" }, [4, 4], 4 + 2 - 1],
    ["mace and dagger", { main: "mace", off: "dagger" }, [4], 4 + 2],
  ])("%s against plate", (_title, sheet, rolls, damage) => {
    expect(blow(sheet, { worn: "plate" }, ...rolls)).toBe(damage);
  });

  test("piercing beyond the armour cancels no weapon defense", () => {
    expect(blow({ main: "mace" }, { main: "sword", worn: "gambeson" }, 4)).toBe(4 + 1 - 2);
  });

  test("armour in the pack does nothing, and a blow that lands does at least 1", () => {
    expect(blow({ strength: 15 }, { carries: ["plate"] })).toBe(3);
    expect(blow({ strength: 15 }, { worn: "plate" })).toBe(1);
  });

  test("plate takes six rounds and an ally to put on, and gives nothing until then", () => {
    const fight = bout({ a: body({ worn: "plate" }), b: body({ strength: 15 }), squire: body({ team: "players" }) });
    fight.fighters[0].state.donning = 6;
    for (let round = 0; round < 6; round++) step(fight, "don", at("fast", "a"), "other");
    step(fight, "other", at("fast", "a"), "other");
    expect(lost(fight)[0]).toBe(6 * 3 + 1);
    expect(move(fight, "don")).toBeUndefined();
    fight.fighters[0].state.donning = 6;
    fight.fighters.pop();
    expect(why(fight, "don")).toContain("help");
  });
});

describe("shields", () => {
  const shielded = (off) => swordsman({ off });

  test("a small shield blocks the lower of 2d6, and a large one 1d6", () => {
    expect(trade(shielded("small-shield"), swordsman(), "block-fast", "parry", 5, 2, 6)).toEqual([4, 0]);
    expect(trade(shielded("large-shield"), swordsman(), "block-fast", "parry", 5, 6)).toEqual([1, 0]);
  });

  test("a blocker whose stance wins is not hit, and deals nothing", () => {
    expect(trade(shielded("large-shield"), swordsman(), "block-parry", "fast")).toEqual([0, 0]);
  });

  test("a blocker who ties deals nothing, and blocks the 1", () => {
    expect(trade(shielded("large-shield"), swordsman(), "block-fast", "fast", 1)).toEqual([0, 0]);
  });

  test("one roll of the shield serves against every blow of the round", () => {
    const fight = bout({ a: shielded("large-shield"), b: swordsman(), c: swordsman() });
    step(fight, "block-fast", at("parry", "a"), at("parry", "a"), 2, 5, 6);
    expect(lost(fight)).toEqual([3 + 4, 0, 0]);
  });

  test("a shield does nothing for someone who attacks, and lends no feint", () => {
    expect(trade(shielded("large-shield"), swordsman(), "fast", "parry", 4)).toEqual([4, 0]);
    expect(why(bout({ a: body({ main: "mace", off: "small-shield" }) }), "block-feint")).toContain("proficiency");
  });
});
