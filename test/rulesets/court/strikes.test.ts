import { describe, expect, test } from "vitest";
import { oddsOf } from "../../../src/core/odds.ts";
import { isOver } from "../../../src/core/ruleset.ts";
import { given } from "../../support/bouts.ts";
import { at, AXEMAN, setUpCourt, FENCER, NOVICE } from "./setup.ts";

const { begun, bout, step, rules } = await setUpCourt();

describe("a strike and its answer", () => {
  test("a strike needs 5, and nobody is asked about a miss", () => {
    const { fight } = begun({ a: FENCER, b: FENCER });
    expect(step(fight, at("b"), 3).said).toContain("a misses.");
    expect(step(fight, at("a"), 4, "parry", 4).said).toContain("a parries.");
  });

  test("a natural 1 misses whatever the bonus", () => {
    const { fight } = begun({ a: { ...FENCER, level: 15 }, b: FENCER });
    expect(step(fight, at("b"), 1).said).toContain("misses");
  });

  test("a parry one short fails, and the damage skips SDC", () => {
    const { fight, b } = begun({ a: { ...FENCER, pp: 17 }, b: { ...FENCER, personalSdc: 20 } });
    const { blows } = step(fight, at("b"), 12, "parry", 11, 7);
    expect(b.pools).toMatchObject({ hp: 21, sdc: 20 });
    expect(blows).toEqual([{ by: "a", target: "b", weapon: "rapier-0", amount: 9, blood: true }]);
  });

  test("a trained parry is free, and is the only sensible answer", () => {
    const { fight, b } = begun({ a: FENCER, b: FENCER });
    expect(step(fight, at("b"), 12, "parry", 12).sensible[1]).toEqual(["parry"]);
    expect(b.state.attacks).toBe(2);
  });

  test("a dodge costs an attack", () => {
    const { fight, b } = begun({ a: FENCER, b: FENCER });
    expect(step(fight, at("b"), 12, "dodge", 13).said).toContain(
      "A dodge always costs an attack, and b spends one. b dodges.",
    );
    expect(b.state.attacks).toBe(1);
  });

  test("an untrained parry spends the only attack, and then there is no defence", () => {
    const { fight } = begun({ a: FENCER, b: NOVICE });
    expect(step(fight, at("b"), 12, "parry", 13).sensible[1]).toEqual(["parry", "take"]);
    expect(step(fight, at("b"), 12, "take", 5).sensible[1]).toEqual(["take"]);
  });

  test("a natural 20 doubles the damage, bonus included, and beats a higher parry", () => {
    const { fight, b } = begun({ a: { ...FENCER, pp: 16 }, b: { ...FENCER, level: 15 } });
    step(fight, at("b"), 20, "parry", 19, 6);
    expect(b.pools.hp).toBe(16);
  });

  test.each([20, 19])("a natural 20 parries a master's natural %i", (natural) => {
    const { fight } = begun({ a: { ...FENCER, level: 15 }, b: FENCER });
    expect(step(fight, at("b"), natural, "parry", 20).said).toContain("b parries.");
  });

  test("at level 12 a natural 19 is critical, but is parried as usual", () => {
    const { fight, a } = begun({ a: { ...FENCER, level: 12 }, b: { ...FENCER, level: 12 } });
    expect(step(fight, at("b"), 19, "parry", 17).said).toContain("parries");
    step(fight, at("a"), 19, "parry", 16, 5);
    expect(a.pools.hp).toBe(20);
  });

  test("a situational modifier counts on either side", () => {
    const { fight } = begun({ a: FENCER, b: FENCER });
    expect(step(fight, at("b", "strike", { modifier: 3 }), 2, { option: "parry", modifier: 4 }, 1).said).toContain(
      "parries",
    );
  });

  test("nobody may strike a friend", () => {
    const { fight } = begun({ a: FENCER, b: FENCER, c: { ...FENCER, team: "players" } });
    expect(() => step(fight, at("c"))).toThrow("c is not a foe");
  });

  test("the button's odds are exact", () => {
    const { fight } = begun({ a: FENCER, b: FENCER });
    const odds = oddsOf({ rules, step: rules.step, start: fight, replies: [] }, "a", at("b"));
    // A natural n from 4 to 20 gets past n - 1 of the 20 parries; the 19 after a natural 20 are doubled.
    expect(odds!.hits).toBeCloseTo(187 / 400, 9);
    expect(odds!.damage).toBeCloseTo((7 * (187 + 19)) / 400, 9);
  });

  test("a strike practised from the sheet rolls its damage and spends nothing", () => {
    const fight = bout({ a: FENCER });
    const [a] = fight.fighters;
    const [option] = rules.sheet(fight, a).groups[0].options;
    expect(given(fight, [20, 6], (table) => rules.practise(fight, a, { option }, table)).said).toContain("does 12");
    expect(a.state).toEqual(rules.initialState(fight.fighters[0].profile));
  });
});

describe("wounds", () => {
  test.each([
    ["padded", 8, 15],
    ["soft-leather", 10, 20],
    ["hard-leather", 11, 30],
    ["studded-leather", 13, 38],
    ["chain-mail", 14, 44],
    ["scale-mail", 15, 75],
    ["plate", 17, 160],
  ])("%s takes a strike of %i, and one more reaches the body", (worn, rating, points) => {
    const { fight, a, b } = begun({ a: { ...FENCER, worn }, b: { ...FENCER, worn } });
    expect(step(fight, at("b"), rating - 1, "take", 7).blows[0].blood).toBe(false);
    step(fight, at("a"), rating, "take", 7);
    expect([b.pools.hp, b.gear[0].to, b.profile.suit.values.points]).toEqual([30, 7, points]);
    expect([a.pools.hp, a.gear]).toEqual([23, undefined]);
  });

  test("armour stops the blow that ruins it, and none after", () => {
    const { fight, b } = begun({ a: FENCER, b: { ...FENCER, worn: "padded" } });
    b.profile.suit.values.wear = 12;
    expect(step(fight, at("b"), 5, "take", 7).said).toContain("ruined");
    step(fight, "wait");
    step(fight, at("b"), 5, "take", 4);
    expect([b.pools.hp, b.gear]).toMatchObject([26, [{ field: "wear", from: 12, to: 15 }]]);
  });

  test("in a melee SDC goes first, on both sides", () => {
    const { fight, a, b } = begun({ a: { ...FENCER, personalSdc: 5 }, b: { ...AXEMAN, personalSdc: 10 } });
    expect(step(fight, at("b"), 10, "take", 7).said).toMatch(
      /b takes the blow rather than spend an attack.*only bruises/,
    );
    const { said, events } = step(fight, at("a"), 10, "take", 12);
    expect(said).toMatch(/for 12: bruises use up the last 5 of toughness \(SDC\), and 7 is real injury/);
    expect(events.find(({ sum }) => sum).sum).toMatchObject({ steps: [{ value: -5 }], total: 7 });
    expect([b.pools.sdc, b.pools.hp, a.pools.sdc, a.pools.hp]).toEqual([3, 30, 0, 23]);
  });

  test("duelling skips SDC too", () => {
    const { fight, b } = begun({ a: FENCER, b: { ...FENCER, personalSdc: 10 } }, { agreed: "duelling" });
    step(fight, at("b"), 10, "take", 7);
    expect(b.pools).toMatchObject({ sdc: 10, hp: 23 });
  });

  test.each([
    [2, []],
    [3, ["coma"]],
    [13, ["coma"]],
    [14, ["dead"]],
  ])("with 3 hit points and PE 10, a wound of %i leaves %j", (damage, conditions) => {
    const { fight, b } = begun({ a: { ...FENCER, pp: damage > 12 ? 17 : 10 }, b: FENCER });
    b.pools.hp = 3;
    step(fight, at("b"), 10, "take", damage > 12 ? damage - 2 : damage);
    expect(rules.conditions(b)).toEqual(conditions);
    expect(isOver(rules, fight)).toBe(conditions.length > 0);
  });
});

describe("competition", () => {
  const BLUNTED = { blunted: true };

  test("a touch is imaginary, and takes no account of the leather", () => {
    const { fight, b } = begun({ a: FENCER, b: { ...FENCER, worn: "hard-leather" } }, BLUNTED);
    expect(step(fight, at("b"), 6, "take", 7).blows[0]).toMatchObject({ amount: 7, blood: false, pierces: 0 });
    expect(b.pools).toMatchObject({ hp: 30, imaginary: 7 });
    expect(b.gear).toBeUndefined();
  });

  test("a critical does its plain damage for real, and double in the count", () => {
    const { fight, b } = begun({ a: { ...FENCER, pp: 16 }, b: FENCER }, BLUNTED);
    expect(step(fight, at("b"), 20, "take", 7).blows[0]).toMatchObject({ amount: 16, blood: true, pierces: 8 });
    expect(b.pools).toMatchObject({ hp: 22, imaginary: 16 });
  });

  test("a critical can kill", () => {
    const { fight, b } = begun({ a: FENCER, b: FENCER }, BLUNTED);
    b.pools.hp = 1;
    expect(step(fight, at("b"), 20, "take", 12).said).toContain("b dies.");
  });

  test("the bout ends at 0 imaginary hit points, unless the judge overrules it", () => {
    const { fight, b } = begun({ a: FENCER, b: FENCER }, BLUNTED);
    b.pools.imaginary = 23;
    expect(step(fight, at("b"), 10, "take", 7).said).toContain("judged fatal");
    expect([isOver(rules, fight), b.pools.hp, rules.conditions(b)]).toEqual([true, 30, ["beaten"]]);
    rules.lift(fight, b, "beaten");
    expect([isOver(rules, fight), b.pools.imaginary]).toEqual([false, 29]);
  });

  test("someone who comes in wounded has that much less to lose", () => {
    const { fight, b } = begun({ a: FENCER, b: FENCER }, BLUNTED);
    b.pools.hp = 7;
    step(fight, at("b"), 10, "take", 7);
    expect([rules.conditions(b), b.pools.hp]).toEqual([["beaten"], 7]);
  });

  test("it can be fought by duelling rules", () => {
    const { fight, b } = begun({ a: { ...FENCER, ps: 20 }, b: FENCER }, { ...BLUNTED, agreed: "duelling" });
    step(fight, at("b"), 10, "take", 7);
    expect(b.pools).toMatchObject({ hp: 30, imaginary: 12 });
  });
});
