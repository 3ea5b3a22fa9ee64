import { describe, expect, test } from "vitest";
import { createFighter } from "../../../src/core/ruleset.ts";
import { given } from "../../support/bouts.ts";
import { at, AXEMAN, setUpCourt, FENCER, NOVICE } from "./setup.ts";

const { begun, bout, step, rules, loadedRuleset, fencer } = await setUpCourt();
const order = (fight) => fight.fighters.map(({ id }) => id).join("");

describe("initiative", () => {
  test("it is a d20 and bonuses, at the start of each round's first card", () => {
    const fight = bout({ a: FENCER, b: { ...FENCER, main: "foil" } });
    expect(step(fight, 11, 10, "wait").said).toContain("Round 1: b has the initiative.");
    expect(fight.fighters.map(({ score }) => score)).toEqual([12, 11]);
    step(fight, "wait");
    expect(step(fight, 3, 18, "wait").said).toContain("Round 2: a has the initiative.");
  });

  test("those who tie roll again, as often as it takes, without passing anyone else", () => {
    const fight = bout({ a: FENCER, b: FENCER, c: FENCER });
    step(fight, 9, 9, 10, 4, 4, 15, 20, "wait");
    expect(order(fight)).toBe("cba");
  });

  test("fighters alternate, and the one with more attacks finishes the round", () => {
    const { fight } = begun({ a: NOVICE, b: { ...FENCER, level: 5 }, c: FENCER });
    const turns: string[] = [];
    while (fight.round === 1) turns.push(step(fight, "other").questions[0].fighter.id);
    expect(turns.join("")).toBe("abcbcb");
  });

  test("a novice who stays on guard keeps the attack for a parry", () => {
    const { fight } = begun({ a: NOVICE, b: FENCER });
    step(fight, "wait");
    expect(step(fight, at("a"), 10, "parry", 11).said).toContain("a parries.");
  });

  test("a latecomer rolls, and joins the pass that is being played", () => {
    const { fight } = begun({ a: FENCER, b: FENCER });
    step(fight, "other");
    step(fight, "other");
    fight.fighters.push(createFighter(loadedRuleset, "c", "foes", fencer(FENCER)));
    given(fight, [10], (table) => rules.join(fight, fight.fighters[2], table));
    expect([order(fight), rules.next(fight).id, fight.fighters[1].state.attacks]).toEqual(["acb", "a", 2]);
  });

  test("a crowd's initiative rolls stay off the card", () => {
    const fight = bout({ a: FENCER, b: FENCER, c: FENCER, d: FENCER, e: FENCER });
    expect(step(fight, 5, 4, 3, 2, 1, "wait").events.filter(({ type }) => type === "roll")).toEqual([]);
  });
});

describe("several foes", () => {
  const parryCost = (fight) => step(fight, at("a"), 10, "parry", 20).questions[1].options[0].cost;

  test.each([
    ["two fencers", FENCER, { ...FENCER, style: "duelling" }, 0],
    ["a fencer and an axeman", FENCER, AXEMAN, 1],
    ["two axemen", AXEMAN, AXEMAN, 1],
    ["one axeman", AXEMAN, undefined, 0],
  ])("against %s", (_foes, b, c, cost) => {
    const { fight } = begun({ b: { ...b, team: "foes" }, a: { ...FENCER, team: "players" }, ...(c && { c }) });
    expect(parryCost(fight)).toBe(cost);
  });

  test("an axeman who is busy with a friend does not count, until he turns on you", () => {
    const us = { ...FENCER, team: "players" };
    const { fight } = begun({ b: { ...AXEMAN, team: "foes" }, c: AXEMAN, a: us, d: us });
    step(fight, at("d"), 1);
    expect(parryCost(fight)).toBe(0);
    step(fight, "wait");
    step(fight, "wait");
    expect(parryCost(fight)).toBe(1);
  });

  test("a soldier parries any number for free, and so does an unrestricted fencer", async () => {
    const against = (a) => ({ b: { ...AXEMAN, team: "foes" }, a: { ...a, team: "players" }, c: AXEMAN });
    expect(parryCost(begun(against(AXEMAN)).fight)).toBe(0);
    expect(parryCost((await setUpCourt({ unrestricted: true })).begun(against(FENCER)).fight)).toBe(0);
  });

  test("a strike is rated against the foe that it is aimed at", () => {
    const { fight } = begun({ a: { ...FENCER, iq: 20 }, b: FENCER, c: AXEMAN });
    const { questions, said } = step(fight, at("c"), 4);
    expect([questions[0].options[0].rating.total, said]).toEqual([4, "a attacks c a misses."]);
  });
});

describe("leaving the style", () => {
  test("a fencer who draws an axe has stopped fencing, and is marked for the judge", () => {
    const { fight, a } = begun({ a: { ...FENCER, carries: ["battle-axe"] }, b: FENCER });
    step(fight, "ready");
    expect(step(fight, at("a"), 4).said).toContain("misses");
    expect(rules.conditions(a)).toEqual(["breach"]);
  });

  test("a player turns to duelling for free, keeps the blade skill, and is marked for the judge", () => {
    const { fight, a, b } = begun({ a: { ...FENCER, ps: 20 }, b: { ...FENCER, ps: 20 } });
    expect(step(fight, "turn-duelling").said).toContain("judge");
    step(fight, at("b"), 4, "take", 7);
    step(fight, at("a"), 4, "take", 7);
    expect([b.pools.hp, a.pools.hp, a.state.attacks]).toEqual([18, 23, 1]);
    expect([rules.conditions(a), rules.conditions(b)]).toEqual([["breach"], []]);
  });

  test("turning to melee takes the fencing bonuses from both, until the GM lifts it", () => {
    const { fight, a } = begun({ a: FENCER, b: FENCER });
    step(fight, "turn-melee");
    expect(step(fight, at("b"), 4).said).toContain("misses");
    expect(step(fight, at("a"), 4).said).toContain("misses");
    rules.lift(fight, a, "breach");
    expect(step(fight, at("b"), 4, "parry", 4).said).toContain("parries");
  });
});

describe("nerve", () => {
  const GREY = { ...FENCER, rank: "boss", me: 14 };

  /** Ends round 1 with b at these hit points, and opens round 2 with these nerve rolls. */
  function afterRound(sheet, hp, rolls, scene = {}) {
    const { fight, b } = begun({ a: FENCER, b: sheet }, scene);
    if (fight.scene.blunted) b.pools.imaginary = 30 - hp;
    else b.pools.hp = hp;
    step(fight, "wait");
    step(fight, "wait");
    const { dice } = step(fight, ...rolls, 20, 1, "wait");
    return { fight, tests: dice.length - 2, broke: rules.conditions(b).includes("breach") };
  }

  test.each([12, 8, 7])("Sir Grey, with ME 14, fences on untested at %i hit points", (hp) => {
    expect(afterRound(GREY, hp, [])).toMatchObject({ tests: 0, broke: false });
  });

  test("at 6 hit points he holds on a 6 and breaks on a 7", () => {
    expect([afterRound(GREY, 6, [6]).broke, afterRound(GREY, 6, [7]).broke]).toEqual([false, true]);
  });

  test("once broken he stays so, and rolls no more", () => {
    const { fight } = afterRound(GREY, 6, [7]);
    step(fight, "wait");
    step(fight, 20, 1, "wait");
    expect(fight.fighters[1].state.turned).toBe("duelling");
  });

  test("players and the iron-willed never roll, and the sheet can say who is which", () => {
    const never = [{ rank: "star" }, { me: 20 }, { temper: "decides" }];
    expect(never.map((change) => afterRound({ ...GREY, ...change }, 1, []).tests)).toEqual([0, 0, 0]);
    expect(afterRound({ ...GREY, rank: "star", temper: "rolls" }, 1, [2]).broke).toBe(true);
  });

  test("imaginary wounds shake him too", () => {
    expect(afterRound(GREY, 6, [7], { blunted: true }).broke).toBe(true);
  });
});
