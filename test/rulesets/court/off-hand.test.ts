import { describe, expect, test } from "vitest";
import { onMap, square } from "../../support/maps.ts";
import { at, AXEMAN, setUpCourt, FENCER, paired } from "./setup.ts";

const { begun, step, rules, sheet } = await setUpCourt();
const TRICKS = ["disarm", "entangle", "blind"];

describe("off-hand weapons", () => {
  test.each([
    ["bodkin", 0, 0, 0, "1d6 damage", []],
    ["poignard", 1, 1, -1, "1d6+1 damage", []],
    ["main-gauche", -1, -1, 1, "1d4+1 damage", ["disarm"]],
    ["triple-dagger", 0, 0, 2, "1d4 damage", ["disarm", "entangle"]],
    ["cloak", -2, -2, 0, "", ["entangle", "blind"]],
    ["lantern", -2, -2, -2, "1d3 damage", ["blind"]],
  ])("a %s changes initiative, and only its own strikes and parries", (off, Initiative, hit, parry, offDamage, can) => {
    const { legal, ...figures } = sheet({ main: "rapier", off });
    expect(figures).toMatchObject({
      Initiative,
      "strike-off": hit,
      "parry-off": parry,
      strike: 0,
      parry: 0,
      offDamage,
    });
    expect(legal.filter((id) => TRICKS.includes(id))).toEqual(can);
    expect([legal.includes("strike-off"), legal.includes("parry-off")]).toEqual([off !== "cloak", true]);
  });

  test("only the better of two free parries is offered", () => {
    const { fight } = begun({ a: FENCER, b: paired("main-gauche") });
    expect(step(fight, at("b"), 10, "parry-off", 8).sensible[1]).toEqual(["parry-off"]);
  });
});

describe("parry or extra attacks", () => {
  const busy = paired("bodkin", { level: 4, offHandUse: "attacks" });

  test("it is one or the other, whole, and nobody is asked", () => {
    const { a, b } = begun({ a: paired("bodkin", { level: 4 }), b: busy });
    expect([a.state.extras, b.state.extras]).toEqual([0, 2]);
    expect([sheet(paired("bodkin", { level: 4 })).parry, sheet(busy).parry]).toEqual([6, 4]);
  });

  test("a change made beside an action waits for the next round, and then stands", () => {
    const { fight, a } = begun({ a: paired("bodkin"), b: FENCER });
    const parryOf = () => step(fight, at("a"), 10, "parry", 20).questions[1].options[0].rating.total;
    step(fight, { option: "wait", dials: { plan: "attacks" } });
    expect([parryOf(), a.state.extras]).toEqual([2, 0]);
    step(fight, "wait");
    const { questions } = step(fight, 20, 1, "wait");
    expect([parryOf(), a.state.extras, questions[0].options[0].subOptions[0].options[0].id]).toEqual([1, 1, "attacks"]);
  });

  test("extra attacks are for the off-hand weapon alone", () => {
    const { fight, a } = begun({ a: busy, b: FENCER });
    step(fight, at("b", "strike-off"), 1);
    expect([a.state.attacks, a.state.extras]).toEqual([2, 1]);
    step(fight, "wait");
    step(fight, at("b"), 1);
    step(fight, at("b"), 1);
    expect(() => step(fight, at("b"))).toThrow("Only your off-hand weapon");
    expect(step(fight, at("b", "strike-off"), 10, "take", 4).dice).toEqual(["1d20", "1d6"]);
  });

  test("there are none with an empty hand, without the skill, or against an axe", () => {
    const extras = (a, b) => begun({ a, b }).a.state.extras;
    const found = [
      { ...busy, off: undefined },
      { ...busy, knows: FENCER.knows },
    ].map((a) => extras(a, FENCER));
    expect([...found, extras(busy, AXEMAN)]).toEqual([0, 0, 0]);
  });
});

describe("disarming", () => {
  test("as an attack it is opposed, with the skill's bonus, and a tie keeps the weapon", () => {
    const { fight, a, b } = begun({ a: paired("triple-dagger"), b: FENCER });
    expect(step(fight, at("b", "disarm"), 10, 11).said).toContain("b keeps the weapon");
    step(fight, "wait");
    expect([a.state.attacks, b.state.attacks]).toEqual([1, 2]);
    step(fight, at("b", "disarm"), 10, 10);
    expect(rules.conditions(b)).toEqual(["disarmed"]);
  });

  test("the disarmed must dodge or punch until they spend an attack on the blade", () => {
    const { fight, a, b } = begun({ a: paired("main-gauche"), b: { ...FENCER, level: 10 } });
    step(fight, at("b", "disarm"), 19, 1);
    expect(() => step(fight, at("a"))).toThrow("main hand is empty");
    step(fight, at("a", "punch"), 10, "take", 3);
    expect(step(fight, at("b"), 10, "dodge", 10).sensible[1]).toEqual(["dodge", "take"]);
    step(fight, "ready");
    expect([a.pools.hp, b.state.attacks, rules.conditions(b)]).toEqual([27, 1, []]);
  });

  test.each([
    [12, 18, false],
    [12, 19, true],
    [20, 19, false],
    [20, 20, true],
  ])("as a defence against a natural %i, a natural %i works: %s", (strike, natural, works) => {
    const { fight, a, b } = begun({ a: FENCER, b: paired("main-gauche", { level: 12 }) });
    step(fight, at("b"), strike, "parry-disarm", natural, ...(works ? [] : [5]));
    expect([rules.conditions(a).includes("disarmed"), b.pools.hp === 30, b.state.attacks]).toEqual([works, works, 3]);
  });

  test("that long shot costs a click only for those who ask for it, or have nothing better", () => {
    const offered = (values, strike) =>
      step(
        begun({ a: { ...FENCER, level: 9 }, b: paired("main-gauche", values) }).fight,
        at("b"),
        strike,
        "parry-off",
        20,
      ).sensible[1]!.includes("parry-disarm");
    expect([offered({}, 10), offered({ asksDisarm: true }, 10), offered({}, 19)]).toEqual([false, true, true]);
  });

  test("an empty hand cannot be disarmed", () => {
    const { fight } = begun({ a: paired("main-gauche"), b: { ...FENCER, main: undefined } });
    expect(() => step(fight, at("b", "disarm"))).toThrow("no weapon to catch");
  });
});

describe("entangling", () => {
  /** b's cloak has a's rapier, on a roll of 14. */
  function caught(a = FENCER as any, more = {}) {
    const started = begun({ a: { ...a, level: 5 }, b: paired("cloak"), ...more });
    step(started.fight, at("b"), 10, "parry-entangle", 11);
    return started;
  }

  test.each(["a", "b"])("it ends when %s walks out of reach, but not for a step round the other", (id) => {
    const started = caught();
    const bout = onMap(started.fight, { a: [5, 5], b: [6, 5] });
    const walk = (x, y) => {
      started[id].place = square(x, y);
      rules.map.spendMove(bout, started[id], 1);
      rules.settle(bout);
      return [rules.conditions(started.a), started.b.state.holds];
    };
    expect([walk(5, 6), walk(5, 8)]).toEqual([
      [["entangled"], "a"],
      [[], null],
    ]);
  });

  test("it replaces the parry, costs an attack, and must beat the strike", () => {
    const { fight, b } = begun({ a: { ...FENCER, level: 5 }, b: paired("cloak") });
    step(fight, at("b"), 10, "parry-entangle", 10, 7);
    expect([b.pools.hp, b.state.attacks]).toEqual([23, 1]);
    expect(rules.conditions(caught().a)).toEqual(["entangled"]);
  });

  test("the weapon neither strikes nor parries until a dodge matches that roll", () => {
    const { fight, a } = caught();
    expect(step(fight, at("a"), 10, "take", 2).sensible[1]).toEqual(["dodge", "take"]);
    expect(() => step(fight, at("b"))).toThrow("entangled");
    expect(step(fight, "escape", 12).said).toContain("stays entangled");
    step(fight, "escape", 13);
    expect([rules.conditions(a), fight.round]).toEqual([[], 2]);
  });

  test("as an attack it takes the cloak's -2 to strike, and is opposed", () => {
    const { fight, b } = begun({ a: paired("cloak"), b: FENCER });
    step(fight, at("b", "entangle"), 12, 10);
    expect(b.state.entangled).toMatchObject({ by: "a", total: 12 });
  });

  test("the holding hand cannot parry, and lets go if it attacks", () => {
    const { fight, b } = begun({ a: paired("triple-dagger"), b: paired("bodkin") });
    step(fight, at("b", "entangle"), 15, 1);
    const [parry, parryOff] = step(fight, at("a", "strike-off"), 10, "parry", 20).questions[1].options;
    expect([parry.rating.total, parryOff.refusal.key]).toEqual([1, "court.refusal.holding"]);
    step(fight, at("b", "strike-off"), 1);
    expect(rules.conditions(b)).toEqual([]);
  });

  test("drawing a spare blade leaves the caught one with the foe", () => {
    const { fight, a, b } = caught({ ...FENCER, carries: ["foil"] });
    step(fight, "wait");
    step(fight, "ready");
    expect([rules.conditions(a), b.state.holds, rules.sheet(fight, a).hands.main.raw]).toEqual([[], null, "Foil"]);
    expect(() => step(fight, "ready")).toThrow("not among");
  });

  test("it ends when the holder falls", () => {
    const { fight, a, b } = caught(FENCER, { c: FENCER });
    b.pools.hp = 0;
    rules.settle(fight);
    expect(rules.conditions(a)).toEqual([]);
  });
});

describe("breaking", () => {
  test.each(["disarm", "entangle"])("a triple dagger snaps the blade on a natural 20 to %s", (trick) => {
    const { fight } = begun({ a: paired("triple-dagger"), b: FENCER });
    expect(step(fight, at("b", trick), 20, 19).said).toContain("snaps b's blade");
    expect(() => step(fight, "ready")).toThrow("not among");
    const second = begun({ a: FENCER, b: paired("triple-dagger") });
    expect(step(second.fight, at("b"), 10, `parry-${trick}`, 20).said).toContain("snaps a's blade");
  });

  test.each([
    ["triple-dagger", 19, FENCER],
    ["main-gauche", 20, FENCER],
    ["triple-dagger", 20, AXEMAN],
  ])("a %s on a natural %i only disarms, short of that or against an axe", (off, natural, b) => {
    expect(step(begun({ a: paired(off), b }).fight, at("b", "disarm"), natural, 1).said).toContain("flying");
  });
});

describe("blinding", () => {
  const blinder = (off = "cloak") => paired(off, { level: 5 });

  test("it costs two attacks, and needs a natural 12 whatever the bonuses", () => {
    const { fight, a } = begun({ a: paired("cloak", { level: 5, iq: 30 }), b: FENCER });
    expect(step(fight, at("b", "blind"), 11).said).toContain("misses");
    step(fight, "wait");
    expect(a.state.attacks).toBe(1);
    expect(() => step(fight, at("b", "blind"))).toThrow("two attacks");
  });

  test("the only defence is a save of 14, with initiative bonuses", () => {
    const save = (natural) =>
      step(begun({ a: blinder(), b: { ...FENCER, main: "foil" } }).fight, at("b", "blind"), 12, natural).said;
    expect(save(12)).toContain("looks away");
    expect(save(11)).toContain("blinded");
  });

  test("the victim loses an attack, and 5 from strike, parry and dodge until the round ends", () => {
    const { fight, b } = begun({ a: blinder(), b: FENCER });
    step(fight, at("b", "blind"), 12, 13);
    expect([b.state.attacks, rules.conditions(b)]).toEqual([1, ["blinded"]]);
    expect(step(fight, at("a"), 8).said).toContain("misses");
    const [parry, , dodge] = step(fight, at("b"), 10, "parry", 17).questions[1].options;
    expect([parry.rating.total, dodge.rating.total, fight.round, rules.conditions(b)]).toEqual([-4, -5, 2, []]);
  });

  test("with no attack left to lose, the loss carries to the next round", () => {
    const { fight, b } = begun({ a: blinder(), b: FENCER });
    b.state.attacks = 0;
    step(fight, at("b", "blind"), 12, 1);
    step(fight, "wait");
    step(fight, 20, 1, "wait");
    expect([b.state.attacks, b.state.owed]).toEqual([1, 0]);
  });

  test("a lantern in the dark blinds for 1d4 rounds", () => {
    const { fight, b } = begun({ a: paired("lantern"), b: FENCER }, { dark: true });
    expect(step(fight, at("b", "blind"), 12, 1, 3).dice.at(-1)).toBe("1d4");
    step(fight, "wait");
    const blind = [2, 3, 4].map(() => {
      step(fight, 20, 1, "wait");
      const conditions = rules.conditions(b);
      step(fight, "wait");
      return conditions.length;
    });
    expect(blind).toEqual([1, 1, 0]);
  });

  test.each([
    ["lantern", false],
    ["cloak", true],
  ])("a %s (dark: %s) blinds only for the round", (off, dark) => {
    const { fight } = begun({ a: blinder(off), b: FENCER }, { dark });
    expect(step(fight, at("b", "blind"), 12, 1).said).toContain("until the round ends");
  });
});
