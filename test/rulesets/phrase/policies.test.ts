import { expect, test } from "vitest";
import { oddsOf } from "../../../src/core/odds.ts";
import { createFighter, createBout } from "../../../src/core/ruleset.ts";
import { simulate } from "../../../src/core/simulate.ts";
import { packedFencer } from "../../../tools/packs/catalogue.ts";
import { at, duel, fencer, rules, loadedRuleset, sheet, shelf } from "./setup.ts";

const pierre = packedFencer(shelf, "pierre");

function forecast(first, second, bouts, policies = {}) {
  const start = createBout(loadedRuleset, [
    createFighter(loadedRuleset, "a", "players", first),
    createFighter(loadedRuleset, "b", "foes", second),
  ]);
  return simulate({ rules, start, reopen: true, seed: 7, policies, mostRounds: 200 }, bouts);
}

// Small samples catch only gross faults. The benchmark's phrase-balance section checks the narrow margins.
test("a mirror favours neither side", () => {
  expect(Math.abs(forecast(pierre, pierre, 400).wins.players - 0.5)).toBeLessThan(0.075);
});

test("master beats plain", () => {
  expect(forecast(pierre, pierre, 80, { players: "master" }).wins.players).toBeGreaterThan(0.55);
});

test.each(["plain", "master"])("under %s, rapiers find a way past heavy plate, and the unarmed yield", (policy) => {
  const both = { players: policy, foes: policy };
  const knight = fencer(sheet({ worn: "heavy-plate" }));
  const unarmed = fencer(sheet({ main: undefined }));
  expect([forecast(knight, knight, 5, both).draws, forecast(unarmed, unarmed, 5, both).draws]).toEqual([0, 0]);
});

test("the odds on a thrust are those of the dice", () => {
  // Of 216 rolls, 10 are critical at skill 15 and 196 more are on target. A retreating parry of 13 fails on 35.
  const odds = oddsOf({ rules, step: rules.step, start: duel().bout, replies: [] }, "pierre", at("thrust"));
  expect(odds!.hits).toBeCloseTo(10 / 216 + (196 / 216) * (35 / 216), 10);
});
