import { describe, expect, test } from "vitest";
import { isOver, victorOf } from "../../../src/core/ruleset.ts";
import { at, body, bout, move, practise, rules, step, swordsman, why } from "./helpers.ts";

function hurt(pools, sheet = {}, others: any = { b: swordsman() }) {
  const fight = bout({ a: swordsman(sheet), ...others });
  Object.assign(fight.fighters[0].pools, pools);
  return { fight, a: fight.fighters[0] };
}
const beaten = (fight, ...rolls) => step(fight, at("fast", "b"), at("parry", "a"), ...rolls);

describe("vigor and wounds", () => {
  test("the blow that wears a fighter out is only a touch, and the rest of it is lost", () => {
    const { fight, a } = hurt({ vigor: 2 });
    expect(beaten(fight, 6).blows).toEqual([
      { by: "b", target: "a", weapon: "sword-0", amount: 2, damage: 6, blood: false },
    ]);
    expect(a.pools).toMatchObject({ vigor: 0, wounds: 0 });
    expect(rules.conditions(a)).toEqual(["worn-out"]);
  });

  test("the next damage is one wound, with no fatal roll", () => {
    const { fight, a } = hurt({ vigor: 0 });
    expect(beaten(fight, 6).blows).toMatchObject([{ blood: true }]);
    expect(a.pools).toMatchObject({ wounds: 1, dying: 0 });
    expect(rules.conditions(a)).toEqual(["wounded"]);
  });

  test.each([1, 2, 3, 4, 5])("with %i wounds, that roll is fatal and one higher is another wound", (wounds) => {
    const [unlucky, lucky] = [hurt({ vigor: 0, wounds }), hurt({ vigor: 0, wounds })];
    beaten(unlucky.fight, 3, wounds);
    beaten(lucky.fight, 3, wounds + 1);
    expect(unlucky.a.pools).toMatchObject({ wounds, dying: 1 });
    expect(lucky.a.pools).toMatchObject({ wounds: wounds + 1, dying: 0 });
  });

  test("nobody survives a blow with six wounds, and the dying are out of the fight", () => {
    const { fight, a } = hurt({ vigor: 0, wounds: 6 });
    beaten(fight, 1, 6);
    expect(rules.row(fight, a).state).toBe("down");
    expect(victorOf(rules, fight)).toBe("foes");
  });

  test("a blow that a shield stops neither wounds nor calls for the roll", () => {
    const { fight, a } = hurt({ vigor: 0, wounds: 1 }, { off: "large-shield" });
    expect(step(fight, "block-fast", at("parry", "a"), 6, 2).blows).toMatchObject([{ amount: 0, blood: false }]);
    expect(a.pools.wounds).toBe(1);
  });

  test("two blows in one round can wear out and then wound", () => {
    const { fight, a } = hurt({ vigor: 2 }, {}, { b: swordsman(), c: swordsman() });
    step(fight, at("fast", "b"), at("parry", "a"), at("fast", "a"), 4);
    expect(a.pools).toMatchObject({ vigor: 0, wounds: 1 });
  });

  test("two can kill each other", () => {
    const { fight } = hurt({ vigor: 0, wounds: 3 });
    Object.assign(fight.fighters[1].pools, { vigor: 0, wounds: 3 });
    step(fight, at("fast", "b"), at("fast", "a"), 2, 3);
    expect([isOver(rules, fight), victorOf(rules, fight)]).toEqual([true, undefined]);
  });

  test("the GM can lift every condition", () => {
    const { fight, a } = hurt({ vigor: 0, wounds: 2, dying: 1, strain: 1 });
    a.state.fled = true;
    for (const condition of rules.conditions(a)) rules.lift(fight, a, condition);
    expect(rules.conditions(a)).toEqual(["worn-out"]);
    rules.lift(fight, a, "worn-out");
    expect(rules.conditions(a)).toEqual([]);
  });
});

describe("recovery", () => {
  const alone = (pools, sheet = {}) => hurt(pools, { flask: 2, ...sheet }, {});

  test("a meal costs a ration and restores all vigor", () => {
    const { fight, a } = alone({ vigor: 0, rations: 1 });
    practise(fight, "meal");
    expect(a.pools).toMatchObject({ vigor: 30, rations: 0 });
    a.pools.vigor = 5;
    expect(why(fight, "meal")).toContain("no rations");
    practise(fight, "restock");
    expect(a.pools.rations).toBe(3);
  });

  test("a day in plate strains, at no cost in a fight, until a night's sleep", () => {
    const { fight, a } = alone({ vigor: 3 }, { worn: "plate" });
    const { figures } = rules.sheet(fight, a);
    practise(fight, "armoured-day");
    expect(rules.conditions(a)).toEqual(["strained"]);
    expect(rules.sheet(fight, a).figures).toEqual(figures);
    practise(fight, "sleep");
    expect(a.pools).toMatchObject({ vigor: 30, strain: 0 });
    expect(why(alone({}, { worn: "chain" }).fight, "armoured-day")).toContain("heavy armour");
  });

  test("two wounds take two weeks, and no vigor returns before then", () => {
    const { fight, a } = alone({ vigor: 0, wounds: 2 });
    practise(fight, "week");
    practise(fight, "sleep");
    expect(a.pools).toMatchObject({ vigor: 0, wounds: 1 });
    for (const id of ["meal", "drink"]) expect(why(fight, id)).toBe("The wounded cannot regain vigor.");
    practise(fight, "week");
    expect(a.pools).toMatchObject({ vigor: 30, wounds: 0 });
  });

  test("a drink restores 1d6 for a dose, never past full vigor", () => {
    const { fight, a } = alone({ vigor: 24 });
    practise(fight, "drink", 4);
    expect(a.pools).toMatchObject({ vigor: 28, doses: 1 });
    practise(fight, "drink", 6);
    expect(a.pools).toMatchObject({ vigor: 30, doses: 0 });
    expect(why(fight, "drink")).toContain("nothing to drink");
  });

  test("a drink in melee goes down first, and the drinker then takes a full blow", () => {
    const { fight, a } = hurt({ vigor: 0 }, { flask: 1 });
    step(fight, "drink", at("fast", "a"), 5, 3);
    expect(a.pools).toMatchObject({ vigor: 2, wounds: 0, doses: 0 });
  });

  test("nobody rests in a fight, and the dying do not recover", () => {
    expect(why(hurt({ vigor: 1 }).fight, "sleep")).toContain("in a fight");
    expect(why(alone({ vigor: 0, wounds: 1, dying: 1 }).fight, "week")).toContain("fatally wounded");
  });
});

describe("characters", () => {
  test.each([
    [[3, 5], -2],
    [[6, 8], -1],
    [[9, 11], 0],
    [[12, 14], 1],
    [[15, 17], 2],
    [[18], 3],
  ])("scores of %j give %i to attack and to speed, whatever the armour", (scores, bonus) => {
    for (const score of scores) {
      expect(move(bout({ a: body({ strength: score }) }), "fast").rating.total).toBe(bonus);
      expect(move(bout({ a: body({ agility: score, worn: "plate" }) }), "race").rating.total).toBe(bonus);
    }
  });

  test("vigor is 6 at level 1, and 1d6 more for each later level", () => {
    const novice = bout({ a: {} });
    expect(novice.fighters[0].pools.vigor).toBe(6);
    expect(practise(novice, "roll-vigor").said).toContain("Full vigor: 6 → 6");
    expect(practise(novice, "level-up", 4).said).toContain("Level: 1 → 2 Full vigor: 6 → 10");
    const veteran = practise(bout({ a: { level: 4 } }), "roll-vigor", 11);
    expect([veteran.dice, veteran.said]).toEqual([["3d6"], expect.stringContaining("→ 17")]);
  });

  test("attributes are 3d6 each", () => {
    const { dice, said } = practise(bout({ a: {} }), "roll-attributes", 9, 15, 8);
    expect(dice).toEqual(["3d6", "3d6", "3d6"]);
    expect(said).toMatch(/Will: 10 → 9 Strength: 10 → 15 Agility: 10 → 8/);
  });
});
