import { describe, expect, test } from "vitest";
import { changeDuelState } from "../../src/features/duel/state.ts";
import { deliver, envenom, takeEffect } from "../../src/features/duel/poison.ts";
import { underTerms } from "../../src/features/duel/under-terms.ts";
import { ruleset as tempoRuleset } from "../../src/rulesets/tempo/ruleset.ts";
import { given, setUpRuleset } from "../support/bouts.ts";
import { at, AXEMAN, FENCER, paired, setUpCourt } from "./court/setup.ts";
import { neutral, setUpEnergy } from "./energy/setup.ts";
import * as phrase from "./phrase/setup.ts";
import * as vigor from "./vigor/helpers.ts";

const [court, energy, tempo] = [await setUpCourt(), await setUpEnergy(), await setUpRuleset(tempoRuleset)];
const TOUCHES = { terms: "competition", touches: 5 } as const;

function stepUnder({ loadedRuleset }, terms, bout, ...replies) {
  const { rules } = underTerms(loadedRuleset, { touches: 0, ...terms });
  rules.settle(bout);
  return given(bout, replies, (table) => rules.step(bout, table));
}

describe("poison", () => {
  function poison({ rules }, bout, victim, damage, ...rolls) {
    const working = [{ fighter: victim.id, damage }];
    changeDuelState(bout, { poison: { venom: { effect: "" }, working } as any });
    return given(bout, rolls, (table) => takeEffect(rules, bout, table));
  }

  test("takes vigor, then wounds, then calls for a fatal roll that only the GM sees", () => {
    const bout = vigor.bout({ a: vigor.body({ worn: "plate" }), b: vigor.body() });
    const [a] = bout.fighters;
    poison(vigor, bout, a, 60);
    expect(a.pools).toMatchObject({ vigor: 0, wounds: 0 });
    poison(vigor, bout, a, 60);
    poison(vigor, bout, a, 0);
    expect(a.pools).toMatchObject({ wounds: 1, dying: 0 });
    const { events } = poison(vigor, bout, a, 60, 1);
    expect(a.pools.dying).toBe(1);
    expect(events.map(({ only, dice }) => [only, dice?.secret])).toEqual([
      [[], undefined],
      [[], true],
    ]);
  });

  test("brings Phrase's death rolls, one for each line that it crosses", () => {
    const { bout, peter, conditions } = phrase.duel();
    poison(phrase, bout, peter, 28, 11, 12);
    expect([peter.pools.hp, conditions(peter)]).toEqual([-17, ["dead"]]);
  });

  test("fells a Tempo mook, and passes Energy, armour and SDC by", () => {
    const brawl = tempo.bout({ a: { rank: "mook", hitPoints: 20 }, b: {} }, { rolls: [9, 1] });
    poison(tempo, brawl, brawl.fighters[0], 1);
    const { bout, a } = energy.fight();
    poison(energy, bout, a, 3);
    const { fight, b } = court.begun({ a: AXEMAN, b: { ...AXEMAN, personalSdc: 9, worn: "plate" } });
    poison(court, fight, b, 4);
    expect([brawl.fighters[0].pools.hp, a.pools, b.pools.hp, b.pools.sdc]).toEqual([0, { energy: 10, hp: 5 }, 26, 9]);
  });

  test("is saved against with Court's PE bonus", () => {
    const { fight } = court.begun({ a: FENCER, b: { ...FENCER, pe: 18 } });
    const venom = { applied: "beforehand", doses: 2, lethal: true, save: 0, saveBonus: 1, damageDice: 0 };
    envenom(fight, { fighter: "a", weapon: "blade" }, venom as any);
    const blows = [{ by: "a", target: "b", weapon: "blade", amount: 1, blood: true }];
    const save = (roll) =>
      given(fight, [roll], (table) => deliver(court.rules, { terms: {} } as any, fight, table, blows)).events[0].text
        .key;
    expect([save(11), save(10)]).toEqual(["duel.poison.saved", "duel.poison.failed"]);
  });
});

describe("a counted touch", () => {
  test("leaves no shock, stun or fall in Phrase, even under a late riposte", () => {
    const { bout, peter, conditions } = phrase.duel({}, { knows: ["parry-riposte"] });
    stepUnder(phrase, TOUCHES, bout, phrase.at("thrust"), 9, "parry-riposte", 11, 6, 16);
    expect([peter.pools.hp, peter.state.shock, conditions(peter)]).toEqual([11, 0, []]);
  });

  test("calls for no fatal roll in Vigor", () => {
    const bout = vigor.bout({ a: vigor.swordsman(), b: vigor.swordsman() });
    Object.assign(bout.fighters[1].pools, { vigor: 0, wounds: 2 });
    const { said } = stepUnder(vigor, TOUCHES, bout, vigor.at("parry", "b"), vigor.at("fast", "a"), 6);
    expect([bout.fighters[1].pools.wounds, bout.goal.scored]).toEqual([2, { players: 1 }]);
    expect(said).toContain("a touches b.");
  });
});

test("in Court a bruise is not first blood, and the first hit point is", () => {
  const { fight, b } = court.begun({ a: AXEMAN, b: { ...AXEMAN, personalSdc: 5 } });
  const hit = (damage) => stepUnder(court, { terms: "first-blood" }, fight, at("b"), 15, "take", damage).blows[0].blood;
  expect([hit(5), fight.halted, b.pools.sdc]).toEqual([false, false, 0]);
  court.step(fight, "wait");
  expect([hit(3), fight.halted]).toEqual([true, true]);
});

test("a Court entangle ends with the round", () => {
  const { fight, a, b } = court.begun({ a: paired("cloak"), b: FENCER });
  court.step(fight, at("b", "entangle"), 19, 1);
  court.step(fight, "wait");
  expect(court.rules.conditions(b)).toEqual(["entangled"]);
  court.step(fight, "wait");
  expect([fight.round, court.rules.conditions(b), a.state.holds]).toEqual([2, [], null]);
});

test.each([
  [false, undefined, true],
  [false, "spare-spent", false],
  [true, undefined, false],
  [true, "strike-spent", true],
])("in Energy, chivalrous %s and choosing %s strikes a foe who has just run out: %s", (chivalrous, spent, strikes) => {
  const { play, hp } = energy.fight({ a: { chivalrous }, b: { energy: 2 } });
  const { said } = play(neutral("b", spent && { spent }), neutral("a"), 15, 5, ...(strikes ? [12, 3] : []));
  expect([hp()[1], said.includes("holds back")]).toEqual(strikes ? [5, false] : [8, true]);
});

test.each([
  [3, 5, false],
  [4, 5, true],
  [2, 5, false],
])("in Phrase, a parry at %i that rolls %i ripostes late: %s", (rating, roll, ripostes) => {
  const { play } = phrase.duel({}, { knows: ["parry-riposte"] });
  const parry = { option: "parry-riposte", modifier: rating - 10 };
  const { events } = play(phrase.at("thrust"), 9, parry, roll, 1, ...(ripostes ? [16] : []));
  expect(events.some(({ text }) => text?.key === "phrase.told.lateRiposte")).toBe(ripostes);
});

test("in Vigor a fist always gets through a gambeson, and only a shield stops it", () => {
  const padded = vigor.body({ worn: "gambeson" });
  expect(vigor.trade(padded, padded, "fast", "fast")).toEqual([1, 1]);
  expect(vigor.trade(padded, { ...padded, off: "large-shield" }, "fast", "block-fast", 1)).toEqual([0, 0]);
});
