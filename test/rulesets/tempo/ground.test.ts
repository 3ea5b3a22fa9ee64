import { describe, expect, test } from "vitest";
import { given } from "../../support/bouts.ts";
import { onMap, square, wall } from "../../support/maps.ts";
import { at, duel, fight, knowing, order, rules, step, SWORD } from "./helpers.ts";

describe("on a map", () => {
  const walked = (b, a = SWORD, move = "cut") => {
    const made = onMap(fight(a, { b: SWORD }), { a: [5, 5], b });
    step(made, at("b", move), 20, "decline");
    return made.a.walked?.squares ?? 0;
  };

  test("a blade reaches the four neighbours, and a shot any clear line", () => {
    expect([walked([5, 6]), walked([4, 5]), walked([6, 6]), walked([9, 5])]).toEqual([0, 0, 1, 3]);
    expect(walked([15, 15], { ...SWORD, main: "musket" }, "shoot")).toBe(0);
  });

  test("an attacker who falls short holds", () => {
    const made = onMap(duel(), { a: [0, 0], b: [12, 0] });
    expect(step(made, at("b")).said).toContain("moves closer");
    expect([made.a.place.x, made.a.state.action]).toEqual([5, "held"]);
  });

  test("walking out of close quarters ends them, and the foe may cut on the way", () => {
    const made = onMap(fight(SWORD, { b: SWORD, c: SWORD }), { a: [5, 5], b: [4, 5], c: [9, 5] });
    [made.a.state.close, made.b.state.close] = [["b"], ["a"]];
    const { questions } = step(made, at("c"), "cut", 20, "decline", 20, "decline");
    expect(questions.map(({ kind }) => kind)).toEqual(["action", "free-attack", "defence", "defence"]);
    expect([made.a.place.x, made.a.state.close, made.b.state.close]).toEqual([8, [], []]);
  });

  test("a corner is out of close quarters", () => {
    const made = onMap(duel(), { a: [5, 4], b: [4, 5] });
    [made.a.state.close, made.b.state.close] = [["b"], ["a"]];
    rules.settle(made);
    expect([made.a.state.close, made.b.state.close]).toEqual([[], []]);
  });

  test("held feet cannot walk, and a wall parts those who were close", () => {
    const made = onMap(duel(), { a: [5, 5], b: [4, 5] });
    [made.a.state.close, made.b.state.close, made.a.state.grappledBy] = [["b"], ["a"], "b"];
    expect(rules.map.moveLeft(made, made.a)).toBe(0);
    rules.settle(onMap(made, {}, { walls: [wall(5, 0, 5, 9)] }));
    expect([made.a.state.close, rules.map.moveLeft(made, made.a)]).toEqual([[], 5]);
  });
});

describe("a free attack", () => {
  const provoked = (waypoints, scene = {}, state = {}) => {
    const made = fight(SWORD, { b: SWORD, friend: { team: "players" } }, scene);
    made.b.place = made.friend.place = square(5, 5);
    Object.assign(made.b.state, state);
    return (rules.map.dragged(onMap(made), made.a, waypoints).provokes ?? []).map(([id]) => id);
  };
  const leaving = [square(6, 5), square(8, 5)];
  const strike = (made, ...replies) => given(made, replies, (table) => rules.provoke(made, table, made.a, made.b));

  test("is offered to a foe whose reach is left or passed, and not to one who is approached", () => {
    expect(provoked(leaving)).toEqual(["b"]);
    expect(provoked([square(2, 6), square(8, 6)])).toEqual(["b"]);
    expect(provoked(leaving.toReversed())).toEqual([]);
    expect(provoked([square(6, 6), square(8, 8)])).toEqual([]);
  });

  test("is not offered to the surprised, or when the GM has turned it off", () => {
    expect(provoked(leaving, {}, { surprised: true })).toEqual([]);
    expect(provoked(leaving, { freeAttacks: false })).toEqual([]);
  });

  test("is a basic attack that costs no action, gains no tempo and comes once a round", () => {
    const made = duel();
    expect(strike(made, "cut", 5, "decline", 10).sensible[0]).toEqual(["thrust", "cut", "let-go"]);
    expect([made.a.pools.hp, order(made), made.b.state.action]).toEqual([26, "a b", "ready"]);
    expect(strike(made).questions).toEqual([]);
    step(made, "hold");
    step(made, "hold");
    expect(strike(made, "let-go").questions).toHaveLength(1);
    expect(strike(made, "let-go").questions).toHaveLength(1);
  });

  test("is met as any attack is, at the cost of an action, but cannot be riposted", () => {
    const made = duel();
    strike(made, "cut", 5, "parry", 9);
    expect([made.a.pools.hp, rules.next(made).id]).toEqual([36, "b"]);
    expect(() => strike(duel(knowing("parry-riposte")), "cut", 5, "parry+parry-riposte")).toThrow("no riposte");
  });
});

test.each([0, 1, 2, 3])("with %i of flanks and back guarded, that many fewer than four can attack", (flanks) => {
  const made = fight(SWORD, { b: SWORD, c: SWORD, d: SWORD, e: SWORD, f: SWORD });
  made.a.state.flanks = flanks;
  step(made, "hold");
  for (let attack = 0; attack < 4 - flanks; attack++) step(made, at("a"), 20, "decline");
  expect(() => step(made, at("a"))).toThrow("No more can get at a");
});
