import type { VigorFighter } from "./types.ts";

export function impose({ pools, state }: VigorFighter, condition: string): void {
  if (condition === "worn-out") pools.vigor = 0;
  else if (condition === "wounded") pools.wounds = 1;
  else if (condition === "dying") pools.dying = 1;
  else if (condition === "strained") pools.strain = 1;
  else state.fled = true;
}
