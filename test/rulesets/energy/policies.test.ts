import { expect, test } from "vitest";
import { master } from "../../../src/rulesets/energy/ai/master.ts";
import { policyFrom } from "../../../src/rulesets/energy/ai/policies.ts";
import { ruleset } from "../../../src/rulesets/energy/ruleset.ts";
import { winRateIn } from "../../../tools/bench/win-rates.ts";

// Small samples catch only gross faults. The benchmark's energy-balance section checks the narrow margins.
const winRate = await winRateIn(ruleset, 2027);
const players = ["violaine"];
const always = (posture, bid = 0) =>
  policyFrom(({ moves }) => ({ move: moves.find(({ id }) => id === posture)!, bid }));

test.each([
  ["neutral", "defensive", 100],
  ["defensive", "offensive", 300],
])("always %s beats always %s", (winner, loser, bouts) => {
  expect(winRate({ players, ours: always(winner), theirs: always(loser) }, bouts)).toBeGreaterThan(0.51);
});

test.each([0, 1])("mixed play beats always defending with a bid of %i", (bid) => {
  expect(winRate({ players, ours: master, theirs: always("defensive", bid) }, 60)).toBeGreaterThan(0.52);
});

test("a mirror of two against two favours neither side", () => {
  expect(Math.abs(winRate({ players: ["lucrezia", "watchman"] }, 200) - 0.5)).toBeLessThan(0.1);
});
