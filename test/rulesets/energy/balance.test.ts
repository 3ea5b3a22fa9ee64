import { describe, expect, test } from "vitest";
import { createFighter, createBout } from "../../../src/core/ruleset.ts";
import { simulate } from "../../../src/core/simulate.ts";
import { masterPlan } from "../../../src/rulesets/energy/master.ts";
import { fencingBy } from "../../../src/rulesets/energy/policies.ts";
import { packedFencer } from "../../../tools/packs/catalogue.ts";
import { piste } from "./piste.ts";

// DUELS=20000 fights that many for each figure, and prints them.
const MEASURING = Number(process.env.DUELS);
const { loadedRuleset, rules, shelf } = await piste();
const { plain, master } = rules.policies;

/** The share of fights that the first side wins, a draw counting as half. */
function winRate(title, ours, theirs, fights, us = ["violaine"], them = us) {
  const side = (team, names) =>
    names.map((name, index) => createFighter(loadedRuleset, team + index, team, packedFencer(shelf, name)));
  const { wins, draws } = simulate(
    {
      rules: { ...rules, policies: { plain: theirs, master: ours } },
      start: createBout(loadedRuleset, [...side("players", us), ...side("foes", them)]),
      policies: { players: "master" },
      reopen: true,
      seed: 2027,
    },
    MEASURING || fights,
  );
  const rate = wins.players + draws / 2;
  if (MEASURING) process.stdout.write(`${title}: ${(100 * rate).toFixed(1)}%\n`);
  return rate;
}

const always = (posture, bid = 0) => fencingBy(({ moves }) => ({ move: moves.find(({ id }) => id === posture)!, bid }));

describe("the result chart has no dominant way to play", { timeout: 600_000 }, () => {
  test.each([
    ["offensive", "neutral", 12_000],
    ["neutral", "defensive", 500],
    ["defensive", "offensive", 1000],
  ])("always %s beats always %s", (winner, loser, fights) => {
    expect(winRate(`${winner} against ${loser}`, always(winner), always(loser), fights)).toBeGreaterThan(0.51);
  });

  test.each([
    ["offensive", 0, 800],
    ["neutral", 0, 1500],
    ["defensive", 0, 400],
    ["offensive", 1, 800],
    ["defensive", 1, 100],
    ["offensive", 2, 800],
  ])("mixed play beats always %s with a bid of %i", (posture, bid, fights) => {
    expect(winRate(`master against ${posture}, bid ${bid}`, master, always(posture, bid), fights)).toBeGreaterThan(
      0.52,
    );
  });

  test("spending when it pays beats never spending, and always spending", () => {
    const bidding = (bid) => fencingBy((facing) => ({ ...masterPlan(facing), bid }));
    expect(winRate("master against its postures with no bids", master, bidding(0), 1000)).toBeGreaterThan(0.52);
    expect(winRate("master against its postures with a bid of 1", master, bidding(1), 400)).toBeGreaterThan(0.52);
  });
});

describe("policies", { timeout: 600_000 }, () => {
  test("master beats plain", () => {
    expect(winRate("master against plain", master, plain, 1500)).toBeGreaterThan(0.55);
  });

  test.each([
    [["violaine"], 4000],
    [["ulrich"], 4000],
    [["wolf"], 4000],
    [["lucrezia", "watchman"], 2000],
  ])("a mirror of %j favours neither side", (names, fights) => {
    const miss = winRate(`mirror of ${names.join(" and ")}`, plain, plain, fights, names) - 0.5;
    expect(Math.abs(miss)).toBeLessThan(3 * Math.sqrt(0.25 / fights));
  });

  test("the two samples are a fair pair", () => {
    const [first, second] = loadedRuleset.ruleset.samples;
    expect(winRate(`${first} against ${second}`, plain, plain, 3000, [first], [second])).toBeCloseTo(0.5, 1);
  });
});
