import { isDead, isDown, isProne, isReeling, wake } from "./status.ts";
import { CERTAIN_DEATH } from "./fields.ts";
import { stepBack } from "./distance.ts";
import type { PhraseFighter, PhraseBout } from "./types.ts";

export function conditionsOf(fighter: PhraseFighter): string[] {
  const { state, pools } = fighter;
  if (isDown(fighter)) return [isDead(fighter) ? "dead" : (state.out ?? "unconscious")];
  const held = {
    "off-line": state.offLine,
    beaten: state.beaten > 0,
    unready: state.unready.length > 0,
    close: state.close.length > 0,
    shock: state.shock > 0,
    stunned: state.stunned,
    prone: isProne(fighter),
    reeling: isReeling(fighter),
    crippled: pools.arms + pools.legs > 0,
    exposed: state.stance === "exposed",
    covered: state.stance === "covered",
  };
  return Object.entries(held).flatMap(([condition, holds]) => (holds ? [condition] : []));
}

/** Reeling follows the hit points, so only healing lifts it. */
export function lift(bout: PhraseBout, fighter: PhraseFighter, condition: string): void {
  const { state, pools, limits } = fighter;
  if (condition === "off-line") state.offLine = false;
  else if (condition === "beaten" || condition === "shock") state[condition] = 0;
  else if (condition === "stunned" || condition === "prone") state[condition] = false;
  else if (condition === "unready") state.unready = [];
  else if (condition === "close") stepBack(bout, fighter);
  else if (condition === "crippled") pools.arms = pools.legs = 0;
  else if (condition === state.stance) state.stance = "normal";
  else if (condition === "unconscious") wake(fighter);
  else if (condition === state.out) state.out = null;
  else if (condition === "dead") {
    pools.dead = 0;
    pools.hp = Math.max(pools.hp, 1 - CERTAIN_DEATH * limits.hp);
  }
}
