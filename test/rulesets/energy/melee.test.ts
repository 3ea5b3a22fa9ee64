import { describe, expect, test } from "vitest";
import { isOver } from "../../../src/core/ruleset.ts";
import { given } from "../../support/bouts.ts";
import { defensive, neutral, offensive, setUpEnergy } from "./setup.ts";

const { fight, sheet, rules } = await setUpEnergy();
const attack = (target, option = "attack") => ({ option, target });
const VETERAN = { baseAttackBonus: 6 };

describe("running out of Energy", () => {
  test("brings one attack at once, and one before each later roll (ruling 13)", () => {
    const duel = fight({ a: {}, b: { energy: 2 } });
    duel.play(neutral("b"), neutral("a"), 11, 10, 10, 2);
    expect([duel.b.pools, rules.conditions(duel.b)]).toEqual([{ energy: 0, hp: 6 }, ["exhausted"]]);
    const { dice } = duel.play(neutral("b"), neutral("a"), 10, 3, 11, 10);
    expect([dice, duel.b.pools.hp]).toEqual([["1d20", "1d6", "1d20", "1d20"], 3]);
  });

  test("the newly declared posture decides between a full attack and one (rulings 13 and 14)", () => {
    const duel = fight({ a: VETERAN, b: { energy: 0 } });
    duel.play(defensive("b"), neutral("a"), 4, 1, 4, 10);
    expect(duel.b.pools.hp).toBe(7);
    // The second attack is at +1, so an 8 misses.
    duel.play(offensive("b"), neutral("a"), 4, 1, 8, 4, 10);
    expect(duel.b.pools.hp).toBe(6);
  });

  test("the attack at once is a full one from the offensive", () => {
    const duel = fight({ a: VETERAN, b: { energy: 2 } });
    duel.play(offensive("b"), defensive("a"), 10, 10, 4, 2, 9, 3);
    expect(duel.b.pools.hp).toBe(3);
  });

  test("the attacks go against full Armour Class, and a bid is no help to them (ruling 14)", () => {
    const duel = fight({ a: {}, b: { energy: 0, worn: "leather", off: "buckler", dexterity: 14 } });
    expect(duel.play(defensive("b", { bid: 2 }), neutral("a"), 14, 4, 10).said).toContain("a misses b");
    expect(duel.play(neutral("b"), neutral("a"), 15, 1, 4, 4).said).toContain("a hits b");
  });

  test("a foe felled before the roll costs no bid", () => {
    const duel = fight({ a: {}, b: { energy: 0, hp: 2 } });
    duel.play(offensive("b", { bid: 3 }), neutral("a"), 12, 2);
    expect([duel.a.pools.energy, isOver(rules, duel.bout)]).toEqual([10, true]);
  });

  test("the exhausted fencer fights back only by fencing, until both are spent (ruling 15)", () => {
    const duel = fight({ a: { energy: 2 }, b: { energy: 0, dexterity: 14 } });
    expect(() => duel.play(neutral("b"), attack("a"))).toThrow("you fence");
    duel.play(neutral("b"), neutral("a"), 2, 5, 15);
    expect(duel.energy()).toEqual([0, 0]);
    duel.play(11, 10);
    expect([duel.order(), duel.b.score, rules.next(duel.bout).id]).toEqual([["b", "a"], 12, "b"]);
    expect(() => duel.play(neutral("a"))).toThrow("plain melee");
    duel.play(attack("a"), 10, 5);
    duel.play(attack("b"), 11);
    expect([duel.hp(), duel.bout.round]).toEqual([[3, 8], 3]);
  });

  test("two who run out together get no free attack", () => {
    const duel = fight({ a: { energy: 1 }, b: { energy: 2 } });
    expect(duel.play(offensive("b", { bid: 1 }), defensive("a"), 10, 10).dice).toHaveLength(2);
  });

  test("tied initiative goes to the higher modifier, and then to a roll-off", () => {
    const quick = fight({ a: { energy: 0 }, b: { energy: 0, initiativeBonus: 4 } });
    quick.play(14, 10);
    const even = fight({ a: { energy: 0 }, b: { energy: 0 } });
    even.play(10, 10, 7, 7, 3, 4);
    expect([quick.order(), even.order()]).toEqual([
      ["b", "a"],
      ["b", "a"],
    ]);
  });
});

describe("plain d20 attacks", () => {
  const melee = (a, b = {}) => {
    const duel = fight({ a: { energy: 0, ...a }, b: { energy: 0, ...b } });
    duel.play(20, 1);
    return duel;
  };

  test("a 1 always misses and a 20 always hits", () => {
    expect(melee({ attackBonus: 30 }).play(attack("b"), 1).said).toContain("misses");
    expect(melee({}, { armorClassBonus: 30 }).play(attack("b"), 20, 19, 4).said).toContain("hits b for 4");
  });

  test("a confirmed threat doubles dice and bonus, and a threat that misses is nothing", () => {
    const { dice, said } = melee({ strength: 14 }).play(attack("b"), 18, 8, 3);
    expect(dice.at(-1)).toBe("2d6");
    expect(said).toContain("for 7.");
    expect(melee({}, { armorClassBonus: 10 }).play(attack("b"), 19).said).toContain("misses");
  });

  test("a hit does at least 1", () => {
    expect(melee({ strength: 4 }).play(attack("b"), 15, 1).said).toContain("for 1.");
  });

  test.each([
    [8, 0, "disabled"],
    [9, -1, "dying"],
    [17, -9, "dying"],
    [19, -10, "dead"],
  ])("a blow of %i takes 8 hit points to %i, and the fighter is %s", (damage, left, condition) => {
    const duel = melee({ strength: 10 + 2 * (damage - 6) });
    duel.play(attack("b"), 15, 6);
    expect([duel.b.pools.hp, rules.conditions(duel.b), isOver(rules, duel.bout)]).toEqual([left, [condition], true]);
  });

  test("a full attack stops when its target falls", () => {
    expect(melee(VETERAN, { hp: 1 }).play(attack("b", "full-attack"), 10, 1).dice).toHaveLength(2);
  });

  const bonuses = (move) => move.strikes.map(({ rating }) => rating.total);
  const damages = (move) => move.strikes.map(({ damage }) => damage.total);

  test.each([
    [6, [6, 1]],
    [10, [10, 5]],
    [11, [11, 6, 1]],
    [21, [21, 16, 11, 6]],
  ])("base attack +%i gives attacks at %j", (baseAttackBonus, expected) => {
    expect(bonuses(sheet({ baseAttackBonus }).moves["full-attack"])).toEqual(expected);
    expect(sheet({ baseAttackBonus: 5 }).moves["full-attack"]).toBeUndefined();
  });

  test("a Strength bonus is halved in the off hand and half as much again in two", () => {
    expect(damages(sheet({ strength: 16, off: "dagger" }).moves["two-weapon-attack"])).toEqual([3, 1]);
    expect(damages(sheet({ strength: 16, main: "greatsword" }).moves.attack)).toEqual([4]);
    expect(damages(sheet({ strength: 6, off: "dagger" }).moves["two-weapon-attack"])).toEqual([-2, -2]);
  });

  test.each([
    ["dagger", ["two-weapon-fighting"], [-2, -2]],
    ["rapier", ["two-weapon-fighting"], [-4, -4]],
    ["dagger", [], [-4, -8]],
    ["rapier", [], [-6, -10]],
  ])("a %s in the off hand, with feats %j, attacks at %j (ruling 29)", (off, knows, expected) => {
    expect(bonuses(sheet({ off, knows, dexterity: 15 }).moves["two-weapon-attack"])).toEqual(expected);
  });

  test("finesse serves light weapons and the rapier, for hitting only", () => {
    const deft = (main) => sheet({ main, baseAttackBonus: 1, dexterity: 17, knows: ["weapon-finesse"] }).moves.attack;
    expect(["rapier", "short-sword", "scimitar"].flatMap((main) => bonuses(deft(main)))).toEqual([4, 4, 1]);
    expect(damages(deft("rapier"))).toEqual([0]);
  });

  test.each(
    Object.entries({
      padded: [1, 8],
      leather: [2, 6],
      "studded-leather": [3, 5],
      hide: [3, 4],
      "chain-shirt": [4, 4],
      "scale-mail": [4, 3],
      chainmail: [5, 2],
      breastplate: [5, 3],
      "splint-mail": [6, 0],
      "banded-mail": [6, 1],
      "half-plate": [7, 0],
      "full-plate": [8, 1],
    }),
  )("%s gives its bonus and caps Dexterity: %j", (worn, [bonus, cap]) => {
    expect(sheet({ worn, dexterity: 30 }).figures).toMatchObject({
      "Armour Class": 10 + bonus + cap,
      "Against scratches": bonus,
    });
  });

  test("a shield is no use with a two-handed sword", () => {
    expect(sheet({ main: "greatsword", off: "heavy-shield" }).figures["Armour Class"]).toBe(10);
  });

  test.each([
    ["dagger", 1, 4, 19, -2],
    ["short-sword", 1, 6, 19, 0],
    ["rapier", 1, 6, 18, 0],
    ["scimitar", 1, 6, 18, 0],
    ["sabre", 1, 6, 18, 0],
    ["longsword", 1, 8, 19, 0],
    ["greatsword", 2, 6, 19, -3],
    ["unarmed-strike", 1, 3, 20, -4],
    [undefined, 1, 3, 20, -4],
  ])(
    "%s does %id%i, threatens from %i and fences at %i (rulings 21, 22 and 30)",
    (main, count, sides, threat, roll) => {
      const { moves, figures } = sheet({ main });
      expect(moves.attack.strikes).toMatchObject([
        { dice: { count, sides }, rating: { total: 0 }, weapon: { threat } },
      ]);
      expect(figures["Fencing roll"]).toBe(roll);
    },
  );
});

describe("short, long and no weapons", () => {
  test("two daggers cancel out (ruling 19)", () => {
    const duel = fight({ a: { main: "dagger" }, b: { main: "dagger" } });
    expect(duel.play(neutral("b"), neutral("a"), 10, 10).said).toContain("evenly matched");
  });

  test("a greatsword strikes once at hit points, against AC and without its -3 (ruling 20)", () => {
    const duel = fight({ a: { main: "greatsword" }, b: {} });
    duel.play(neutral("b"), neutral("a"), 10, 5, 13, 10);
    expect(duel.b.pools).toEqual({ energy: 10, hp: 3 });
    expect(duel.play(neutral("b"), neutral("a"), 13, 10).dice).toHaveLength(2);
    const miss = fight({ a: { main: "greatsword" }, b: {} }).play(neutral("b"), neutral("a"), 9, 13, 10);
    expect(miss.blows).toEqual([]);
  });

  test("two greatswords can fell each other, even when the first ends the duel (ruling 19)", () => {
    const { bout, hp } = fight({ a: { main: "greatsword" }, b: { main: "greatsword" } });
    const land = () => (bout.halted = true);
    given(bout, [neutral("b"), neutral("a"), 10, 9, 10, 12], (table) => rules.step(bout, { ...table, land }));
    expect(hp()).toEqual([-4, -1]);
  });

  test("an unarmed fencer doubles the chart's loss, but not a bid, a switch or holding (ruling 22)", () => {
    const duel = fight({ a: {}, b: { main: undefined } });
    duel.b.state.posture = "offensive";
    duel.play(neutral("b"), defensive("a", { bid: 1, ground: "hold-ground" }), 10, 10);
    expect(duel.b.pools.energy).toBe(10 - 1 - 1 - 4 - 1);
  });
});

describe("weapons unfit for fencing", () => {
  test("the fencer goes first, and Energy plays no part (ruling 31)", () => {
    const duel = fight({ a: { main: "bite" }, b: {} }, { rolls: [20, 1] });
    expect(duel.order()).toEqual(["b", "a"]);
    duel.play(attack("a"), 10, 2);
    duel.play(attack("b"), 10, 5);
    expect([duel.energy(), duel.hp()]).toEqual([
      [10, 10],
      [6, 3],
    ]);
  });

  test("the GM may leave it to the dice (ruling 31)", () => {
    const duel = fight({ a: { main: "maul" }, b: {} }, { rolls: [20, 1], scene: { fencersFirst: false } });
    expect(duel.order()).toEqual(["a", "b"]);
  });

  test("a greatsword that the GM marks unfit gets no free attack and no penalty (ruling 21)", () => {
    const duel = fight({ a: {}, b: { main: { identifier: "greatsword", data: { unfit: true } } } }, { rolls: [1, 20] });
    duel.play("pass");
    expect(duel.play(attack("a"), 10, 2).blows).toHaveLength(1);
  });

  test("against a swordsman and his dog, a fencer attacks one or the other with one click", () => {
    const brawl = fight({ a: {}, b: {}, dog: { main: "bite" } }, { rolls: [5, 15] });
    expect(() => brawl.play(neutral("a"), neutral("dog"))).toThrow("no fencing with dog");
    expect(() => brawl.play(neutral("a"), attack("b"))).toThrow("must fence with b");
    expect(brawl.play(neutral("a"), attack("dog"), 5, 15).said).toContain("a stops b's attack");
    expect(brawl.play(10, 3).questions).toEqual([]);
    brawl.play(attack("a"), 2);
    expect([brawl.hp(), brawl.energy(), brawl.bout.round]).toEqual([[8, 8, 5], [10, 10, 10], 2]);

    brawl.play(neutral("a"), neutral("b"), 5, 15);
    expect([brawl.b.pools.energy, rules.next(brawl.bout).id]).toEqual([8, "dog"]);
  });
});
