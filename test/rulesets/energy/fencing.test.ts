import { describe, expect, test } from "vitest";
import { inEnglish } from "../../../tools/english.ts";
import { oddsOf } from "../../../src/core/odds.ts";
import { resume } from "../../../src/core/resume.ts";
import { given } from "../../support/bouts.ts";
import { defensive, HOLD, neutral, offensive, setUpEnergy } from "./setup.ts";

const { fight, sheet, rules } = await setUpEnergy();

describe("the result chart", () => {
  test.each([
    ["offensive", "offensive", 4, 1, 0],
    ["offensive", "neutral", 3, 1, 0],
    ["offensive", "defensive", 2, 0, 0],
    ["neutral", "offensive", 3, 0, 0],
    ["neutral", "neutral", 2, 0, 0],
    ["neutral", "defensive", 2, 0, 0],
    ["defensive", "offensive", 2, 0, 2],
    ["defensive", "neutral", 1, 0, 2],
    ["defensive", "defensive", 1, 0, 2],
  ])("%s beats %s for %i Energy, %i hit points and an edge of %i", (winner, loser, loss, scratch, edge) => {
    const duel = fight();
    const { said } = duel.play({ option: winner, target: "b" }, { option: loser, target: "a" }, 11, 10);
    expect([duel.energy(), duel.hp()]).toEqual([
      [10, 10 - loss],
      [8, 8 - scratch],
    ]);
    expect(said).toContain("b gives ground.");
    expect(duel.play(neutral("b"), neutral("a"), 10, 10 + edge).said).toContain("evenly matched");
  });

  test("a GM's own row is used, and a missing row comes from ours", async () => {
    const house = await setUpEnergy({ chart: [{ winner: "neutral", loser: "neutral", loss: 5, scratch: 3 }] });
    const duel = house.fight();
    duel.play(neutral("b"), neutral("a"), 11, 10);
    expect(duel.b.pools).toEqual({ energy: 5, hp: 5 });
    duel.play(neutral("b"), defensive("a"), 11, 10);
    expect(duel.b.pools).toEqual({ energy: 3, hp: 5 });
  });
});

describe("a fencing round", () => {
  test("is one step with one question each and no initiative", () => {
    const duel = fight();
    const { questions, dice } = duel.play(offensive("b", { bid: 1 }), defensive("a", HOLD), 11, 10);
    expect([questions.length, dice, duel.bout.round, duel.a.score]).toEqual([2, ["1d20", "1d20"], 2, null]);
    expect(rules.next(duel.bout)).toBeUndefined();
  });

  test("tells nothing until both choices are in (ruling 2)", () => {
    const first = { fighter: "a", asked: "posture", answer: offensive("b", { bid: 3 }) };
    const { needed, events, bout } = resume(rules.step, fight().bout, [first]);
    expect([needed!.type, events, bout.fighters[0].pools.energy]).toEqual(["sealed", [], 10]);
  });

  test("a veteran with three attacks rolls once, at the highest bonus", () => {
    const duel = fight({ a: { baseAttackBonus: 11, strength: 14 }, b: {} });
    expect(duel.play(neutral("b"), neutral("a"), 2, 15).said).toContain("evenly matched");
  });

  test("a tie has no result, and what was spent is gone (ruling 1)", () => {
    const duel = fight();
    const { said, blows } = duel.play(offensive("b", { bid: 2 }), defensive("a", { bid: 1 }), 7, 10);
    expect([duel.energy(), blows]).toEqual([[8, 9], []]);
    expect(said.match(/evenly matched/g)).toHaveLength(1);
    expect(said).not.toContain("ground");
  });

  test("a natural 1 can beat a natural 20 (ruling 16)", () => {
    const duel = fight();
    duel.play(offensive("b", { bid: 7 }), defensive("a"), 1, 20);
    expect(duel.energy()).toEqual([3, 8]);
  });

  test("a situational modifier counts", () => {
    const duel = fight();
    duel.play({ ...neutral("b"), modifier: 2 }, neutral("a"), 9, 10);
    expect(duel.energy()).toEqual([10, 8]);
  });

  test("rounds drain nothing by themselves (ruling 9)", () => {
    const duel = fight();
    for (let round = 0; round < 3; round++) duel.play(offensive("b"), defensive("a"), 9, 9);
    expect(duel.energy()).toEqual([10, 10]);
  });

  test("an edge lasts one roll and never stacks (ruling 32)", () => {
    const duel = fight();
    duel.play(defensive("b"), defensive("a"), 11, 10);
    duel.play(defensive("b"), defensive("a"), 9, 10);
    expect(duel.energy()).toEqual([10, 8]);
    expect(duel.play(defensive("b"), defensive("a"), 8, 10).said).toContain("evenly matched");
    expect(duel.play(defensive("b"), defensive("a"), 10, 10).said).toContain("evenly matched");
  });

  test("an edge is no help against another foe (ruling 32)", () => {
    const brawl = fight({ a: {}, b: {}, c: {} });
    brawl.play(defensive("b"), neutral("a"), "pass", 11, 10);
    brawl.play(neutral("b"), neutral("a"), neutral("a"), 9, 10, 10);
    expect(brawl.energy()).toEqual([8, 7, 10]);
  });
});

describe("postures and spending", () => {
  test("the first posture is free, and each direct switch costs 1 (rulings 3 and 4)", () => {
    const duel = fight();
    duel.play(defensive("b"), offensive("a"), 5, 5);
    expect(duel.energy()).toEqual([10, 10]);
    duel.play(offensive("b"), defensive("a"), 5, 5);
    expect(duel.energy()).toEqual([9, 9]);
  });

  test("a round in neutral makes the change free", () => {
    const duel = fight();
    for (const posture of [offensive, neutral, defensive, neutral, offensive])
      duel.play(posture("b"), neutral("a"), 5, 5);
    expect(duel.energy()).toEqual([10, 10]);
  });

  test("a neutral fencer cannot spend", () => {
    const duel = fight();
    duel.play(neutral("b", { bid: 3 }), neutral("a"), 9, 10);
    expect(duel.energy()).toEqual([8, 10]);
  });

  test("the last point spent still buys its bonus, and exhaustion comes afterwards (ruling 5)", () => {
    const duel = fight({ a: { energy: 2 }, b: {} });
    const { said } = duel.play(offensive("b", { bid: 2 }), neutral("a"), 5, 10, 10, 4);
    expect([duel.energy(), duel.hp()]).toEqual([
      [0, 7],
      [4, 7],
    ]);
    expect(said).toMatch(/a wins the exchange.*a is out of Energy.*b hits a/);
  });

  test("nobody spends more than they have, the switch included (ruling 5)", () => {
    const duel = fight({ a: { energy: 2 }, b: {} });
    expect(() => duel.play(offensive("b", { bid: 3 }))).toThrow("Refused");
    duel.a.state.posture = "defensive";
    expect(() => duel.play(offensive("b", { bid: 2 }))).toThrow("too little Energy");
  });

  test("at 0 Energy there is no spending or direct switch, and no loss reaches hit points (ruling 6)", () => {
    const duel = fight({ a: { energy: 0 }, b: {} });
    duel.a.state.posture = "defensive";
    expect(() => duel.play(offensive("b"))).toThrow("Go through neutral");
    expect(() => duel.play(defensive("b", { bid: 1 }))).toThrow("Refused");
    duel.play(defensive("b", HOLD), neutral("a"), 2, 5, 15);
    expect(duel.a.pools).toEqual({ energy: 0, hp: 8 });
  });

  test("an untrained fighter has only neutral, and otherwise fences as anyone does (ruling 30)", () => {
    const duel = fight({ a: { trained: false }, b: {} });
    expect(() => duel.play(offensive("b"))).toThrow("trained fencer");
    expect(() => duel.play(defensive("b"))).toThrow("trained fencer");
    duel.play(neutral("b"), offensive("a"), 11, 10);
    expect(duel.energy()).toEqual([10, 7]);
  });
});

describe("scratches and touches", () => {
  const armoured = () => fight({ a: {}, b: { worn: "leather", off: "heavy-shield", dexterity: 18 } });

  test("a point that beats the armour draws blood; shield and Dexterity are no help (rulings 10 and 11)", () => {
    const duel = armoured();
    const { blows } = duel.play(offensive("b"), neutral("a"), 13, 10);
    expect(blows).toEqual([{ by: "a", target: "b", weapon: "rapier-0", amount: 1, damage: 1, blood: true }]);
    expect(duel.b.pools).toEqual({ energy: 7, hp: 7 });
  });

  test("one that only equals it is a touch, with no blood but the same Energy lost (rulings 11 and 12)", () => {
    const duel = armoured();
    const { blows, said } = duel.play(offensive("b"), neutral("a"), 12, 10);
    expect(blows).toMatchObject([{ by: "a", blood: false }]);
    expect(said).toContain("the armour turns the point");
    expect(duel.b.pools).toEqual({ energy: 7, hp: 8 });
  });

  test("lost Energy alone is not blood", () => {
    expect(fight().play(neutral("b"), neutral("a"), 20, 1).blows).toMatchObject([{ amount: 2, blood: false }]);
  });

  test("first blood stops the duel before the attacks on an exhausted foe", () => {
    const { bout, b } = fight({ a: {}, b: { energy: 1 } });
    const land = ({ blood }) => (bout.halted ||= blood);
    given(bout, [offensive("b"), neutral("a"), 15, 5], (table) => rules.step(bout, { ...table, land }));
    expect([bout.halted, b.pools.hp]).toEqual([true, 7]);
  });
});

describe("criticals", async () => {
  const light = await setUpEnergy({ criticals: "light-criticals" });
  const dark = await setUpEnergy({ criticals: "dark-criticals" });

  test("are off unless the GM wants them", () => {
    expect(fight().play(offensive("b"), neutral("a"), 20, 1).dice).toHaveLength(2);
  });

  test("need a winning roll in the weapon's threat range (ruling 17)", () => {
    expect(light.fight().play(neutral("b"), offensive("a", { bid: 1 }), 19, 17).dice).toHaveLength(2);
    const longsword = light.fight({ a: { main: "longsword" }, b: {} });
    expect(longsword.play(neutral("b"), neutral("a"), 18, 2).dice).toHaveLength(2);
  });

  test("are confirmed with the same bid against the same total, and a tie fails (rulings 10, 17 and 18)", () => {
    const [tied, confirmed] = [light.fight(), light.fight()];
    tied.play(offensive("b", { bid: 1 }), neutral("a"), 18, 10, 7);
    confirmed.play(offensive("b", { bid: 1 }), neutral("a"), 18, 10, 8);
    expect(tied.b.pools).toEqual({ energy: 7, hp: 7 });
    expect([confirmed.b.pools, confirmed.a.pools.energy]).toEqual([{ energy: 4, hp: 6 }, 9]);
  });

  test("a light one doubles the edge but not the retreat (ruling 18)", () => {
    const duel = light.fight({ a: { at: [5, 5] }, b: { at: [6, 5] } });
    duel.play(defensive("b"), neutral("a"), 18, 10, 11);
    expect([duel.b.pools.energy, duel.b.place.x]).toEqual([8, 8]);
    expect(duel.play(neutral("b"), neutral("a"), 6, 10).said).toContain("evenly matched");
  });

  test("a light one triples an unarmed loser's loss (ruling 22)", () => {
    const duel = light.fight({ a: {}, b: { main: undefined } });
    duel.play(neutral("b"), neutral("a"), 18, 10, 11);
    expect(duel.energy()).toEqual([10, 4]);
  });

  test("a dark one adds one roll of damage, with no roll to hit (ruling 18)", () => {
    const duel = dark.fight({ a: { strength: 14 }, b: { worn: "full-plate" } });
    const { dice } = duel.play(neutral("b"), neutral("a"), 18, 10, 9, 3);
    expect([dice.at(-1), duel.b.pools]).toEqual(["1d6", { energy: 8, hp: 3 }]);
  });
});

describe("hit points, Energy and rest", () => {
  test.each([
    [1, 10, 8, 10],
    [2, 15, 10, 13],
    [9, 7, 6, 12],
  ])("level %i with Constitution %i has %i hit points and %i Energy (ruling 8)", (level, constitution, hp, energy) => {
    expect(sheet({ level, constitution })).toMatchObject({ hp, energy });
  });

  test("both can be changed for one fencer or for the world (ruling 8)", async () => {
    expect(sheet({ hitPointBonus: 3, energyBonus: -4 })).toMatchObject({ hp: 11, energy: 6 });
    const world = await setUpEnergy({ baseHitPoints: 12, baseEnergy: 8, levelsPerEnergy: 1 });
    expect(world.sheet({ level: 5 })).toMatchObject({ hp: 12, energy: 13 });
  });

  test("a short rest after the fight restores Energy and no hit points (ruling 7)", async () => {
    const { bout, a, b } = fight({ a: { energy: 1, hp: 3 }, b: {} });
    const rest = () =>
      rules
        .sheet(bout, a)
        .groups.flatMap(({ options }) => options)
        .find(({ id }) => id === "short-rest");
    expect(rest().refusal.key).toBe("energy.refusal.fighting");
    b.withdrawn = true;
    expect(rest().refusal).toBeUndefined();
    given(bout, [], (table) => rules.practise(bout, a, { option: rest() }, table));
    expect(a.pools).toEqual({ energy: 10, hp: 3 });
    const { pools } = (await setUpEnergy()).loadedRuleset.ruleset;
    expect([pools.energy.recovers, pools.hp.recovers]).toEqual([true, undefined]);
  });
});

describe("the odds on a posture", () => {
  const odds = ({ bout }, answer) => oddsOf({ rules, step: rules.step, start: bout, replies: [] }, "a", answer)!;

  test("equals win 190 rolls in 400, and a point of Energy makes it 247", () => {
    expect(odds(fight(), neutral("b")).wins).toBeCloseTo(190 / 400);
    expect(odds(fight(), offensive("b", { bid: 1 })).wins).toBeCloseTo(247 / 400);
  });

  test("felling an exhausted foe before the roll counts as a win", () => {
    const duel = fight({ a: {}, b: { energy: 0, hp: 1 } });
    expect(odds(duel, neutral("b")).wins).toBeCloseTo(0.55 + 0.45 * (190 / 400));
  });

  test("one against two is within reach", () => {
    expect(odds(fight({ a: {}, b: {}, c: {} }), neutral("b")).wins).toBeCloseTo(190 / 400);
  });
});

test("a card goes from the chart's figure to the Energy that was lost", () => {
  const { events } = fight({ a: {}, b: { energy: 1 } }).play(neutral("b"), neutral("a"), 15, 5, 1);
  expect(events.flatMap(({ why }) => (why ? inEnglish(why) : []))).toEqual([
    "By the chart, neutral beating neutral drains 2 Energy. Energy left to lose: 1.",
  ]);
});
