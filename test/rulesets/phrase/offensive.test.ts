import { expect, test } from "vitest";
import { OFFENSIVE } from "../../../src/rulesets/phrase/fields.ts";
import { inEnglish } from "../../../tools/english.ts";
import { at, atPierre, duel, points, refused, skill, standing, third } from "./setup.ts";

const all = {
  knows: [points("beat", 6), "beat-attack", "graze", "feint-attack", "real-first", "real-second", "parry-riposte"],
};
const LAUNCH = [9, 11];
const STALL = [11, 9];
const parried = [standing("parry"), 5];

test("Beat/Attack launches, beats and attacks the lowered parry in one turn", () => {
  const { pierre, play } = duel(all);
  expect(play(at("beat-attack"), ...LAUNCH, 10, 13, 10, ...parried).ratings).toEqual([15, 15, 15, 15, 15, 8]);
  expect(pierre.state.actions).toBe(2);
});

test("a graze attacks at -2, and takes 1 more from a parry but not from a dodge", () => {
  const card = duel(all).play(at("graze"), ...LAUNCH, 10, 13, 10, ...parried);
  expect(card.ratings.slice(4)).toEqual([13, 7]);
  expect(card.questions[1].options.find(({ id }) => id === "dodge").rating.total).toBe(6);
});

test("Feint/Attack spends its feint at once", () => {
  const { pierre, play } = duel(all);
  expect(play(at("feint-attack"), ...LAUNCH, 10, 13, 10, ...parried).ratings.slice(4)).toEqual([15, 7]);
  expect(pierre.state.feint).toBeNull();
});

test("the attack follows a lost beat, with the penalty of a counter-beat", () => {
  expect(
    duel(all)
      .play(at("beat-attack"), ...LAUNCH, 16, 10, ...parried)
      .ratings.slice(3),
  ).toEqual([15, 10]);
  const { play } = duel(all, { knows: [skill("body-language", 12), points("beat", 6)] });
  expect(play(at("beat-attack"), 9, ...LAUNCH, "counter-beat", 13, 9, 12).ratings.at(-1)).toBe(11);
});

test.each([
  ["real-first", [15, 11]],
  ["real-second", [11, 15]],
])("%s puts the -4 on the false attack alone", (id, skills) => {
  const { ratings } = duel(all).play(at(id), ...LAUNCH, 10, ...parried, 10, ...parried);
  expect(ratings).toEqual([15, 15, skills[0], 10, skills[1], 10]);
});

test("the launch rolls the first action's skill against the foe's weapon skill", () => {
  const { play } = duel({ knows: ["beat-attack"] }, { fencing: 12 });
  expect(play(at("beat-attack"), 12, 9, 12).ratings).toEqual([11, 12, 11]);
});

test.each([
  ["a tie fails", 10, 10, false],
  ["a success beats a failure", 15, 16, true],
  ["the smaller failure wins", 16, 17, true],
])("in the launch %s", (_title, own, foe, launched) => {
  const { said } = duel(all).play(at("real-first"), own, foe, 16, ...(launched ? [12] : []));
  expect(said.includes("pierre has the tempo")).toBe(launched);
});

test("a failed launch leaves the first action, with the foe at +3", () => {
  expect(
    duel(all)
      .play(at("real-first"), ...STALL, 10, ...parried)
      .ratings.slice(2),
  ).toEqual([15, 13]);
  expect(
    duel(all)
      .play(at("graze"), ...STALL, 10, 10)
      .ratings.slice(2),
  ).toEqual([15, 18]);
});

test("after Pierre launches, Peter cannot launch at him that second, but keeps his turn", () => {
  const { play } = duel(all, all, third);
  play(at("real-first"), ...LAUNCH, 16, 12);
  expect(() => play(atPierre("graze"))).toThrow("No offensive combination against pierre");
  play(at("real-first", {}, "paul"), ...LAUNCH, 16, 12);
  play("wait");
  play("wait");
  expect(play(atPierre("real-first"), ...LAUNCH, 16, 12).said).toMatch("peter has the tempo");
});

test("after Pierre fails, Peter may launch unless he used a defensive combination", () => {
  const plain = duel(all, all);
  plain.play(at("real-first"), ...STALL, 10, ...parried);
  expect(plain.play(atPierre("real-first"), ...LAUNCH, 16, 12).said).toMatch("peter has the tempo");
  const combined = duel(all, all);
  combined.play(at("real-first"), ...STALL, 10, "parry-riposte", 9, 16);
  expect(() => combined.play(atPierre("real-first"))).toThrow("No offensive combination");
});

test("a first hit ends the combination, even one that armour stops", () => {
  const { said, blows } = duel(all, { worn: "plate" }).play(at("real-first"), ...LAUNCH, 10, "take-it", 1);
  expect(said).toMatch("The hit ends the combination.");
  expect(blows).toMatchObject([{ amount: 0 }]);
});

test("the victim may not strike back until the second action is over", () => {
  const { questions, said } = duel(all, all).play(
    at("real-first"),
    ...LAUNCH,
    10,
    ...parried,
    10,
    "parry-riposte",
    9,
    16,
  );
  expect(refused(questions[1], "parry-riposte")).toMatch("has the tempo");
  expect(refused(questions[2], "stop-hit")).toMatch("launched combination");
  expect(said).toMatch("peter parries and ripostes.");
});

test("the second of two attacks is not made once the terms of a duel are met", () => {
  const { bout, play } = duel();
  Object.defineProperty(bout, "halted", { get: () => bout.fighters[1].pools.hp < 11 });
  expect(play(at("all-out-double"), 10, "take-it", 1).blows).toHaveLength(1);
});

test("the manoeuvre and its combination go by different names, and every combination is two actions", () => {
  const { pierre, move } = duel(all);
  expect(["beat", "beat-attack"].map((id) => inEnglish(move(pierre, id).label))).toEqual(["Beat", "Beat/Attack"]);
  expect(OFFENSIVE.map((id) => move(pierre, id).parts.length)).toEqual([2, 2, 2, 2, 2]);
});
