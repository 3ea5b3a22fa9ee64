import { expect, test } from "vitest";
import { onMap, square } from "../../support/maps.ts";
import { at, atPierre, duel, setUpPhrase, refused, skill, standing, third } from "./setup.ts";

const french = { knows: ["parry-riposte"] };
const RIPOSTE = ["parry-riposte", 9, 10];

test("Pierre attacks, and four parry/ripostes follow on one card", () => {
  const { pierre, peter, play } = duel(french, { knows: ["parry-riposte", "real-first", "dodge-attack"] });
  const card = play(at("thrust"), 10, ...RIPOSTE, ...RIPOSTE, ...RIPOSTE, ...RIPOSTE, "dodge", 9);
  expect(card.ratings).toEqual([15, 10, 15, 10, 15, 10, 15, 10, 15, 9]);
  expect(card.events.filter(({ tone }) => tone === "title")).toHaveLength(1);
  expect([pierre.state.actions, peter.state.actions]).toEqual([5, 4]);
  expect(refused(card.questions[5], "parry")).toMatch("Not enough");
  expect(refused(card.questions[5], "dodge-attack")).toMatch("One action is left");

  const { questions } = play(atPierre("thrust"), 10, "dodge", 9);
  expect(refused(questions[0], "real-first")).toMatch("One action is left");
  expect(refused(questions[1], "stop-hit")).toMatch("All five actions");
  expect([pierre.pools.hp, pierre.state.actions]).toEqual([11, 0]);
});

test("Pierre attacks, Peter ripostes, Pierre holds his parry, and Peter makes a remise", () => {
  const { bout, play } = duel(french, french);
  expect(play(at("thrust"), 10, ...RIPOSTE, standing("parry"), 9).said).toBe(
    "pierre attacks peter (Thrust) peter parries and ripostes. pierre parries, and holds back the riposte.",
  );
  expect(bout.round).toBe(1);
  expect(play(atPierre("thrust"), 10, "take-it", 1).blows).toMatchObject([{ by: "peter", amount: 2 }]);
});

test("five actions spent in defence leave no attack", () => {
  const { play } = duel(french, { off: "main-gauche", knows: ["parry-riposte", skill("main-gauche", 15)] });
  play(at("thrust"), 10, ...RIPOSTE, ...RIPOSTE, ...RIPOSTE, ...RIPOSTE, "off-parry", 9);
  expect(() => play(atPierre("thrust"))).toThrow("All five actions");
});

test("the Riposte manoeuvre may stand in for the plain riposte", () => {
  const answer = { option: "parry-riposte", dials: { stroke: "riposte" } };
  expect(duel({}, french).play(at("thrust"), 10, answer, 8, 10, standing("parry"), 5).ratings).toEqual([15, 10, 11, 7]);
});

test("a critical hit leaves no riposte, and nor does a parry missed by two", () => {
  expect(duel({}, french).play(at("thrust"), 5, 1).questions).toHaveLength(1);
  expect(duel({}, french).play(at("thrust"), 10, "parry-riposte", 12, 1).blows).toHaveLength(1);
});

test("a parry missed by one ripostes at minus half the injury, and cannot be parried", () => {
  const { peter, play } = duel({ main: "sabre" }, french);
  const card = play(at("cut"), 10, "parry-riposte", 11, 1, 10, "dodge", 9);
  expect(card.ratings).toEqual([15, 10, 14, 9]);
  expect(refused(card.questions[2], "parry")).toMatch("still out");
  expect([peter.pools.hp, peter.state.shock]).toEqual([8, 0]);
});

test("there is no late riposte through a stun, or when the GM forbids it", async () => {
  expect(duel({}, french).play(at("thrust"), 10, "parry-riposte", 11, 3, 10).said).toMatch(/stunned\.$/);
  const { peter, play } = (await setUpPhrase({ lateRiposte: false })).duel({}, french);
  play(at("thrust"), 10, "parry-riposte", 11, 2);
  expect(peter.state.shock).toBe(4);
});

test("a smallsword cannot riposte at a rapier's full reach", () => {
  const { bout, play } = duel({}, { ...french, main: "smallsword" });
  onMap(bout, { pierre: [0, 0], peter: [2, 0] });
  expect(() => play(at("thrust"), 10, "parry-riposte")).toThrow("out of this weapon's reach");
});

test("any circle parry leaves attacks at -6, once, until a Ready", () => {
  const { peter, rating, play } = duel({}, { worn: "plate" });
  play(
    at("all-out-double", { aim: "vitals" }),
    10,
    { ...standing("circle-parry"), modifier: -4 },
    13,
    1,
    10,
    "circle-parry",
    9,
  );
  expect([rating(peter, "thrust"), rating(peter, "feint"), rating(peter, "parry")]).toEqual([9, 15, 10 + 4]);
  play("ready");
  expect(rating(peter, "thrust")).toBe(15);
});

test("Parry/Circle Parry tries again at a net -2, and only then loses the line", () => {
  const twice = duel({}, { knows: ["parry-circle"] });
  expect(twice.play(at("thrust"), 10, standing("parry-circle"), 12, 8).ratings).toEqual([15, 10, 8]);
  expect([twice.peter.pools.hp, twice.peter.state.actions, twice.conditions(twice.peter)]).toEqual([
    11,
    2,
    ["off-line"],
  ]);
  const once = duel({}, { knows: ["parry-circle"] });
  const { questions } = once.play(at("all-out-double"), 10, "parry-circle", 9, 10, "parry", 9);
  expect([refused(questions[2], "parry-circle"), once.conditions(once.peter)]).toEqual([
    expect.stringMatching("Not enough"),
    [],
  ]);
});

test("Parry/Gauche Attack stabs at -4 and ends in close combat", () => {
  const { pierre, peter, conditions, play } = duel(
    {},
    { off: "main-gauche", knows: ["parry-gauche", skill("main-gauche", 14)] },
  );
  const card = play(at("thrust"), 10, "parry-gauche", 9, 10, "take-it", 2);
  expect(card.ratings).toEqual([15, 10, 10]);
  expect(card.blows).toMatchObject([{ weapon: "main-gauche-1", amount: 2 }]);
  expect([conditions(peter), pierre.state.close]).toEqual([["close"], ["peter"]]);
  expect(() => duel({}, { knows: ["parry-gauche"] }).play(at("thrust"), 10, "parry-gauche")).toThrow("not in hand");
});

test("on a map the main-gauche steps in, and stays a parry where there is no way", () => {
  const answered = (bystanders, ...replies) => {
    const { bout, peter, play } = duel({}, { off: "main-gauche", knows: ["parry-gauche", skill("main-gauche", 14)] });
    onMap(bout, { pierre: [0, 0], peter: [2, 0] }, { bounds: { x: 0, y: 0, width: 9, height: 1 } });
    bout.map.bystanders = bystanders;
    return [play(at("thrust"), 10, "parry-gauche", 9, ...replies).blows.length, peter.place.x];
  };
  expect([answered([], 10, "take-it", 2), answered([square(1, 0)])]).toEqual([
    [1, 1],
    [0, 2],
  ]);
});

test("a second blow follows a retreat, and is lost where it cannot", () => {
  const pressed = (bystanders, ...replies) => {
    const { bout, pierre, peter, play } = duel();
    onMap(bout, { pierre: [0, 0], peter: [2, 0] }, { bounds: { x: 0, y: 0, width: 9, height: 1 } });
    bout.map.bystanders = bystanders;
    const { said } = play(at("all-out-double"), 10, "parry", 9, ...replies);
    return [pierre.place.x, peter.place.x, said.includes("no way to follow")];
  };
  expect([pressed([], 16), pressed([square(1, 0)])]).toEqual([
    [1, 3, false],
    [0, 3, true],
  ]);
});

test("Parry/Dodge needs two foes, and carries its retreat to one dodge of the second", () => {
  expect(() => duel({}, { knows: ["parry-dodge"] }).play(at("thrust"), 10, "parry-dodge")).toThrow("second foe");
  const { play } = duel({}, { knows: ["parry-dodge"] }, third);
  expect(play(at("all-out-double"), 10, "parry-dodge", 9, 10, "dodge", 6).ratings).toEqual([15, 13, 15, 6]);
  play("wait");
  expect(play(at("all-out-double"), 10, "dodge", 9, 10, "dodge", 6).ratings).toEqual([15, 9, 15, 6]);
});

test("Dodge/Attack may retreat, and attacks if the sword still reaches", () => {
  const dodger = (main) => duel({}, { main, knows: ["dodge-attack"] });
  const rapier = dodger("rapier");
  expect(rapier.play(at("thrust"), 10, "dodge-attack", 9, 16).ratings).toEqual([15, 9, 15]);
  expect(rapier.peter.state.actions).toBe(2);
  expect(dodger("smallsword").play(at("thrust"), 10, "dodge-attack", 6, 16).ratings).toEqual([15, 6, 15]);
  const retreating = { option: "dodge-attack", dials: { footing: "retreat" } };
  expect(dodger("smallsword").play(at("thrust"), 10, retreating, 9).said).toMatch("out of reach");
});

test("Retreating Parry/Lunge parries at a net +1, and lunges at Fencing-5", () => {
  const { peter, rating, play } = duel({}, { main: "smallsword", knows: ["retreat-lunge"] });
  const card = play(at("thrust"), 10, "retreat-lunge", 11, 10, "take-it", 1);
  expect([card.ratings, card.blows[0].amount]).toEqual([[15, 11, 10], 4]);
  expect([peter.state.retreated, rating(peter, "parry")]).toEqual([true, 8]);
});
