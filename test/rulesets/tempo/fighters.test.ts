import { describe, expect, test } from "vitest";
import { createFighter } from "../../../src/core/ruleset.ts";
import { ruleset } from "../../../src/rulesets/tempo/ruleset.ts";
import { given, setUpRuleset } from "../../support/bouts.ts";
import {
  at,
  duel,
  fencer,
  fight,
  knowing,
  moves,
  order,
  rules,
  loadedRuleset,
  step,
  styled,
  SWORD,
} from "./helpers.ts";

describe("statistics", () => {
  const barbarian = { method: "d20", strength: 17, dexterity: 15, constitution: 15, hitDie: 12, baseAttackBonus: 5 };
  const of = (sheet) => duel(sheet).a;

  test("come from d20 statistics, rounding attack down and defense and initiative up", () => {
    expect(of({ ...barbarian, initiativeBonus: 3 }).profile.statistics).toMatchObject({
      attack: 10,
      defense: 10,
      initiative: 3,
      damage: 3,
      hitPoints: 54,
      move: 7,
    });
    expect(of({ method: "d20", strength: 7, dexterity: 9 }).profile.statistics).toMatchObject({
      attack: 3,
      defense: 4,
      initiative: 0,
      damage: -2,
    });
  });

  test("come from Physique, Agility and Reflexes", () => {
    const native = { method: "native", physique: 14, agility: 16, reflexes: 18, baseAttackBonus: 3 };
    expect(of(native).profile.statistics).toMatchObject({ attack: 8, defense: 10, ranged: 10, initiative: 2, move: 8 });
  });

  test("give a boss doubled hit points, and a henchman not", () => {
    expect(["boss", "henchman"].map((rank) => of({ ...barbarian, rank }).pools.hp)).toEqual([54, 27]);
  });

  test("may keep a d20 character's hit points as they are, at any rank", () => {
    const kept = { ...barbarian, method: "d20-hp", hitPoints: 71 };
    expect(of(kept).profile.statistics).toMatchObject({ attack: 10, defense: 10, hitPoints: 71 });
    expect(of({ ...kept, rank: "henchman" }).pools.hp).toBe(71);
  });

  test("Tough adds 6 each time, but not to a henchman", () => {
    expect(["star", "henchman"].map((rank) => of({ ...knowing("tough", "tough"), rank }).pools.hp)).toEqual([48, 36]);
  });

  test("a GM's Special cannot take away the last hit point", () => {
    expect(of({ hitPoints: 5, knows: [{ identifier: "tough", data: { hitPoints: -20 } }] }).limits.hp).toBe(1);
  });
});

describe("ranks", () => {
  test.each(["henchman", "mook"])("a %s has cut, thrust, Void and parry, with the blade's modifiers", (rank) => {
    const made = duel(
      {},
      { rank, main: "sabre", off: "main-gauche", knows: ["sabre", "sword-and-dagger", "bind", "parry-riposte"] },
    );
    expect(moves(made, made.b)).toEqual({ cut: 12, thrust: 9, parry: 9, void: 8 });
    expect(() => step(made, at("b"), 5, "parry+parry-riposte")).toThrow("Refused");
  });

  test("a henchman gets nothing from multi-parry", () => {
    const made = fight({ ...knowing("multi-parry"), rank: "henchman" }, { b: SWORD, c: SWORD });
    step(made, "hold");
    step(made, at("a"), 5, "parry", 4);
    expect(step(made, at("a"), 5, "parry", 4).ratings).toEqual([10, 8]);
  });

  test("any hit downs a mook, even one that is all soaked", () => {
    const made = duel({}, { rank: "mook", soak: 30 });
    step(made, at("b"), 5, "decline", 4);
    expect(made.b.pools.hp).toBe(0);
  });
});

describe("weapons and armour", () => {
  const hit = (a, move, b = {}, total = 12) => {
    const made = duel(a, b);
    const { dice } = step(made, at("b", move), 1, "decline", total);
    return [dice[1], 36 - made.b.pools.hp];
  };

  test.each([
    ["rapier", "rapier", 10, 11, 10, "4d6"],
    ["sabre", "sabre", 12, 9, 9, "4d6"],
    ["long-sword", "long-sword", 11, 11, 11, "5d6"],
    ["katana", "katana", 12, 10, 10, "5d6"],
    ["wakizashi", "short-sword", 10, 10, 11, "3d6"],
    ["dagger", "dagger", 10, 10, 10, "2d6"],
    ["wooden-baton", "baton", 10, 10, 10, "3d6"],
    ["metal-baton", "baton", 10, 10, 10, "4d6"],
  ])("a %s in skilled hands", (main, proficiency, cut, thrust, parry, dice) => {
    const sheet = { main, knows: [proficiency] };
    const made = duel(sheet);
    expect(moves(made, made.a)).toMatchObject({ cut, thrust, parry });
    expect(hit(sheet, "thrust")[0]).toBe(dice);
  });

  test("without the proficiency a sabre keeps its penalty, loses its bonus and cannot parry", () => {
    const made = duel({ main: "sabre" });
    expect(moves(made, made.a)).toEqual({ cut: 10, thrust: 9, void: 8, "close-in": 10 });
  });

  test("a katana in the daisho handles like a sabre, and a long-sword leaves no off hand", () => {
    const daisho = { main: "katana", off: "wakizashi", knows: ["katana", "sword-and-dagger"] };
    const made = duel(daisho, { ...daisho, main: "long-sword" });
    expect(moves(made, made.a)).toMatchObject({ cut: 12, thrust: 9, parry: 9, "dagger-parry": 11 });
    expect(hit(daisho, "cut")[0]).toBe("4d6");
    expect(moves(made, made.b)).not.toHaveProperty("dagger-parry");
  });

  test.each([
    ["buff-coat", [10, 10, 10]],
    ["mail", [7, 9, 9]],
    ["breastplate", [6, 6, 6]],
  ])("a %s against a cut, a thrust and a baton of 12", (worn, lost) => {
    const blows: any[] = [
      [{}, "cut"],
      [{}, "thrust"],
      [{ main: "metal-baton" }, "cut"],
    ];
    expect(blows.map(([a, move]) => hit(a, move, { worn })[1])).toEqual(lost);
  });

  test("armour that is not worn soaks nothing, and a blow never heals", () => {
    expect(hit({ damage: 2 }, "cut", { carries: ["breastplate"] })[1]).toBe(14);
    expect(hit({ damage: -3 }, "cut", { worn: "breastplate" }, 4)[1]).toBe(0);
  });

  test("a baton has the dagger's moves, and lends its dice to a rapier's double cut", () => {
    const sheet = { ...styled("sword-and-baton", "metal-baton"), main: "rapier" };
    const made = duel(sheet, styled("sword-and-baton", "main-gauche"));
    expect(moves(made, made.a)).toMatchObject({ "dagger-parry": 11, "double-blade-parry": 13, "double-blade-cut": 12 });
    expect(hit(sheet, "double-blade-cut", { worn: "mail" })).toEqual(["4d6", 9]);
    expect(moves(made, made.b)).not.toHaveProperty("dagger-parry");
  });

  test.each([
    ["wooden-baton", "2d6"],
    ["metal-baton", "3d6"],
  ])("the lighter batons setting gives a %s %s", async (main, dice) => {
    const light = await setUpRuleset(ruleset, { lightBatons: true });
    const made = light.bout({ a: { main }, b: {} }, { rolls: [9, 1] });
    expect(light.step(made, at("b"), 1, "decline", 6).dice[1]).toBe(dice);
  });
});

describe("bare hands", () => {
  const BARE = { main: undefined };

  test("do 1d6 crushing, and parry only bare hands", () => {
    const made = duel(BARE, { ...BARE, worn: "mail" });
    expect(step(made, at("b"), 5, "parry", 11, 6)).toMatchObject({ dice: ["1d20", "1d20", "1d6"], ratings: [10, 10] });
    expect(made.b.pools.hp).toBe(33);
    expect(() => step(duel({}, BARE), at("b"), 5, "parry")).toThrow("Bare hands cannot parry a weapon");
  });

  test("with the weapon block parry a sword at -1, and that is the guard unless another is named", () => {
    const made = duel({ ...BARE, knows: ["unarmed-weapon-block"] }, knowing("unarmed-weapon-block"));
    step(made, at("b"), 20, "decline");
    expect(step(made, at("a"), 5, "unarmed-weapon-block", 9).ratings).toEqual([10, 9]);
    expect(moves(made, made.b)).not.toHaveProperty("unarmed-weapon-block");
  });
});

describe("shots", () => {
  const PISTOL = { main: "pistol", ranged: 7 };
  const shoot = at("b", "shoot");

  test("use the ranged rating, and only Void or a shield can meet them", () => {
    expect(step(duel(PISTOL), shoot, 5, "void", 4).ratings).toEqual([7, 8]);
    expect(step(duel(PISTOL, styled("sword-and-buckler", "buckler")), shoot, 5, "buckler-parry", 4).ratings).toEqual([
      7, 12,
    ]);
    expect(() => step(duel(PISTOL), shoot, 5, "parry")).toThrow("Only Void or a shield");
  });

  test("cannot be riposted, and take no place around their target", () => {
    expect(() => step(duel(PISTOL, knowing("parry-riposte")), shoot, 5, "void+parry-riposte")).toThrow("no riposte");
    const made = duel(PISTOL);
    made.b.state.assailants = 4;
    expect(step(made, shoot, 5, "decline", 10).blows).toMatchObject([{ target: "b", amount: 10 }]);
  });
});

describe("Fate", () => {
  test("rolls a failed d20 again, once, and the new roll stands", () => {
    const made = duel({ fatePoints: 2 }, { fatePoints: 1 });
    step(made, at("b"), 15, "spend-fate", 6, "parry", 11, "spend-fate", 19, 10);
    expect([made.a.pools.fate, made.b.pools.fate, made.b.pools.hp]).toEqual([1, 0, 26]);
  });

  test("is not offered on a success, can be kept, and holds nobody up", () => {
    const made = duel({ fatePoints: 1 }, { fatePoints: 1 });
    const { questions } = step(made, at("b"), 5, "parry", 11, "keep-roll", 10);
    expect(questions.map(({ kind, role }) => `${kind} ${role}`)).toEqual([
      "action action",
      "defence reaction",
      "fate aside",
    ]);
    expect(made.b.pools.fate).toBe(1);
  });

  test.each(["plain", "master"])("%s spends it to turn a hit, and not after a miss", (policy) => {
    const answers = [5, 15].map((roll) => {
      const made = duel({}, { fatePoints: 1 });
      const { questions } = step(made, at("b"), roll, "parry", 11, "keep-roll", ...(roll === 5 ? [10] : []));
      return rules.policies[policy].answer(questions[2], made).option.id;
    });
    expect(answers).toEqual(["spend-fate", "keep-roll"]);
  });
});

describe("a latecomer", () => {
  const join = (made, id, team, initiative, ...rolls) => {
    made.fighters.push(createFighter(loadedRuleset, id, team, fencer({ initiative })));
    given(made, rolls, (table) => rules.join(made, made.fighters.at(-1), table));
  };

  test("uses the team's roll, loses a tie to those there already, and beats foes on a tie as a player", () => {
    const made = duel();
    join(made, "fast", "foes", 8);
    join(made, "slow", "players", -8);
    join(made, "twin", "foes", 0);
    expect(order(made)).toBe("a fast slow b twin");
    expect(made.fighters.map(({ score }) => score)).toEqual([9, 9, 1, 1, 1]);
  });

  test("of a new team rolls for it", () => {
    const made = duel();
    join(made, "c", "others", 2, 8);
    expect([order(made), rules.next(made).id]).toEqual(["c a b", "c"]);
  });
});

describe("a GM's own moves", () => {
  const own = (data) => knowing({ type: "special", identifier: "secrets", data }, "parry-riposte");

  test("an attack has its modifier, dice and guard", () => {
    const lunge = own({ attacks: [{ name: "Great lunge", modifier: -1, dice: 6, guards: "void" }] });
    expect(step(duel(lunge), at("b", "great-lunge"), 9, "decline", 30)).toMatchObject({
      ratings: [9],
      dice: ["1d20", "6d6"],
    });
    expect(() => step(duel(lunge), at("b", "great-lunge", "parry"))).toThrow("leaves only Void");
  });

  test("an attack and a defence make a riposte only when marked fit for one", () => {
    const play = (attack, defence) => {
      const data = {
        attacks: [{ name: "Flick", modifier: 3, riposte: attack }],
        defences: [{ name: "Ward", modifier: 2, riposte: defence }],
      };
      return step(
        duel({}, own(data)),
        at("b"),
        5,
        { option: "ward+parry-riposte", dials: { counter: "flick" } },
        4,
        20,
        "decline",
      );
    };
    expect(play(true, true).ratings).toEqual([10, 12, 11]);
    expect(() => play(false, true)).toThrow("Refused");
    expect(() => play(true, false)).toThrow("carries no riposte");
  });

  test("a weapon's move needs that weapon in hand", () => {
    const hook = { type: "weapon", identifier: "hook", data: { defences: [{ name: "Snag", uses: "off" }] } };
    const made = duel({ off: hook }, { carries: [hook] });
    expect([moves(made, made.a).snag, moves(made, made.b).snag]).toEqual([10, undefined]);
  });
});
