import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { BattleMap } from "../../src/core/map/battle-map.ts";
import { MapRules } from "../../src/core/map/map-rules.ts";
import { BESIDE, blade, shot, TOUCHING } from "../../src/core/map/reach.ts";
import { bestRoute, routeThrough } from "../../src/core/map/routes.ts";
import { onMap, plan, square, wall } from "../support/maps.ts";

const NOBODY = { foes: [], friends: [], threats: [] };
const mapOf = (changes = {}) => BattleMap.of(plan(changes));
const routeTo = (map, from, to, crowd = {}, squares = 30) =>
  bestRoute(map, from, squares, { ...NOBODY, ...crowd }, (at) =>
    Math.hypot(at.x - to.x, at.y - to.y) < 0.01 ? 0 : Infinity,
  );
const spots = (route) => route.path.map(({ x, y }) => `${x},${y}`).join(" ");

describe("reach", () => {
  test("counts sides, corners and large tokens", () => {
    const map = mapOf();
    const others = [square(5, 4), square(6, 6), square(7, 5), square(6, 4, { width: 2, height: 2 })];
    const reached = (reach) => others.map((other) => map.reaches(square(5, 5), other, reach));
    expect(reached(BESIDE)).toEqual([true, false, false, true]);
    expect(reached(TOUCHING)).toEqual([true, true, false, true]);
    expect(reached(blade(2))).toEqual([true, true, true, true]);
  });

  test("stops at a wall, at the joint of two, and at another floor", () => {
    const map = mapOf({ walls: [wall(6, 0, 6, 6), wall(6, 6, 6, 9), wall(0, 5, 6, 5, { levels: ["attic"] })] });
    const from = square(5, 5, { level: "hall" });
    const reaches = (x, y, more = {}) => map.reaches(from, square(x, y, { level: "hall", ...more }), TOUCHING);
    expect([reaches(6, 5), reaches(6, 6), reaches(5, 4)]).toEqual([false, false, true]);
    expect([reaches(5, 4, { level: "attic" }), reaches(5, 4, { elevation: 10 })]).toEqual([false, false]);
    expect(map.reaches(square(5, 5, { level: "attic" }), square(5, 4, { level: "attic" }), TOUCHING)).toBe(false);
  });

  test("of a shot crosses furniture and heights within its range, but no wall", () => {
    const map = mapOf({ walls: [wall(3, 0, 3, 2, { opaque: false }), wall(3, 4, 3, 9)] });
    expect(map.reaches(square(0, 0), square(9, 0, { elevation: 10 }), shot())).toBe(true);
    expect(map.reaches(square(0, 0), square(9, 0), shot(8))).toBe(false);
    expect(map.reaches(square(0, 6), square(9, 6), shot())).toBe(false);
  });

  test("of a shot crosses a one-way wall from its open side, and one terrain wall but not two", () => {
    const shoots = (walls, from, to) => mapOf({ walls }).reaches(square(from, 1), square(to, 1), shot());
    // Drawn downwards, so its left side is the east.
    const ledge = [wall(3, 0, 3, 9, { side: "left" })];
    expect([shoots(ledge, 0, 5), shoots(ledge, 5, 0)]).toEqual([true, false]);
    expect(mapOf({ walls: ledge }).reaches(square(2, 1), square(3, 1), TOUCHING)).toBe(false);
    const rock = [wall(3, 0, 3, 1.5), wall(3, 1.5, 3, 9), wall(5, 0, 5, 9)].map((one) => ({ ...one, limited: true }));
    expect([shoots(rock, 0, 4), shoots(rock, 0, 6)]).toEqual([true, false]);
  });

  test("is from edge to edge with no grid", () => {
    const map = mapOf({ grid: "none" });
    const apart = (x, size = 1) => map.apart(square(1, 1), square(x, 1.5 - size / 2, { width: size, height: size }));
    const parted = mapOf({ grid: "none", walls: [wall(2, 0, 2, 9)] });
    expect(parted.reaches(square(1.2, 1), square(1.8, 1), TOUCHING)).toBe(false);
    expect([apart(1.5), apart(2), apart(2.9), apart(3.1), apart(2, 3)]).toEqual([0, 1, 1, 2, 1]);
  });

  test.each(["hex-rows", "hex-columns"])("is the six neighbours on %s", (grid) => {
    const map = mapOf({ grid, hexCentre: { x: 0.5, y: 0 } });
    const { footprint, cell } = map.positionOf(square(8, 8));
    const here = footprint.placeAt(cell);
    expect([BESIDE, blade(2)].map((reach) => footprint.cellsReaching(here, reach).length)).toEqual([7, 19]);
    const [across, down] = grid === "hex-rows" ? [1, 0.866] : [0.866, 1];
    expect(map.grid.covered(square(here.x - across, here.y - down, { width: 3, height: 3 }))).toHaveLength(7);
  });
});

describe("a route", () => {
  test("goes round a wall by its door, and cuts no corner", () => {
    const map = mapOf({ walls: [wall(3, 0, 3, 2), wall(3, 3, 3, 20)] });
    expect(spots(routeTo(map, square(2, 0), square(3, 0)))).toBe("2,1 2,2 3,2 3,1 3,0");
    expect(routeTo(map, square(2, 0), square(3, 0), {}, 4)).toBeUndefined();
    expect(routeTo(map, square(0, 1, { width: 2, height: 2 }), square(5, 1))).toBeUndefined();
  });

  test("passes friends and not foes, stops on neither, and stays out of the padding", () => {
    const map = mapOf({ bounds: { x: 2, y: 2, width: 9, height: 1 } });
    const [from, between, to] = [square(2, 2), square(3, 2), square(4, 2)];
    expect(spots(routeTo(map, from, to, { friends: [between] }))).toBe("3,2 4,2");
    expect(routeTo(map, from, to, { foes: [between] })).toBeUndefined();
    expect(routeTo(map, from, between, { friends: [between] })).toBeUndefined();
    expect(routeTo(map, square(2, 0), from)?.squares).toBe(2);
  });

  test.each([1, 2])("crosses a one-way wall from its open side alone, for a token of size %i", (size) => {
    const [west, east] = [0, 4].map((x) => square(x, 1, { width: size, height: size }));
    const lengths = (side) => {
      const map = mapOf({ walls: [wall(3, 0, 3, 20, { side })] });
      return [routeTo(map, west, east)?.squares, routeTo(map, east, west)?.squares];
    };
    expect([...lengths("left"), ...lengths("right")]).toEqual([4, undefined, undefined, 4]);
  });

  test("cuts no wall's end as it leaves a place between cells", () => {
    const map = mapOf({ grid: "none", walls: [wall(7.13, 6.13, 8, 6.13)] });
    expect(spots(routeTo(map, square(6.69, 5.72), square(7, 5.5)))).toBe("6.5,5.5 7,5.5");
  });

  test("keeps the whole of a token on a map with no grid", () => {
    const giant = square(3, 3, { width: 3, height: 3 });
    const westmost = bestRoute(mapOf({ grid: "none" }), giant, 9, NOBODY, ({ x }) => 9 + x);
    expect(westmost!.path.at(-1)!.x).toBe(0);
  });

  test("is the shortest that offers the fewest free attacks", () => {
    const threats = [{ place: square(2, 4), reach: BESIDE }];
    expect(spots(routeTo(mapOf(), square(0, 5), square(4, 5), { threats }))).toContain("2,6");
  });

  test("follows the scene's rule for diagonals", () => {
    const squares = [1, 1.5, null].map((diagonal) => routeTo(mapOf({ diagonal }), square(0, 0), square(2, 2))!.squares);
    expect(squares).toEqual([2, 3, 4]);
  });

  test.each(["squares", "hex-rows", "hex-columns", "none"])("agrees with the other measures on %s", (grid) => {
    const at = fc.tuple(fc.integer({ min: 1, max: 7 }), fc.integer({ min: 1, max: 7 }));
    const walls = fc.array(fc.tuple(at, at), { maxLength: 4 });
    const property = fc.property(at, at, walls, (a, b, lines) => {
      const bounds = { x: 0, y: 0, width: 9, height: 9 };
      const off = 0.13;
      const map = mapOf({ grid, bounds, walls: lines.map(([p, q]) => wall(p[0] + off, p[1], q[0], q[1] + off)) });
      const { footprint } = map.positionOf(square(1, 1));
      const [from, to] = [a, b].map(([x, y]) => footprint.placeAt(map.positionOf(square(x, y)).cell)) as any[];
      const route = bestRoute(map, from, 99, NOBODY, (place) => (map.reaches(place, to, TOUCHING) ? 0 : Infinity));
      const cost = footprint.distancesTo(to, TOUCHING).from(map.positionOf(from).cell);
      expect(route?.squares ?? Infinity).toBe(cost / 100);
      if (grid !== "none") expect(routeThrough(map, [from, to]).squares).toBe(map.apart(from, to));
    });
    fc.assert(property, { numRuns: 25, seed: 13 });
  });
});

test("alternating diagonals spend the Move as the ruler counts them", () => {
  const rules = new MapRules({ isUp: () => true, moveOf: () => 5, reachOf: () => TOUCHING });
  /** What the ruler reads for a walk that fits in the Move, `before` diagonals into the round. */
  const counted = (firstDiagonal, diagonals, straight, before = 0) => {
    const fighters: any[] = ["a", "b"].map((id) => ({ id, team: id }));
    const squares = { a: [0, 0], b: [diagonals + straight + 1, diagonals + 1] };
    const bout = onMap({ round: 1, scene: {}, fighters }, squares, { diagonal: 1.5, firstDiagonal });
    rules.spendMove(bout, fighters[0], 1.5 * before);
    return rules.approach(bout, fighters[0], { target: fighters[1] } as any)?.counted;
  };
  expect([counted(1, 1, 4), counted(1, 3, 1), counted(1, 4, 0), counted(1, 1, 0, 1)]).toEqual([5, 5, undefined, 2]);
  expect([counted(2, 1, 4), counted(2, 3, 0), counted(2, 1, 0), counted(2, 1, 0, 1)]).toEqual([undefined, 5, 2, 1]);
});
