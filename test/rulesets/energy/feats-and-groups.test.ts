import { describe, expect, test } from "vitest";
import { resume } from "../../../src/core/resume.ts";
import { defensive, HOLD, neutral, offensive, setUpEnergy } from "./setup.ts";

const { fight, sheet, rules } = await setUpEnergy();
const IMPROVED = {
  baseAttackBonus: 5,
  attackBonus: -5,
  dexterity: 13,
  knows: ["swashbuckling", "improved-swashbuckling"],
};
const oneOnTwo = (a = {}) => fight({ a: { at: [5, 5], ...a }, b: { at: [6, 5] }, c: { at: [6, 6] } });

describe("one against several", () => {
  test("what one of a group spends lifts them all, a neutral ally too (ruling 23)", () => {
    const brawl = oneOnTwo();
    brawl.play(neutral("b"), defensive("a", { bid: 1 }), neutral("a"), 10, 7, 8);
    expect(brawl.energy()).toEqual([8, 9, 10]);
  });

  test("two bids add up", () => {
    const brawl = oneOnTwo();
    const { said } = brawl.play(neutral("b"), defensive("a", { bid: 1 }), offensive("a", { bid: 2 }), 10, 1, 1);
    expect(said.match(/evenly matched/g)).toHaveLength(2);
  });

  test("allies in separate duels share nothing, and each drives their own foe back", () => {
    const brawl = fight({ a: {}, b: {}, c: { team: "players" }, d: {} });
    const { said } = brawl.play(offensive("b", { bid: 2 }), defensive("a"), neutral("d"), neutral("c"), 5, 10, 5, 10);
    expect(brawl.energy()).toEqual([8, 8, 8, 10]);
    expect(said).toContain("b gives ground. c gives ground.");
  });

  test("each winner applies a cell, but ground is given once, and all follow (ruling 24)", () => {
    const brawl = oneOnTwo();
    brawl.play(neutral("b"), offensive("a"), neutral("a"), 5, 10, 10);
    expect(brawl.a.pools).toEqual({ energy: 5, hp: 7 });
    expect(brawl.squares().flat()).toEqual([3, 5, 4, 5, 4, 6]);
  });

  test("holding ground against two is paid for once (ruling 24)", () => {
    const brawl = oneOnTwo();
    brawl.play(neutral("b", HOLD), neutral("a"), neutral("a"), 5, 10, 10);
    expect(brawl.a.pools.energy).toBe(5);
  });

  test("the lone fencer hurts only the chosen foe, and drives nobody back (ruling 25)", () => {
    const brawl = oneOnTwo();
    brawl.play(offensive("b"), neutral("a", HOLD), offensive("a"), 15, 10, 10);
    expect([brawl.energy(), brawl.hp()].flat()).toEqual([10, 7, 10, 8, 7, 8]);
    expect(brawl.squares().flat()).toEqual([5, 5, 6, 5, 6, 6]);
  });

  test("fending off another earns no edge (ruling 25)", () => {
    const brawl = oneOnTwo();
    brawl.play(defensive("b"), neutral("a"), neutral("a"), 10, 10, 5);
    expect(brawl.a.state.edges).toEqual([]);
  });

  test("all who attack a fencer strike when the last Energy goes", () => {
    const brawl = oneOnTwo({ energy: 1 });
    brawl.play(neutral("b"), neutral("a"), neutral("a"), 10, 15, 5, 10, 1, 10, 2);
    expect(brawl.a.pools.hp).toBe(5);
  });

  test("Improved Swashbuckling has one roll and one bid, with full results on each foe (ruling 26)", () => {
    const brawl = oneOnTwo(IMPROVED);
    const { said } = brawl.play(offensive("b", { bid: 1 }), neutral("a"), offensive("a", HOLD), 8, 10, 10);
    expect([brawl.energy(), brawl.hp()].flat()).toEqual([9, 7, 5, 8, 7, 7]);
    expect([brawl.b.place.x, brawl.a.place.x]).toEqual([8, 7]);
    expect(said).toContain("c holds ground");
  });

  test("against it, each foe's bid is their own", () => {
    const brawl = oneOnTwo(IMPROVED);
    brawl.play(neutral("b"), defensive("a", { bid: 1 }), neutral("a"), 10, 7, 8);
    expect(brawl.energy()).toEqual([10, 9, 8]);
  });
});

describe("Two Weapon Fencing", () => {
  const PAIR = { off: "dagger", dexterity: 15, knows: ["two-weapon-fighting", "two-weapon-fencing"] };
  const duel = (a = {}) => fight({ a: { ...PAIR, ...a }, b: {} });
  const ASK = { blades: "ask-reroll" };

  test("costs the two-weapon penalty, unless the dagger is left out", () => {
    expect(duel().play(neutral("b"), neutral("a"), 12, 10).said).toContain("evenly matched");
    expect(duel().play(neutral("b", { blades: "main-only" }), neutral("a"), 3, 3).said).toContain("evenly matched");
  });

  test("a die of 10 or less is thrown again with no second click, and the bid carries over (ruling 29)", () => {
    const { said, questions } = duel().play(offensive("b", { bid: 1 }), neutral("a"), 10, 14, 15);
    expect(said).toContain("evenly matched");
    expect(questions).toHaveLength(2);
    expect(duel().play(neutral("b"), neutral("a"), 11, 9).dice).toHaveLength(2);
  });

  test("the second roll stands even when it is lower, at the off hand's own bonus", () => {
    const fought = duel({ off: { identifier: "dagger", data: { enhancement: 1 } } });
    const { said } = fought.play(neutral("b", ASK), neutral("a"), 17, "reroll", 4, 3);
    expect(said).toContain("evenly matched");
    expect(duel().play(neutral("b", ASK), neutral("a"), 5, "keep-roll", 3).said).toContain("evenly matched");
  });

  test("the choice comes before the foe's die is thrown (ruling 29)", () => {
    const { needed, events }: any = resume(rules.step, fight({ b: {}, a: PAIR }).bout, [
      { fighter: "b", asked: "posture", answer: neutral("a") },
      { fighter: "a", asked: "posture", answer: neutral("b", ASK) },
      { fighter: "a", asked: "fencing", total: 9 },
    ]);
    expect(needed.questions).toMatchObject([{ kind: "reroll", natural: 9 }]);
    expect(events.filter(({ type }) => type === "roll")).toEqual([]);
  });

  test("a second rapier is left out unless asked for, since -4 is too dear", () => {
    expect(duel({ off: "rapier" }).play(neutral("b"), neutral("a"), 3, 3).said).toContain("evenly matched");
  });

  test("both blades strike an exhausted foe from the offensive", () => {
    const fought = fight({ a: PAIR, b: { energy: 0 } });
    expect(fought.play(offensive("b"), neutral("a"), 12, 1, 12, 1, 12, 10).dice).toContain("1d4");
    expect(fought.b.pools.hp).toBe(6);
  });
});

describe("feats", () => {
  const holds = (feat, changes, fixture = { fight }) => fixture.fight({ a: changes }).a.profile.feats.has(feat);
  const BOTH = ["swashbuckling", "improved-swashbuckling"];

  test.each([
    ["two-weapon-fencing", ["two-weapon-fighting"], { dexterity: 15 }, { knows: ["two-weapon-fencing"] }],
    ["two-weapon-fencing", ["two-weapon-fighting"], { dexterity: 15 }, { dexterity: 14 }],
    ["swashbuckling", [], { baseAttackBonus: 3 }, { baseAttackBonus: 2 }],
    ["improved-swashbuckling", BOTH, { baseAttackBonus: 5, dexterity: 13 }, { baseAttackBonus: 4 }],
    ["improved-swashbuckling", BOTH, { baseAttackBonus: 5, dexterity: 13 }, { dexterity: 12 }],
    ["improved-swashbuckling", BOTH, { baseAttackBonus: 5, dexterity: 13 }, { knows: ["improved-swashbuckling"] }],
    ["weapon-finesse", [], { baseAttackBonus: 1 }, { baseAttackBonus: 0 }],
  ])("%s works with %j and %j, and the sheet says why not with %j", (feat, others, enough, short) => {
    const able = { knows: [feat, ...others], ...enough };
    expect([holds(feat, able), holds(feat, { ...able, ...short })]).toEqual([true, false]);
    expect(Object.keys(sheet({ ...able, ...short }).figures).join()).toContain("has no effect");
  });

  test("Extra Energy adds 1 each time that it is taken", () => {
    expect(sheet({ knows: ["extra-energy", { identifier: "extra-energy", data: { times: 2 } }] }).energy).toBe(13);
  });

  test("the GM may give the four to all fencers, and finesse to everyone", async () => {
    const generous = await setUpEnergy({
      freeFinesse: true,
      freeExtraEnergy: true,
      freeTwoWeaponFencing: true,
      freeSwashbuckling: true,
      freeImprovedSwashbuckling: true,
    });
    const feats = [...BOTH, "two-weapon-fencing", "weapon-finesse"];
    expect(feats.filter((feat) => holds(feat, {}, generous))).toEqual(feats);
    expect(feats.filter((feat) => holds(feat, { trained: false }, generous))).toEqual(["weapon-finesse"]);
    expect([generous.sheet({}).energy, generous.sheet({ trained: false }).energy]).toEqual([11, 10]);
  });
});
