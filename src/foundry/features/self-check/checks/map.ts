import { BattleMap } from "../../../../core/map/battle-map.ts";
import type { Spot } from "../../../../core/map/place.ts";
import { TOUCHING } from "../../../../core/map/reach.ts";
import { placeOf, planOf } from "../../../map/scene-map.ts";
import { dragOf, type Movement, sendTokens } from "../../../map/token-moves.ts";
import { type Check, expectSame } from "../check.ts";

const SIZE = 100;

interface Collisions {
  testCollision(from: Spot, to: Spot, options: { type: string; mode: string }): boolean;
}

export const CHECKS: Check[] = [
  {
    id: "walking",
    async run(scratch) {
      const scene = await scratch.scene({ walls: [{ c: [3 * SIZE, 0, 3 * SIZE, 2 * SIZE] }] });
      const token = await scratch.token(scene, await scratch.fencer());
      const from = placeOf(token);
      const [near, far] = [2, 3].map((x) => ({ ...from, x }));
      expectSame("Scene#walls", BattleMap.of(planOf(scene)).reaches(near!, far!, TOUCHING), false);
      const heard: unknown[] = [];
      scratch.onHook("moveToken", (moved: TokenDocument, movement: Movement) => {
        if (moved === token)
          heard.push([movement.passed.waypoints.some(({ y }) => y === 2 * SIZE), dragOf(token, movement)]);
      });
      const via = [1, 2, 3].map((x) => ({ x, y: 2 }));
      await sendTokens(new Map([[token, { from, via, to: far! }]]));
      expectSame("Scene#moveTokens, movement", [placeOf(token), heard], [far, [[true, undefined]]]);
      await sendTokens(new Map([[token, { from: far!, to: from }]]));
      expectSame("displace", placeOf(token), from);
    },
  },
  {
    id: "oneWayWalls",
    disruptive: true,
    async run(scratch) {
      const walls = [1, 2].map((dir) => ({ c: [3 * dir * SIZE, 0, 3 * dir * SIZE, 2 * SIZE], dir }));
      const scene = await scratch.scene({ walls });
      await scratch.view(scene);
      const solid = BattleMap.of(planOf(scene)).wallsOn(undefined, "solid");
      const backend = CONFIG.Canvas.polygonBackends.move as unknown as Collisions;
      const inPixels = ({ x, y }: Spot): Spot => ({ x: x * SIZE, y: y * SIZE });
      for (const x of [3, 6]) {
        for (const step of [-0.5, 0.5]) {
          const [from, to] = [
            { x: x - step, y: 1 },
            { x: x + step, y: 1 },
          ];
          const collides = backend.testCollision(inPixels(from), inPixels(to), { type: "move", mode: "any" });
          expectSame("Wall#dir", collides, !solid.isClear(from, to));
        }
      }
    },
  },
];
