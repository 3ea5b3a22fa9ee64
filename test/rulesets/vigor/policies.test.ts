import { describe, expect, test } from "vitest";
import { oddsOf } from "../../../src/core/odds.ts";
import { seeded } from "../../../src/core/random.ts";
import { createFighter, createBout } from "../../../src/core/ruleset.ts";
import { simulate } from "../../../src/core/simulate.ts";
import { solveGame } from "../../../src/core/matrix-game.ts";
import { RoundQuestion } from "../../../src/rulesets/vigor/question.ts";
import { packedFencer } from "../../../tools/packs/catalogue.ts";
import { sized } from "../../support/sample-size.ts";
import { at, body, bout, rules, loadedRuleset, shelf, swordsman } from "./helpers.ts";

/** Each side is a policy, then its fencers. */
function forecast([ours, ...players]: any[], [theirs, ...foes]: any[], bouts: number, scene = {}) {
  const fighters = Object.entries({ players, foes }).flatMap(([team, names]) =>
    names.map((name, index) => createFighter(loadedRuleset, team + index, team, packedFencer(shelf, name))),
  );
  const start = createBout(loadedRuleset, fighters, scene);
  return simulate({ rules, start, reopen: true, seed: 5, policies: { players: ours, foes: theirs } }, bouts);
}

function lead(...plan: Parameters<typeof forecast>) {
  const { wins } = forecast(...plan);
  return wins.players - wins.foes;
}

const answer = (policy, fight) =>
  rules.policies[policy].answer(new RoundQuestion(fight, fight.fighters[0]), fight, seeded(1));

describe("fair fights", () => {
  test.each([
    ["a mirror", ["plain", "maud"], ["plain", "maud"], {}],
    ["a mirror of masters", ["master", "maud"], ["master", "maud"], {}],
    ["a mirrored skirmish from far", ["plain", "levy", "wren"], ["plain", "levy", "wren"], { opening: "far" }],
    ["the sample duel", ["plain", "maud"], ["plain", "osric"], {}],
  ])("%s favours neither side", (_title, players, foes, scene) => {
    expect(Math.abs(lead(players, foes, sized(1000, 4000), scene))).toBeLessThan(sized(0.1, 0.05));
  });

  test("every pair of packed fencers can finish a fight", () => {
    const names = shelf.fencers.map(({ identifier }) => identifier);
    for (const [index, first] of names.entries()) {
      for (const second of names.slice(index)) {
        expect(forecast(["master", first], ["cautious", second], 3).lengths.length, first + second).toBeLessThan(300);
      }
    }
  });
});

describe("the master", () => {
  test.each([
    ["plain, when neither can feint", ["levy"], "plain", 0.9],
    ["plain, in a mixed skirmish", ["maud", "levy", "wolf"], "plain", 0.3],
    ["a reckless swordswoman, by reading her habit", ["maud"], "reckless", 0.2],
    ["a cautious one, likewise", ["maud"], "cautious", 0.15],
  ])("beats %s", (_title, side, policy, margin) => {
    expect(lead(["master", ...side], [policy, ...side], 500)).toBeGreaterThan(margin);
  });

  test("parries twice as often as it feints against a foe with no feint", () => {
    const [fast, parry, feint] = solveGame([
      [0, -1],
      [1, 0],
      [-1, 1],
    ]).mix;
    expect(fast).toBeCloseTo(0, 1);
    expect(parry).toBeCloseTo(2 / 3, 1);
    expect(feint).toBeCloseTo(1 / 3, 1);
  });

  test("goes for the foe who is nearly finished, unless the GM has assigned one", () => {
    const fight = bout({ a: swordsman(), b: swordsman(), c: swordsman() });
    Object.assign(fight.fighters[2].pools, { vigor: 0, wounds: 2 });
    expect(answer("master", fight).target.id).toBe("c");
    fight.fighters[0].assignedFoe = "b";
    expect(answer("master", fight).target.id).toBe("b");
  });
});

test("an archer shoots from a distance, and draws her dagger in melee", () => {
  const sheets = { a: body({ main: "bow", carries: ["dagger"] }), b: swordsman() };
  expect(answer("plain", bout(sheets, { scene: { opening: "near" } })).option.type).toBe("shot");
  expect(answer("plain", bout(sheets)).option.type).toBe("strike");
});

describe("odds", () => {
  const odds = (a, b, click) => oddsOf({ rules, step: rules.step, start: bout({ a, b }), replies: [] }, "a", click);

  test("between equal swords, a stance hurts two times in three, for (3.5 + 1) / 3", () => {
    expect(odds(swordsman(), swordsman(), at("feint", "b"))).toEqual({
      hits: expect.closeTo(2 / 3),
      hurt: expect.closeTo(2 / 3),
      damage: expect.closeTo(1.5),
      taken: expect.closeTo(1.5),
    });
  });

  test("a parry with the higher of 2d6 against a foe who cannot feint", () => {
    const { damage, taken } = odds(body({ main: "sword" }), swordsman({ knows: [] }), at("parry", "b"));
    expect(damage).toBeCloseTo((161 / 36 + 1) / 2);
    expect(taken).toBeCloseTo(1 / 2);
  });

  test("a runner at +1 gets away 210 times in 400", () => {
    expect(odds(swordsman({ agility: 12 }), swordsman(), { option: "create-distance" }).escapes).toBeCloseTo(210 / 400);
  });
});
