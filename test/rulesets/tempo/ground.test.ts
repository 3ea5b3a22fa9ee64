import { describe, expect, test } from "vitest";
import { walk } from "../../../src/core/map/place.ts";
import { given } from "../../support/bouts.ts";
import { at, duel, fight, knowing, order, rules, step, SWORD } from "./helpers.ts";

const square = (x, y) => ({ x, y, width: 1, height: 1 });

describe("reach", () => {
  const advice = (place, scene = {}, a = SWORD, move = "cut") => {
    const made = fight(a, { b: SWORD }, scene);
    [made.a.place, made.b.place] = [square(0, 0), place];
    const [question] = step(made, at("b", move), 20, "decline").questions;
    return question.targetAdvice(
      question.options.find(({ id }) => id === move),
      made.b,
    )?.key;
  };

  test("is the four orthogonal squares, and is only advice", () => {
    for (const place of [square(0, 1), square(-1, 0), { x: 1, y: -1, width: 2, height: 2 }])
      expect(advice(place)).toBeUndefined();
    for (const place of [square(1, 1), square(2, 0)]) expect(advice(place)).toBe("tempo.refusal.reach");
  });

  test("does not bind a shot, a fighter off the grid, or a fight where the GM has turned it off", () => {
    expect(advice(square(5, 5), {}, { ...SWORD, main: "pistol" }, "shoot")).toBeUndefined();
    expect(advice(null)).toBeUndefined();
    expect(advice(square(5, 5), { reach: false })).toBeUndefined();
  });
});

describe("a free attack", () => {
  const provoked = (waypoints, scene = {}, state = {}) => {
    const made = fight(SWORD, { b: SWORD, friend: { team: "players" } }, scene);
    made.b.place = made.friend.place = square(0, 0);
    Object.assign(made.b.state, state);
    return rules.provoked(made, made.a, walk(waypoints)).map(({ id }) => id);
  };
  const leaving = [square(1, 0), square(3, 0)];
  const strike = (made, ...replies) => given(made, replies, (table) => rules.provoke(made, table, made.a, made.b));

  test("is offered to a foe whose reach is left or passed, and not to one who is approached", () => {
    expect(provoked(leaving)).toEqual(["b"]);
    expect(provoked([square(-3, 1), square(3, 1)])).toEqual(["b"]);
    expect(provoked(leaving.toReversed())).toEqual([]);
    expect(provoked([square(1, 1), square(3, 3)])).toEqual([]);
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
