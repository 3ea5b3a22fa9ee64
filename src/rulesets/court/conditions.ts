import { defeatOf } from "./status.ts";
import { isDisarmed } from "./hands.ts";
import { releaseBrokenHolds } from "./holds.ts";
import type { CourtBout, CourtFighter } from "./types.ts";

export function conditionsOf(fighter: CourtFighter): string[] {
  const { blind, entangled, breach } = fighter.state;
  const held = [
    blind > 0 && "blinded",
    entangled && "entangled",
    isDisarmed(fighter) && "disarmed",
    breach && "breach",
  ];
  return [...held, defeatOf(fighter)].filter((condition) => typeof condition === "string");
}

export function lift(bout: CourtBout, { state, pools, limits }: CourtFighter, condition: string): void {
  switch (condition) {
    case "blinded":
      state.blind = 0;
      break;
    case "entangled":
      state.entangled = null;
      break;
    case "disarmed":
      state.grip = null;
      state.lost = [];
      break;
    case "breach":
      state.breach = false;
      state.turned = "usual";
      break;
    default:
      pools.hp = Math.max(pools.hp, 1);
      pools.imaginary = Math.min(pools.imaginary, limits.imaginary - 1);
  }
  releaseBrokenHolds(bout);
}
