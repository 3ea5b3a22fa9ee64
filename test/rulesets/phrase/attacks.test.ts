import { expect, test } from "vitest";
import { MAP } from "../../../src/rulesets/phrase/map.ts";
import { onMap } from "../../support/maps.ts";
import { at, atPierre, duel, points, refused, skill, standing, third } from "./setup.ts";

test.each([
  [14, 4, true],
  [14, 5, false],
  [15, 5, true],
  [15, 6, false],
  [16, 6, true],
  [20, 7, false],
])("at skill %i a roll of %i allows no defence: %s", (fencing, roll, critical) => {
  const card = duel({ fencing }).play(at("thrust"), roll, ...(critical ? [] : ["take-it"]), 1);
  expect(card.questions).toHaveLength(critical ? 1 : 2);
});

test("a 3 does the greatest damage with no roll", () => {
  const { peter, play } = duel({ strength: 7 });
  play(at("thrust"), 3, 10);
  expect(peter.pools.hp).toBe(11 - 8);
});

test.each([
  [15, 16, false],
  [15, 17, true],
  [18, 17, false],
  [18, 18, true],
  [5, 14, false],
  [5, 15, true],
])("at skill %i a roll of %i misses, and fumbles: %s", (fencing, roll, fumbles) => {
  const { pierre, conditions, play } = duel({ fencing });
  play(at("thrust"), roll);
  expect(conditions(pierre)).toEqual(fumbles ? ["unready"] : []);
});

test("a fumbled sword can neither parry nor attack until it is readied", () => {
  const { pierre, move, play } = duel();
  play(at("thrust"), 18);
  expect(refused(play(atPierre("thrust"), 10, "dodge", 9).questions[1], "parry")).toMatch("unready");
  expect(move(pierre, "thrust").refusal).toBeDefined();
  play("ready");
  expect(move(pierre, "thrust").refusal).toBeUndefined();
});

test("nothing is tried at skill 3", () => {
  expect(() => duel({ fencing: 10 }).play(at("thrust", { aim: "brain" }))).toThrow("3 or less");
  expect(duel().play({ ...at("thrust"), modifier: -12 }).said).toMatch("too little skill");
});

test("a defence of 3 or 4 always works and makes the attacker fumble", () => {
  const { pierre, peter, conditions, play } = duel();
  play(at("thrust"), 10, { ...standing("dodge"), modifier: -6 }, 4);
  expect([peter.pools.hp, conditions(pierre)]).toEqual([11, ["unready"]]);
});

test.each([
  ["parry", "unready"],
  ["dodge", "prone"],
])("a %s of 17 fails at any rating, and leaves you %s", (id, condition) => {
  const { peter, conditions, play } = duel();
  play(at("thrust"), 10, { option: id, modifier: 10 }, 17, 1);
  expect(conditions(peter)).toEqual(expect.arrayContaining([condition, "shock"]));
});

test("a retreat adds 3 once a second, and never when cornered", () => {
  const { peter, play } = duel();
  expect(play(at("all-out-double"), 10, "dodge", 9, 10, "dodge", 6).ratings).toEqual([15, 9, 15, 6]);
  play("wait");
  expect(play(at("thrust"), 10, "parry", 13).ratings).toEqual([15, 13]);
  play("wait");
  peter.state.cornered = true;
  expect(play(at("thrust"), 10, "parry", 10).ratings).toEqual([15, 10]);
});

test("two sword parries and one of the main-gauche are all that a second holds", () => {
  const { play } = duel({}, { off: "main-gauche", knows: [skill("main-gauche", 15)] }, third);
  play(at("all-out-double"), 10, "parry", 8, 10, "parry", 8);
  play("wait");
  const { questions } = play(at("all-out-double"), 10, "off-parry", 8, 10, "dodge", 5);
  expect(refused(questions[1], "parry")).toMatch("Not enough");
  expect(refused(questions[2], "off-parry")).toMatch("Not enough");
});

test("a broadsword parries once", () => {
  const { questions } = duel({}, { main: "broadsword" }).play(at("all-out-double"), 10, "parry", 5, 10, "dodge", 5);
  expect(refused(questions[2], "parry")).toMatch("Not enough");
});

test("a rapier cannot parry a flail", () => {
  const { play } = duel({ main: "flail", strength: 12, knows: [skill("flail", 12)] });
  expect(() => play(at("swing"), 10, "parry")).toThrow("cannot stop a flail");
});

test("a broadsword breaks a smallsword one time in three, and the parry counts", () => {
  const fight = () =>
    duel({ main: "broadsword" }, { main: "smallsword", carries: ["dagger"], knows: ["parry-riposte"] });
  expect(fight().play(at("cut"), 8, "parry", 8, 3).said).not.toMatch("breaks");
  const { peter, move, play } = fight();
  play(at("cut"), 8, "parry-riposte", 8, 2);
  expect([peter.pools.hp, move(peter, "thrust")]).toEqual([11, undefined]);
  play("draw-dagger-1");
  expect(move(peter, "thrust").rating.total).toBe(8);
});

test("All-Out Attack buys skill, damage or a feint with every defence until the next turn", () => {
  const { pierre, peter, conditions, play } = duel();
  play(at("all-out-damage"), 10, "take-it", 1, 10);
  expect(peter.pools.hp).toBe(11 - 6);
  const second = duel();
  expect(second.play(at("all-out-skill"), 16, "dodge", 9).ratings[0]).toBe(19);
  expect(second.play(atPierre("thrust"), 10, 1).questions).toHaveLength(1);
  expect(duel().play(at("all-out-feint"), 11, 14, 10, standing("parry"), 7).ratings).toEqual([15, 15, 15, 7]);
  expect(conditions(pierre)).toEqual(["exposed"]);
  play(12);
  play("wait");
  expect(conditions(pierre)).toEqual([]);
});

test("All-Out Defence gives a second, different defence, and parries without limit", () => {
  const { pierre, play } = duel({ knows: ["parry-riposte"] }, {}, { paul: { ...third.paul, team: "foes" } });
  play("all-out-defence");
  const { questions } = play(atPierre("all-out-double"), 10, standing("parry"), 12, "dodge", 9, 10, "parry", 10);
  expect(refused(questions[1], "parry-riposte")).toMatch("allows no attack");
  expect(refused(questions[2], "parry")).toMatch("different");
  play(atPierre("thrust"), 10, "parry", 10);
  expect(pierre.pools.hp).toBe(11);
});

test("a lunge adds 1 damage, and takes 2 from defences until the next turn", () => {
  const { pierre, peter, rating, play } = duel();
  expect(play(at("lunge"), 13, "take-it", 1).ratings).toEqual([13]);
  expect([peter.pools.hp, rating(pierre, "parry")]).toEqual([7, 8]);
  play("wait");
  play("wait");
  expect(rating(pierre, "parry")).toBe(10);
});

test("a lunge or a flèche reaches one square past the sword", () => {
  const { bout, pierre, peter, play } = duel({ main: "smallsword" });
  onMap(bout, { pierre: [0, 0], peter: [2, 0] });
  const [{ options }] = play("wait").questions;
  const squares = (id) =>
    MAP.approach(bout, pierre, { option: options.find((one) => one.id === id), target: peter })!.squares;
  expect(["thrust", "lunge", "fleche"].map(squares)).toEqual([1, undefined, undefined]);
});

test("a retreat moves the token, unless the map's edge leaves no room", () => {
  const open = duel();
  onMap(open.bout, { pierre: [3, 3], peter: [2, 3] });
  open.play(at("thrust"), 10, "parry", 7);
  expect(open.peter.place.x).toBe(1);
  const cornered = duel();
  onMap(cornered.bout, { pierre: [1, 3], peter: [0, 3] });
  expect(cornered.play(at("thrust"), 10, "parry", 7).said).not.toContain("retreats");
  expect(cornered.peter.place.x).toBe(0);
});

test("the Riposte manoeuvre follows a parry by its margin, PD aside", () => {
  const { play } = duel({}, { worn: "heavy-leather" });
  expect(refused(play(at("thrust"), 10, standing("parry"), 7).questions[0], "riposte")).toBe("It follows a parry.");
  expect(play(atPierre("riposte"), 10, standing("parry"), 6).ratings).toEqual([11, 10 - 1 - 3]);
});

test("a dagger brings close combat, where swords suffer by their length until someone steps back", () => {
  const close = (second) => {
    const fight = duel({ main: "dagger", knows: [skill("knife", 12)] }, second);
    fight.play(at("thrust"), 14);
    return fight;
  };
  const thrust = ({ peter, rating }) => rating(peter, "thrust");
  const trained = [points("close-combat", 8)];
  const sheets = [{}, { knows: trained }, { main: "smallsword" }, { main: "smallsword", knows: trained }];
  expect(sheets.map((second) => thrust(close(second)))).toEqual([9, 12, 13, 15]);
  const fight = close({});
  fight.play("step-back");
  expect([thrust(fight), fight.conditions(fight.pierre)]).toEqual([15, []]);
});

test.each([
  ["lands first and stuns, so the attack is lost", [7, 13, standing("dodge"), 12, 3, 10], 5, 11],
  ["lands first and only wounds, so both bleed", [7, 13, standing("dodge"), 12, 1, 2], 9, 7],
  ["comes second, and is lost to a stun", [10, 9, 3, 10], 11, 5],
  ["ties, and lands in spite of a stun", [10, 14, 3, 10, standing("dodge"), 12, 1], 9, 5],
  ["misses, and leaves no defence", [12, 1], 11, 9],
])("a stop hit %s", (_title, replies, pierreLeft, peterLeft) => {
  const { pierre, peter, play } = duel();
  play(at("thrust"), 10, "stop-hit", ...replies);
  expect([pierre.pools.hp, peter.pools.hp]).toEqual([pierreLeft, peterLeft]);
});

test("friends and the fallen are no targets", () => {
  expect(() => duel({}, {}, third).play(at("thrust", {}, "paul"))).toThrow("on your side");
  const { peter, play } = duel({}, {}, { paul: { ...third.paul, team: "foes" } });
  peter.withdrawn = true;
  expect(() => play(at("thrust"))).toThrow("out of the fight");
});

test("a stop hit that is on target but lands second, from someone now stunned, is told as stopped", () => {
  const { events, said } = duel().play(at("thrust"), 10, "stop-hit", 10, 5, 4, 10);
  expect(events.flatMap(({ attack }) => (attack ? `${attack.by} ${attack.outcome}` : []))).toEqual([
    "pierre hit",
    "peter stopped",
  ]);
  expect(said).toContain("peter's attack never arrives");
});
