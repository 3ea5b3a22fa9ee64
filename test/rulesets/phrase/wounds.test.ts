import { expect, test } from "vitest";
import { giveEffect } from "../../../src/core/fighter-effects.ts";
import { isOver } from "../../../src/core/ruleset.ts";
import { at, atPierre, duel, refused, rules, standing } from "./setup.ts";

test.each([
  ["a thrust doubles", "thrust", "torso", 2, undefined, 15, 4],
  ["a cut adds half, rounded down", "cut", "torso", 2, undefined, 15, 4],
  ["armour comes off first", "thrust", "torso", 4, "heavy-leather", 15, 4],
  ["mail stops 2 of a thrust", "thrust", "torso", 4, "mail", 15, 4],
  ["mail stops 4 of a cut", "cut", "torso", 5, "mail", 15, 3],
  ["the vitals treble", "thrust", "vitals", 1, undefined, 12, 3],
  ["an arm does not multiply a thrust", "thrust", "arm", 5, undefined, 13, 5],
  ["nor does a leg", "thrust", "leg", 5, undefined, 13, 5],
  ["nor a hand", "thrust", "hand", 3, undefined, 11, 3],
  ["nor a foot", "thrust", "foot", 3, undefined, 11, 3],
  ["the head is bare", "thrust", "head", 2, "plate", 10, 4],
  ["the skull stops 2, and the rest counts four times", "thrust", "brain", 3, undefined, 8, 4],
])("%s", (_title, stroke, aim, rolled, worn, skill, injury) => {
  const card = duel({ main: "sabre" }, { worn }).play(at(stroke, { aim }), 8, "take-it", rolled);
  expect(card.ratings).toEqual([skill]);
  expect(card.blows).toEqual([{ by: "pierre", target: "peter", weapon: "sabre-0", amount: injury, blood: true }]);
});

test("a weak thrust still rolls 1, and a soaked one is only a touch", () => {
  const blow = (second) => duel({ strength: 5 }, second).play(at("thrust"), 10, "take-it", 1).blows[0];
  expect(blow({})).toMatchObject({ amount: 2, blood: true });
  expect(blow({ worn: "padded" })).toMatchObject({ amount: 0, blood: false });
});

test("a thrust through the torso does no more than HT", () => {
  expect(duel().play(at("thrust"), 10, "take-it", 6, 10).blows[0].amount).toBe(11);
});

test("shock lowers the next turn's skill, and no defence", () => {
  const { peter, rating, play } = duel();
  play(at("thrust"), 10, "take-it", 2);
  expect(rating(peter, "parry")).toBe(10);
  expect(play(atPierre("thrust"), 12).ratings).toEqual([11]);
  expect(rating(peter, "thrust")).toBe(15);
});

test("a wound from a riposte is felt in the attacker's next turn", () => {
  const { play } = duel({}, { knows: ["parry-riposte"] });
  play(at("thrust"), 10, "parry-riposte", 9, 10, "take-it", 2);
  play("wait");
  expect(play(at("thrust"), 12).ratings).toEqual([11]);
});

test("over half of HT stuns: -4, no retreat and no turn until a HT roll", () => {
  const { peter, conditions, play } = duel({}, { knows: ["parry-riposte"] });
  play(at("thrust"), 10, "take-it", 3, 11);
  expect(conditions(peter)).toEqual(["shock", "stunned"]);
  expect(play(12).said).toBe("peter is still stunned.");
  const card = play(at("thrust"), 10, "parry", 6);
  expect([card.ratings, refused(card.questions[1], "parry-riposte")]).toEqual([[15, 6], "Not while stunned."]);
  play(11);
  expect(conditions(peter)).toEqual([]);
});

test("exactly half of HT does not stun", () => {
  const { peter, conditions, play } = duel({}, { health: 12, dexterity: 12 });
  play(at("thrust"), 10, "take-it", 3);
  expect(conditions(peter)).toEqual(["shock"]);
});

test("a failed HT roll knocks down, and standing takes a turn", () => {
  const { peter, rating, play } = duel();
  play(at("thrust"), 10, "take-it", 3, 12);
  play(10);
  play("wait");
  expect([rating(peter, "thrust"), rating(peter, "parry")]).toEqual([11, 7]);
  play("stand");
  expect(rating(peter, "thrust")).toBe(15);
});

test("an effect on checks counts in an HT roll, and one for a single roll is used up", () => {
  const { peter, play } = duel();
  giveEffect(peter, { name: "Braced", bonus: { check: 1 }, lasts: "roll" });
  play(at("thrust"), 10, "take-it", 3, 12);
  expect([peter.state.stunned, peter.state.prone, peter.effects ?? []]).toEqual([true, false, []]);
});

test("at 3 hit points the dodge is halved", () => {
  const { peter, rating } = duel();
  expect([4, 3].map((hp) => ((peter.pools.hp = hp), rating(peter, "dodge")))).toEqual([6, 3]);
});

test("at 0 each turn opens with a HT roll to stay conscious", () => {
  const { bout, pierre, conditions, play } = duel();
  pierre.pools.hp = 0;
  play(11, "wait");
  play("wait");
  play(12);
  expect([conditions(pierre), isOver(rules, bout)]).toEqual([["unconscious"], true]);
});

test("someone who has fainted is still down in the next fight, until they are above 0", () => {
  const first = duel();
  first.pierre.pools.hp = -2;
  first.play(12);
  const { pierre, conditions } = duel();
  Object.assign(pierre.pools, first.pierre.pools);
  rules.heal(pierre, 2);
  expect([conditions(pierre), rules.isDown(pierre)]).toEqual([["unconscious"], true]);
  rules.heal(pierre, 1);
  expect([rules.isDown(pierre), pierre.pools.unconscious]).toEqual([false, 0]);
});

test("hit points typed onto the sheet end a faint, and the next one takes its own roll", () => {
  const { peter, play } = duel();
  Object.assign(peter.pools, { hp: 2, unconscious: 1 });
  expect(rules.isDown(peter)).toBe(false);
  play(at("thrust"), 10, "take-it", 1);
  expect([peter.pools.hp, rules.isDown(peter)]).toEqual([0, false]);
});

test.each([
  ["none above -HT", -6, 2, [], false],
  ["one at -HT", -7, 2, [11], false],
  ["a failure kills", -7, 2, [12], true],
  ["none again until 5 more", -11, 2, [], false],
  ["two for one deep wound", -10, 3, [11, 12], true],
  ["none at -5 times HT, where death is certain", -53, 1, [], true],
])("death rolls: %s", (_title, hp, rolled, rolls, dies) => {
  const { peter, play } = duel();
  peter.pools.hp = hp;
  play(at("thrust"), 10, "take-it", rolled, ...rolls);
  expect(rules.isDown(peter)).toBe(dies);
});

test("a crippled sword hand drops the sword, and the other hand takes it up at -4", () => {
  const { peter, move, rating, play } = duel({}, { off: "main-gauche" });
  play(at("thrust", { aim: "hand" }), 10, "take-it", 4);
  expect([peter.pools.arms, move(peter, "parry")]).toEqual([1, undefined]);
  play("draw-rapier-0");
  expect([rating(peter, "thrust"), move(peter, "off-parry")]).toEqual([11, undefined]);
});

test("a crippled leg cannot be stood on", () => {
  const { peter, conditions, play } = duel();
  play(at("thrust", { aim: "leg" }), 10, "take-it", 6);
  expect(conditions(peter)).toEqual(["shock", "stunned", "prone", "crippled"]);
  play(10);
  play("wait");
  expect(() => play("stand")).toThrow("crippled leg");
});

test("the GM can lift every condition but reeling", () => {
  const { bout, peter, conditions, play } = duel();
  play(at("thrust"), 10, standing("circle-parry"), 17, 3, 12);
  Object.assign(peter.state, { beaten: 2, stance: "covered", out: "yielded", close: ["pierre"] });
  Object.assign(peter.pools, { arms: 1, dead: 1, hp: -55 });
  for (let pass = 0; pass < 3; pass++) for (const condition of conditions(peter)) rules.lift(bout, peter, condition);
  expect(conditions(peter)).toEqual(["reeling"]);
});
