import { expect, test } from "vitest";
import { winRateIn } from "../../../tools/bench/win-rates.ts";
import { at, setUpCourt, FENCER, NOVICE, paired } from "./setup.ts";

const { loadedRuleset, rules, begun, step } = await setUpCourt();

// Small samples catch only gross faults. The benchmark's court-balance section checks the narrow margins.
const winRate = await winRateIn(loadedRuleset.ruleset, 7);

test("a mirror match favours neither side", () => {
  expect(Math.abs(winRate({ players: ["sir-grey"] }, 500) - 0.5)).toBeLessThan(0.07);
});

test("a novice's answer to a strike depends on temperament", () => {
  const answers = (natural) => {
    const { fight } = begun({ a: FENCER, b: NOVICE });
    const [, question] = step(fight, at("b"), natural, "take", 2).questions;
    return ["plain", "cautious", "reckless"].map((name) => rules.policies[name].answer(question, fight).option.id);
  };
  expect(answers(6)).toEqual(["parry", "parry", "take"]);
  expect(answers(13)).toEqual(["take", "parry", "take"]);
});

test("a plain fencer picks up a dropped blade, and a reckless one duels once hurt", () => {
  const { fight, b } = begun({ a: paired("main-gauche"), b: FENCER });
  step(fight, at("b", "disarm"), 19, 1);
  b.pools.hp = 29;
  const [question] = step(fight, "wait").questions;
  const answers = ["plain", "reckless"].map((name) => rules.policies[name].answer(question, fight).option.id);
  expect(answers).toEqual(["ready", "turn-duelling"]);
});
