import { isDead, isDown, isProne, isReeling } from "./body.ts";
import { CERTAIN_DEATH } from "./fields.ts";
import { stepBack } from "./measure.ts";
import type { Fencing, PhraseBout } from "./shape.ts";

export function conditionsOf(fighter: Fencing): string[] {
  const { marks, pools } = fighter;
  if (isDown(fighter)) return [isDead(fighter) ? "dead" : marks.out!];
  const held = {
    "off-line": marks.offLine,
    beaten: marks.beaten > 0,
    unready: marks.unready.length > 0,
    close: marks.close.length > 0,
    shock: marks.shock > 0,
    stunned: marks.stunned,
    prone: isProne(fighter),
    reeling: isReeling(fighter),
    crippled: pools.arms + pools.legs > 0,
    exposed: marks.stance === "exposed",
    covered: marks.stance === "covered",
  };
  return Object.entries(held).flatMap(([condition, holds]) => (holds ? [condition] : []));
}

/** Reeling follows the hit points, so only healing lifts it. */
export function lift(bout: PhraseBout, fighter: Fencing, condition: string): void {
  const { marks, pools, limits } = fighter;
  if (condition === "off-line") marks.offLine = false;
  else if (condition === "beaten" || condition === "shock") marks[condition] = 0;
  else if (condition === "stunned" || condition === "prone") marks[condition] = false;
  else if (condition === "unready") marks.unready = [];
  else if (condition === "close") stepBack(bout, fighter);
  else if (condition === "crippled") pools.arms = pools.legs = 0;
  else if (condition === marks.stance) marks.stance = "normal";
  else if (condition === marks.out) marks.out = null;
  else if (condition === "dead") {
    pools.dead = 0;
    pools.hp = Math.max(pools.hp, 1 - CERTAIN_DEATH * limits.hp);
  }
}
