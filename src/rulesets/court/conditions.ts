import { downfallOf } from "./board.ts";
import { isDisarmed } from "./hands.ts";
import { releaseLoose } from "./holds.ts";
import type { CourtBout, Fencing } from "./shape.ts";

export function conditionsOf(fighter: Fencing): string[] {
  const { blind, entangled, breach } = fighter.marks;
  const held = [
    blind > 0 && "blinded",
    entangled && "entangled",
    isDisarmed(fighter) && "disarmed",
    breach && "breach",
  ];
  return [...held, downfallOf(fighter)].filter((condition) => typeof condition === "string");
}

export function lift(bout: CourtBout, { marks, pools, limits }: Fencing, condition: string): void {
  switch (condition) {
    case "blinded":
      marks.blind = 0;
      break;
    case "entangled":
      marks.entangled = null;
      break;
    case "disarmed":
      marks.grip = null;
      marks.lost = [];
      break;
    case "breach":
      marks.breach = false;
      marks.turned = "usual";
      break;
    default:
      pools.hp = Math.max(pools.hp, 1);
      pools.imaginary = Math.min(pools.imaginary, limits.imaginary - 1);
  }
  releaseLoose(bout);
}
