import { BattleMap } from "../../../../core/map/battle-map.ts";
import { TOUCHING } from "../../../../core/map/reach.ts";
import { placeOf, planOf } from "../../../map/scene-map.ts";
import { dragOf, type Movement, sendTokens } from "../../../map/token-moves.ts";
import { type Check, expectSame } from "../check.ts";

const SIZE = 100;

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
];
