import { expect, test } from "vitest";
import { createFighter, createBout } from "../../../src/core/ruleset.ts";
import { simulate } from "../../../src/core/simulate.ts";
import { packedFencer } from "../../../tools/packs/catalogue.ts";
import { at, court, FENCER, NOVICE, paired } from "./salle.ts";

const { loadedRuleset, shelf, rules, begun, step } = await court();

function share(first, second, policy, bouts) {
  const fighters = [
    createFighter(loadedRuleset, "a", "players", packedFencer(shelf, first)),
    createFighter(loadedRuleset, "b", "foes", packedFencer(shelf, second)),
  ];
  const start = createBout(loadedRuleset, fighters);
  return simulate({ rules, start, reopen: true, seed: 7, policies: { players: policy } }, bouts).wins.players!;
}

test("a mirror match favours neither side", () => {
  expect(Math.abs(share("sir-grey", "sir-grey", "plain", 8000) - 0.5)).toBeLessThan(0.02);
});

test("the two samples are a fair pair", () => {
  expect(Math.abs(share(...(loadedRuleset.ruleset.samples as [string, string]), "plain", 4000) - 0.5)).toBeLessThan(
    0.05,
  );
});

test("a master beats a plain fencer, and by far more with a cloak", () => {
  expect(share("sir-grey", "sir-grey", "master", 1200)).toBeGreaterThan(0.53);
  expect(share("lady-maren", "lady-maren", "master", 150)).toBeGreaterThan(0.8);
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
