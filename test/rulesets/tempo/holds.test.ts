import { describe, expect, test } from "vitest";
import { at, atCloseQuarters, duel, fight, knowing, moves, order, rules, step, styled, SWORD } from "./helpers.ts";

const CLOAK = styled("sword-and-cloak", "cloak");
const conditions = (fighter) => rules.conditions(fighter);

describe("close quarters", () => {
  test("start for both with a hit that does no damage, and not with one that is parried", () => {
    const made = atCloseQuarters();
    expect([conditions(made.a), conditions(made.b), made.b.pools.hp]).toEqual([["close"], ["close"], 36]);
    const parried = duel();
    expect(step(parried, at("b", "close-in"), 5, "parry", 4).ratings).toEqual([10, 10]);
    expect(conditions(parried.a)).toEqual([]);
  });

  test("leave no room for a long blade, even in a counter, but some for a short one", () => {
    expect(() => step(atCloseQuarters(), at("b", "thrust"))).toThrow("no room");
    expect(() =>
      step(atCloseQuarters({}, knowing("parry-riposte")), at("b", "pommel"), 5, "parry+parry-riposte"),
    ).toThrow("no room");
    expect(step(atCloseQuarters({ main: "short-sword" }), at("b"), 5, "decline", 9).dice[1]).toBe("3d6");
  });

  test("are between the pair alone", () => {
    const made = fight(SWORD, { b: SWORD, c: SWORD });
    step(made, at("b", "close-in"), 5, "parry", 20);
    expect(step(made, at("a"), 20, "decline").ratings).toEqual([10]);
    expect(() => step(made, at("c", "pommel"))).toThrow("Needs close quarters");
    expect(step(made, at("c"), 5, "decline", 10).dice[1]).toBe("4d6");
  });

  test("end for both when either breaks away, a henchman too", () => {
    const made = atCloseQuarters({}, { rank: "henchman" });
    step(made, "hold");
    step(made, at("a", "break-away"), 5, "decline");
    expect([conditions(made.a), conditions(made.b), made.a.pools.hp]).toEqual([[], [], 36]);
  });

  test("end when one of the pair falls", () => {
    const made = atCloseQuarters({}, { hitPoints: 5 });
    step(made, at("b", "pommel"), 5, "decline", 5);
    expect(conditions(made.a)).toEqual([]);
  });

  test.each([
    ["pommel", { main: "sabre", knows: ["sabre"] }, "2d6"],
    ["shield-bash", styled("sword-and-buckler", "buckler"), "2d6"],
    ["off-hand-attack", styled("sword-and-dagger", "main-gauche"), "3d6"],
  ])("allow the %s, at base attack", (move, sheet, dice) => {
    const made = atCloseQuarters(sheet, { worn: "mail" });
    expect(step(made, at("b", move), 10, "decline", 8)).toMatchObject({ ratings: [10], dice: ["1d20", dice] });
    expect(made.b.pools.hp).toBe(31);
    expect(() => step(duel(sheet), at("b", move))).toThrow("Needs close quarters");
  });

  test("a bash or an off-hand attack needs a single parry as its guard", () => {
    expect(() => step(atCloseQuarters(styled("sword-and-buckler", "buckler")), at("b", "shield-bash", "void"))).toThrow(
      "single parry",
    );
    expect(() =>
      step(atCloseQuarters(styled("sword-and-dagger", "main-gauche")), at("b", "off-hand-attack", "void")),
    ).toThrow("single parry");
  });
});

describe("a hoodwink", () => {
  const hooded = () => {
    const made = atCloseQuarters(CLOAK);
    expect(step(made, at("b", "hoodwink", "parry"), 6, "decline").ratings).toEqual([6]);
    return made;
  };

  test("is at -4, does no damage, and takes 6 from every rating", () => {
    const made = hooded();
    expect(made.b.pools.hp).toBe(36);
    expect(moves(made, made.b)).toMatchObject({ pommel: 4, parry: 4, void: 2, "escape-hood": 4 });
  });

  test("leaves the cloak unable to guard", () => {
    expect(() => step(atCloseQuarters(CLOAK), at("b", "hoodwink", "cloak-deflect"))).toThrow("only with Parry or Void");
  });

  test.each([
    [[5], true],
    [[3, 4], true],
    [[3, 3], false],
    [[3, 8], false],
  ])("with rolls of %j against 4 and the holder's 7, stays on: %s", (rolls, stays) => {
    const made = hooded();
    expect(step(made, "escape-hood", ...rolls).ratings).toEqual([4, 7].slice(0, rolls.length));
    expect(conditions(made.b).includes("hoodwinked")).toBe(stays);
  });
});

describe("an entangle", () => {
  const RAPIER = { main: "rapier", knows: ["rapier"], carries: ["dagger"] };
  /** The cloak has gained tempo with it, and has held in round 2. */
  const trapped = () => {
    const made = duel(RAPIER, CLOAK);
    step(made, at("b", "thrust"), 3, "cloak-entangle", 7);
    step(made, "hold");
    return made;
  };

  test("at -3 traps only above the attack roll", () => {
    const made = duel(RAPIER, CLOAK);
    expect(step(made, at("b", "thrust"), 3, "cloak-entangle", 3).ratings).toEqual([11, 7]);
    expect([conditions(made.a), made.b.pools.hp]).toEqual([[], 36]);
    expect(conditions(trapped().a)).toEqual(["trapped"]);
  });

  test("works once, and is a Void afterwards", () => {
    const made = fight(CLOAK, { b: SWORD, c: SWORD });
    step(made, "hold");
    step(made, at("a"), 5, "cloak-entangle", 4);
    expect(step(made, at("a"), 2, "cloak-entangle", 8).ratings).toEqual([10, 8]);
    expect(conditions(made.c)).toEqual([]);
  });

  test("leaves the weapon unable to attack or parry, and the holder free to act", () => {
    const made = trapped();
    expect(moves(made, made.a)).toEqual({ "escape-trap": 11, "close-in": 10, void: 8 });
    expect(moves(made, made.b)).toMatchObject({ cut: 10, parry: 10 });
  });

  test.each([
    [[12], true],
    [[5, 6], true],
    [[5, 5], false],
    [[5, 8], false],
  ])("with rolls of %j against a thrust of 11 and the holder's 7, holds: %s", (rolls, holds) => {
    const made = trapped();
    expect(step(made, "escape-trap", ...rolls).ratings).toEqual([11, 7].slice(0, rolls.length));
    expect([conditions(made.a).length > 0, made.b.pools.hp, order(made)]).toEqual([holds, 36, "b a"]);
  });

  test("is kept at -6 only while the holder is hoodwinked", () => {
    const made = trapped();
    made.b.state.hood = { by: "a", keep: 7 };
    expect(step(made, "escape-trap", 5, 6).ratings).toEqual([11, 1]);

    const blind = duel(RAPIER, { ...CLOAK, defense: 16 });
    blind.b.state.hood = { by: "a", keep: 7 };
    step(blind, at("b", "thrust"), 3, "cloak-entangle", 7);
    step(blind, "hold");
    rules.lift(blind, blind.b, "hoodwinked");
    expect(step(blind, "escape-trap", 5, 6).ratings).toEqual([11, 13]);
  });

  test("takes the sword from a double attack, and a second catch does not let it go", () => {
    const made = duel({ main: "rapier", off: "main-gauche", knows: ["rapier", "sword-and-dagger"] }, CLOAK);
    step(made, at("b", "double-blade-cut"), 3, "cloak-entangle", 7);
    step(made, "hold");
    step(made, at("b", "close-in", "void"), 5, "decline");
    step(made, at("b", "off-hand-attack", "dagger-parry"), 3, "cloak-entangle", 7);
    expect(moves(made, made.a)).toMatchObject({ "off-hand-attack": 10 });
    expect(moves(made, made.a)).not.toHaveProperty("parry");
  });

  test.each([
    ["drop-off", []],
    ["drop-main", ["trapped"]],
  ])("after the holder's %s, leaves %j", (action, left) => {
    const made = duel(RAPIER, CLOAK);
    step(made, at("b", "thrust"), 3, "cloak-entangle", 7);
    step(made, action);
    expect(conditions(made.a)).toEqual(left);
  });

  test("is given up by readying another weapon, and the first cannot be had back", () => {
    const made = trapped();
    step(made, "ready-main-dagger-1");
    step(made, "hold");
    expect(conditions(made.a)).toEqual([]);
    expect(() => step(made, "ready-main-rapier-0")).toThrow("Refused");
    expect(step(made, at("b"), 5, "decline", 7).dice[1]).toBe("2d6");
  });

  test("ends when the holder leaves the fight", () => {
    const made = trapped();
    made.b.withdrawn = true;
    rules.settle(made);
    expect(conditions(made.a)).toEqual([]);
  });
});

describe("readying and dropping", () => {
  test("leave no defence that round", () => {
    const made = duel({ carries: ["dagger"] });
    step(made, "ready-off-dagger-1");
    expect(() => step(made, at("a"), 5, "void")).toThrow("no defence this round");
  });

  test("a dropped dagger takes its style with it, and can be picked up", () => {
    const made = duel(styled("sword-and-dagger", "main-gauche"));
    step(made, "drop-off");
    expect(moves(made, made.a)).not.toHaveProperty("dagger-parry");
    step(made, "hold");
    step(made, "ready-off-main-gauche-1");
    expect(moves(made, made.a)["dagger-parry"]).toBe(11);
  });
});

describe("a defence that catches, succeeding above the attack roll", () => {
  const caught = (special, rating, a = {}) => {
    const made = duel(a, knowing(special));
    expect(step(made, at("b"), 2, special, 3).ratings).toEqual([10, rating]);
    step(made, "hold");
    return made;
  };

  test("a bind at -2 takes 3 from the next attack only", () => {
    const made = caught("bind", 8);
    expect(step(made, at("b"), 8, "decline").ratings).toEqual([7]);
    expect(moves(made, made.a).cut).toBe(10);
  });

  test("a blade-grab at -4 traps the weapon, and is kept at that rating", () => {
    expect(step(caught("blade-grab", 6), "escape-trap", 5, 6).ratings).toEqual([10, 6]);
  });

  test("a blade-break at -5 leaves a bare hand", () => {
    const made = caught("blade-break", 5);
    expect(() => step(made, "ready-main-broadsword-0")).toThrow("Refused");
    expect(step(made, at("b"), 5, "decline", 3).dice[1]).toBe("1d6");
  });

  test("nothing is grabbed from a bare hand", () => {
    expect(conditions(caught("blade-grab", 6, { main: undefined }).a)).toEqual([]);
  });

  test("a grapple at -3 closes in, and allows no Void until a break-away", () => {
    const made = caught("defensive-grapple", 7);
    expect([conditions(made.a), conditions(made.b)]).toEqual([["close", "grappled"], ["close"]]);
    expect(moves(made, made.a)).not.toHaveProperty("void");
    step(made, at("b", "break-away"), 5, "decline");
    expect(moves(made, made.a).void).toBe(8);
  });

  test("cannot guard an attack or carry a riposte", () => {
    expect(() => step(duel(knowing("bind")), at("b", "cut", "bind"))).toThrow("Refused");
    expect(() => step(duel({}, knowing("bind", "parry-riposte")), at("b"), 2, "bind+parry-riposte")).toThrow(
      "carries no riposte",
    );
  });
});
