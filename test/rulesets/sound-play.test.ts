import { describe, expect, test } from "vitest";
import { RULESETS } from "../../src/rulesets/index.ts";
import { casesOf } from "../../tools/bench/sound-play/cases.ts";
import { measure, tryHabit, verdictOf } from "../../tools/bench/sound-play/measure.ts";

// These duels once failed by far, so a small sample shows a relapse. The benchmark's sound-play section runs them all.
const DUELS = {
  court: ["lady-maren mirror", "sir-grey against axeman"],
  energy: ["violaine against ulrich"],
  phrase: ["pierre mirror in half-plate", "maitre-aubrac against watchman"],
  tempo: ["brother-anselm mirror"],
  vigor: ["tavern-brawler mirror", "maud mirror in plate"],
};
const BID_OF_SEVEN = { kind: "posture", option: "offensive", dial: ["bid", "7"] } as const;
const HABITS = {
  court: [["lady-maren mirror", { kind: "action", option: "entangle" }]],
  energy: [
    ["armand mirror to first blood", BID_OF_SEVEN],
    ["armand mirror to one touch", BID_OF_SEVEN],
  ],
  phrase: [["pierre mirror to one touch", { kind: "action", option: "all-out-double" }]],
  tempo: [["fortinbras mirror to first blood", { kind: "action", option: "double-blade-thrust" }]],
  vigor: [["maud mirror to three touches", { kind: "round", option: "parry" }]],
};

describe.each(RULESETS)("sound play in $id", async (ruleset) => {
  const cases = await casesOf(ruleset);
  const named = (wanted) => cases.find(({ title }) => title === wanted)!;

  test.each<string>(DUELS[ruleset.id] ?? [])("%s", (title) => {
    const findings = measure(named(title), 15, false);
    expect(findings.filter((finding) => verdictOf(finding) === "fails")).toEqual([]);
    for (const { rounds = 0 } of findings) expect(rounds).toBeLessThan(28);
  });

  test("always a stunt does not beat the master", () => {
    const kind = { energy: "posture", vigor: "round" }[ruleset.id] ?? "action";
    const { share } = tryHabit(named(`${ruleset.samples[0]} mirror`), { kind, option: "stunt-hinder" }, 12);
    expect(share).toBeLessThan(0.4);
  });

  test.each<any>(HABITS[ruleset.id] ?? [])("%s does not fall to %j", (title, habit) => {
    expect(verdictOf(tryHabit(named(title), habit, 24))).not.toBe("fails");
  });
});

test("a trick is found from the buttons alone, where the master is a weak one", async () => {
  const cases = await casesOf(RULESETS.find(({ id }) => id === "energy")!);
  const duel = cases.find(({ title }) => title === "armand mirror to one touch")!;
  const { rules } = duel.loadedRuleset;
  const policies = { plain: rules.policies.plain, master: rules.policies.plain };
  const trick = measure({ ...duel, loadedRuleset: { ...duel.loadedRuleset, rules: { ...rules, policies } } }, 24).at(
    -1,
  )!;
  expect([trick.test, verdictOf(trick), trick.under]).toEqual(["trick", "fails", expect.stringContaining("bid")]);
});
