import { closeIn } from "./distance.ts";
import { REELING } from "./status.ts";
import type { PhraseFighter } from "./types.ts";

/** The penalty for an imposed beat or shock. */
const PENALTY = 2;

export function impose(fighter: PhraseFighter, condition: string, foe: PhraseFighter | undefined): void {
  const { state, pools } = fighter;
  if (condition === "off-line") state.offLine = true;
  else if (condition === "beaten" || condition === "shock") state[condition] = PENALTY;
  else if (condition === "stunned" || condition === "prone") state[condition] = true;
  else if (condition === "unready") state.unready = ["main"];
  else if (condition === "close" && foe) closeIn(fighter, foe);
  else if (condition === "reeling") pools.hp = Math.min(pools.hp, REELING);
  else if (condition === "crippled") pools.arms = 1;
  else if (condition === "exposed" || condition === "covered") state.stance = condition;
  else if (condition === "unconscious" && pools.hp <= 0) pools.unconscious = 1;
  else if (condition === "unconscious" || condition === "yielded") state.out = condition;
  else if (condition === "dead") pools.dead = 1;
}
