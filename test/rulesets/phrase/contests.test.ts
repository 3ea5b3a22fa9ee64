import { expect, test } from "vitest";
import { at, atPierre, duel, setUpPhrase, points, skill, standing, third } from "./setup.ts";

const beater = { knows: [points("beat", 6)] };
const reader = { knows: [skill("body-language", 12), points("beat", 6)] };

test.each([
  ["the difference when both succeed", [10, 13], 7],
  ["the feinter's margin when the foe fails", [11, 16], 6],
  ["nothing when the foe does better", [12, 9], 10],
  ["nothing when the feinter fails", [16], 10],
])("a feint takes %s", (_title, rolls, parry) => {
  const { play } = duel();
  play(at("feint"), ...rolls);
  play("wait");
  expect(play(at("thrust"), 10, standing("parry"), 5).ratings).toEqual([15, parry]);
});

test("a feint serves only the feinter, and only next turn", () => {
  const { play } = duel({}, {}, third);
  play(at("feint"), 10, 15);
  play("wait");
  expect(play(at("thrust"), 10, standing("parry"), 5).ratings[1]).toBe(10);
  for (let turn = 0; turn < 3; turn++) play("wait");
  expect(play(at("thrust"), 10, standing("parry"), 5).ratings[1]).toBe(10);
});

test("a feint is resisted with the best of weapon, shield and DX", () => {
  const resists = (second) => duel({}, second).play(at("feint"), 10, 10).ratings[1];
  expect(resists({ fencing: 10 })).toBe(13);
  expect(resists({ off: "buckler", knows: [skill("shield", 17)] })).toBe(17);
});

test("a beat by 3 costs 3 skill and 2 parry, and no dodge, until a Ready", () => {
  const { peter, rating, play } = duel(beater);
  const figures = () => ["thrust", "parry", "dodge"].map((id) => rating(peter, id));
  play(at("beat"), 10, 13);
  play("wait");
  expect(figures()).toEqual([12, 8, 6]);
  play("wait");
  play("ready");
  expect(figures()).toEqual([15, 10, 6]);
});

test("of several beats the worst is kept", () => {
  const { peter, play } = duel(beater);
  const after = (...rolls) => (play(at("beat"), ...rolls), play("wait"), peter.state.beaten);
  expect([after(10, 13), after(13, 14), after(10, 14)]).toEqual([3, 3, 5]);
});

test("a lost beat costs the beater nothing", () => {
  const { pierre, peter, play } = duel(beater);
  play(at("beat"), 14, 5);
  expect([pierre.state.beaten, peter.state.beaten]).toEqual([0, 0]);
});

test.each([
  [9, 12, "+2"],
  [10, 11, "+1"],
  [12, 11, "+1"],
  [13, 10, undefined],
  [17, 7, "−3"],
])("Body Language 12 rolling %i makes a parry of %i, and the card says why", (roll, parry, told) => {
  const card = duel({}, reader).play(at("thrust"), roll, 10, standing("parry"), 5);
  expect(card.ratings).toEqual([12, 15, parry]);
  expect(card.said.match(/\(Body Language\), for (.\d)/)?.[1]).toBe(told);
  expect(card.questions[1].options.find(({ id }) => id === "parry").rating.total).toBe(10);
});

test("the GM alone sees the roll, and the reader alone learns the manoeuvre", () => {
  const { events, said } = duel({}, reader).play(at("feint"), 9);
  expect(events.filter(({ only }) => only).map(({ type, only }) => [type, only])).toEqual([
    ["roll", []],
    ["line", ["peter"]],
  ]);
  expect(events[1].dice.secret).toBe(true);
  expect(said).toMatch("peter reads pierre exactly: Feint. peter ignores the feint.");
});

test("a fencer reads one foe a second", () => {
  const { play } = duel({}, reader, third);
  play(at("thrust"), 9, 16);
  play("wait");
  expect(play(at("thrust"), 10, standing("parry"), 5).ratings).toEqual([15, 10]);
  expect(play(at("thrust"), 9, 16).ratings).toEqual([12, 15]);
});

test("reading a beat does not defeat it, and only a read by 3 offers the counter-beat", () => {
  const exact = duel(beater, reader);
  exact.play(at("beat"), 9, "resist", 10, 13);
  expect(exact.peter.state.beaten).toBe(3);
  expect(duel(beater, reader).play(at("beat"), 10, 10, 13).questions).toHaveLength(1);
});

test.each([
  ["the defender loses", 9, 13, 0, 4],
  ["the attacker loses", 13, 9, 4, 0],
  ["the attacker fails outright", 16, 13, 2, 0],
  ["they tie", 10, 10, 0, 0],
  ["both fail", 16, 18, 0, 0],
])("a counter-beat spends a parry, and %s", (_title, first, second, pierreBeaten, peterBeaten) => {
  const { pierre, peter, play } = duel(beater, reader);
  play(at("beat"), 9, "counter-beat", first, second);
  expect([pierre.state.beaten, peter.state.beaten, peter.state.used.main]).toEqual([pierreBeaten, peterBeaten, 1]);
});

test("a counter-beat rolls Beat, not Fencing", () => {
  const { play } = duel(beater, { knows: [skill("body-language", 12)] });
  expect(play(at("beat"), 9, "counter-beat", 10, 10).ratings).toEqual([12, 15, 11]);
});

test("Pierre looks at the hand and attacks the chest: -3 to him and to Peter's read, and not to his parry", () => {
  const { play } = duel({}, reader);
  expect(play(at("thrust", { mask: "mask-3" }), 10, 10, standing("parry"), 5).ratings).toEqual([9, 12, 10]);
  expect(play(atPierre("thrust"), 10, standing("parry"), 5).ratings).toEqual([15, 10]);
});

test("trickery stops at skill 4", () => {
  expect(() => duel({ fencing: 10 }).play(at("thrust", { mask: "mask-7" }))).toThrow("3 or less");
  expect(duel({}, reader).play(at("thrust", { mask: "mask-8", aim: "head" }), 10, 10).ratings).toEqual([6, 4]);
});

test("the GM can turn trickery off", async () => {
  const { pierre, move } = (await setUpPhrase({ trickery: false })).duel();
  expect(move(pierre, "thrust").subOptions.map(({ id }) => id)).toEqual(["aim"]);
});
