import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { onMap } from "../../support/maps.ts";
import { copyBout } from "../../../src/core/bout.ts";
import { createFighter, createBout } from "../../../src/core/ruleset.ts";
import { MOST_ROUNDS, simulate } from "../../../src/core/simulate.ts";
import { solverFor } from "../../../src/rulesets/tempo/ai/duel-solver.ts";
import { menuOf } from "../../../src/rulesets/tempo/menu.ts";
import { ActionQuestion, DefenceQuestion } from "../../../src/rulesets/tempo/questions.ts";
import { ruleset } from "../../../src/rulesets/tempo/ruleset.ts";
import { packedFencer } from "../../../tools/packs/catalogue.ts";
import { setUpRuleset } from "../../support/bouts.ts";
import { type Duellist, type Strategy, solveDuel } from "./exact-duel.ts";
import { IS_LONG_RUN, sized } from "../../support/sample-size.ts";

const { rules, loadedRuleset, shelf, bout } = await setUpRuleset(ruleset);
const { master } = rules.policies;
const strike = (id, rating, dice, guard, basic = true) => ({ id, rating, dice, guard, basic });

/** Each fencer twice: as a sheet for the product, and as figures worked out from the text for the exact solver. */
const paired = (attack, defense, hp, blade, ripostes = []): [object, Duellist] => {
  const guard: any = ["dagger-parry", defense + 1];
  const thrust = attack + +(blade === "rapier");
  return [
    {
      attack,
      defense,
      hitPoints: hp,
      main: blade,
      off: "main-gauche",
      knows: [blade, "sword-and-dagger", ...ripostes],
    },
    {
      hp,
      guard,
      ripostes,
      allOut: ["double-blade-parry", defense + 3],
      strikes: [
        strike("thrust", thrust, 4, guard),
        strike("double-blade-thrust", thrust + 2, 4, ["void", defense - 2], false),
      ],
    },
  ];
};
const longSword = (attack, defense, hp, ripostes = []): [object, Duellist] => {
  const guard: any = ["parry", defense + 1];
  return [
    { attack, defense, hitPoints: hp, main: "long-sword", knows: ["long-sword", ...ripostes] },
    { hp, guard, ripostes, strikes: [strike("thrust", attack + 1, 5, guard)] },
  ];
};
const facing = (soak, [sheet, figures], [foeSheet, foeFigures]) => [
  [sheet, { ...figures, bonus: -soak }],
  [{ ...foeSheet, soak }, foeFigures],
];
const gildenstern = paired(12, 6, 36, "rapier");
const fortinbras = paired(9, 10, 36, "broadsword");

/** Asks the product's master what `side` does at each of the solver's moments. */
function masterAs(side, sheets): Strategy {
  const start = bout({ 0: sheets[0], 1: sheets[1] }, { rolls: [9, 1] });
  return ({ who, leader, hp, posture, strike: made, roll }) => {
    if (who !== side) return undefined;
    const fight: any = copyBout(start);
    const [own, foe] = [fight.fighters[who], fight.fighters[1 - who]];
    fight.fighters.forEach(({ pools }, index) => (pools.hp = hp[index]));
    if (leader === 1) fight.fighters.reverse();
    const pose = ({ state }, how) =>
      Object.assign(state, how.id ? { action: "attacked", guard: how.guard[0] } : { action: how });
    pose(made ? own : foe, posture);
    if (!made) return master.answer(new ActionQuestion(fight, own), fight).option.id;
    pose(foe, made);
    const attack = menuOf(foe).attacks.find(({ id }) => id === made.id);
    const thrust = { by: foe, attack, roll, success: roll <= Math.min(18, made.rating), occasion: "phase" } as const;
    const { option, subOptions } = master.answer(new DefenceQuestion(fight, own, thrust), fight);
    return option.riposte ? `${option.id} ${subOptions.counter.id}` : option.id;
  };
}

describe("the exact solver gives the published figures for the worked duel", () => {
  const basic = [gildenstern, fortinbras].map(([, one]) => ({ ...one, strikes: one.strikes.slice(0, 1) })) as any;
  const percent = (strategy) => solveDuel(basic, strategy).map((chance) => (chance * 100).toFixed(2));

  test("always defending against a hit, never against a miss", () => {
    const plain = ({ posture, strike: made, roll }) => {
      if (!made) return "thrust";
      return roll > made.rating ? "decline" : posture === "ready" ? "double-blade-parry" : "dagger-parry";
    };
    expect(percent(plain)).toEqual(["57.66", "52.68"]);
  });

  test.runIf(IS_LONG_RUN)("choosing perfectly when to defend", () => {
    expect(percent(({ strike: made }) => (made ? undefined : "thrust"))).toEqual(["58.48", "53.33"]);
  });
});

describe("against a foe who knows its every habit, the master is within half a point of perfect play", () => {
  const short = [["a short duel with a riposte", [longSword(11, 10, 9, ["parry-riposte"]), longSword(12, 9, 10)]]];
  const long = [
    ["the worked duel, with all-out moves", [gildenstern, fortinbras]],
    [
      "parry-riposte against strike-parry",
      [paired(11, 12, 22, "rapier", ["parry-riposte"]), paired(11, 11, 24, "broadsword", ["strike-parry"])],
    ],
    [
      "a stopping blow in armour",
      facing(5, paired(12, 11, 24, "rapier", ["parry-riposte"]), longSword(12, 8, 18, ["stopping-blow"])),
    ],
    [
      "every riposte against none",
      [longSword(8, 9, 20, ["parry-riposte", "strike-parry", "stopping-blow"]), longSword(15, 12, 24)],
    ],
  ];
  test.each<any>(sized(short, [...short, ...long]))("%s", (_title, duel) => {
    const [sheets, figures] = [0, 1].map((which) => duel.map((one) => one[which]));
    const perfect = solveDuel(figures);
    for (const side of [0, 1]) {
      const played = solveDuel(figures, masterAs(side, sheets));
      for (const leader of [0, 1]) {
        const given = (perfect[leader] - played[leader]) * (side === 0 ? 1 : -1);
        expect(given).toBeGreaterThan(-0.0005);
        expect(given).toBeLessThan(0.005);
      }
    }
    const start = bout({ a: sheets[0], b: sheets[1] }, { rolls: [9, 1] });
    const policies = { players: "master", foes: "master" } as const;
    const { wins, draws, margin } = simulate({ rules, start, seed: 1, policies }, sized(2000, 10_000));
    expect(Math.abs(wins.players + draws / 2 - perfect[0])).toBeLessThan(margin * 1.5);
  });
});

describe("the master", () => {
  const packed = (players, foes) =>
    createBout(
      loadedRuleset,
      Object.entries({ players, foes }).flatMap(([team, names]) =>
        names.map((name, index) => createFighter(loadedRuleset, `${team}${index}`, team, packedFencer(shelf, name))),
      ),
    );
  const chance = (start, team, policy, bouts = sized(300, 1500)) =>
    simulate({ rules, start, reopen: true, seed: 1, policies: { [team]: policy } }, bouts).wins[team];
  const sword = { main: "broadsword", knows: ["broadsword"] };
  const firstAction = (fight) => master.answer(new ActionQuestion(fight, rules.next(fight)), fight);

  const brawls: [string, string[]][] = [
    ["sergeants", Array(4).fill("sergeant")],
    ["heroes", ["isabeau", "brother-anselm", "tomoe", "ulric"]],
    ["a captain and ruffians", ["captain-malvern", ...Array(5).fill("ruffian")]],
  ];
  test.each(sized(brawls.slice(0, 1), brawls))("clearly beats plain in a mirrored brawl of %s", (_title, side) => {
    const start = packed(side, side);
    expect(chance(start, "foes", "master") - chance(start, "foes", "plain")).toBeGreaterThan(0.05);
  });

  test("makes use of a GM's own attack and defence", () => {
    const data = {
      attacks: [{ name: "Botta", modifier: 4 }],
      defences: [{ name: "Trap", modifier: 3, form: "once", effect: "break" }],
    };
    const own = { ...sword, knows: ["broadsword", { type: "special", identifier: "secrets", data }] };
    const fight = bout({ a: own, b: sword }, { rolls: [1, 9] });
    const thrust = {
      by: fight.fighters[0],
      attack: menuOf(fight.fighters[0]).attacks[0],
      roll: 2,
      success: true,
      occasion: "phase",
    } as const;
    Object.assign(fight.fighters[0].state, { action: "attacked", guard: "parry" });
    expect(master.answer(new DefenceQuestion(fight, fight.fighters[1], thrust), fight).option.id).toBe("trap");
    expect(firstAction(fight).option.id).toBe("botta");
  });

  test("attacks the assigned foe, else one in reach, else the one most worth a blow", () => {
    const fight = bout({ a: sword, near: sword, frail: sword, named: sword }, { rolls: [9, 1] });
    const [a, , frail] = fight.fighters;
    frail.pools.hp = 2;
    expect(firstAction(fight).target.id).toBe("frail");
    fight.fighters.forEach((one, x) => (one.place = { x, y: 0, width: 1, height: 1 }));
    expect(firstAction(onMap(fight)).target.id).toBe("near");
    a.assignedFoe = "named";
    expect(firstAction(fight).target.id).toBe("near");
    fight.map = undefined;
    expect(firstAction(fight).target.id).toBe("named");
  });

  test("keeps a solved duel when the profiles are rebuilt, and not when a sheet changes", () => {
    const solved = (attack) => {
      const fight = bout({ a: { ...sword, attack }, b: sword }, { rolls: [9, 1] });
      return solverFor(fight, fight.fighters[0], fight.fighters[1]);
    };
    expect(solved(11)).toBe(solved(11));
    expect(solved(12)).not.toBe(solved(11));
  });

  test("still beats plain with 500 hit points a side", () => {
    const huge = { ...paired(11, 11, 500, "rapier", ["parry-riposte"])[0] };
    expect(chance(bout({ a: huge, b: huge }, { rolls: [5, 5] }), "foes", "master", sized(60, 300))).toBeGreaterThan(
      0.6,
    );
  });

  test("answers legally and ends the fight, whatever the fencers carry and know", () => {
    const named = (...types) => shelf.items.filter(({ type }) => types.includes(type)).map((item) => item.identifier);
    const weapon = fc.option(fc.constantFrom(...named("weapon")), { nil: undefined });
    const sheet = fc.record({
      attack: fc.integer({ min: 4, max: 20 }),
      defense: fc.integer({ min: 0, max: 16 }),
      hitPoints: fc.integer({ min: 1, max: 20 }),
      fatePoints: fc.nat(2),
      asksTempo: fc.boolean(),
      main: weapon.filter((held) => held !== "cloak"),
      off: weapon,
      carries: fc.subarray(["dagger", "sabre"]),
      knows: fc.subarray(named("proficiency", "special")),
    });
    const property = fc.property(fc.array(sheet, { minLength: 2, maxLength: 3 }), (sheets) => {
      const start = bout(Object.assign({}, sheets), { rolls: [5, 5] });
      const { lengths } = simulate({ rules, start, seed: 1, policies: { players: "master", foes: "master" } }, 2);
      expect(lengths.length).toBeLessThan(MOST_ROUNDS);
    });
    fc.assert(property, { numRuns: Number(process.env.RUNS ?? sized(5, 20)), seed: 2027, endOnFailure: true });
  });

  test("gives the same seed the same fights, whatever it has worked out before", () => {
    const start = packed(["isabeau", "sergeant"], ["tomoe", "ruffian"]);
    const run = () =>
      simulate(
        { rules, start, reopen: true, seed: 3, policies: { players: "master", foes: "master" } },
        sized(30, 200),
      );
    expect(run()).toEqual(run());
  });
});
