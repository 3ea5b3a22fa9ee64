import type { VigorFighter, VigorBout } from "./types.ts";

export function conditionsOf({ pools, state }: VigorFighter): string[] {
  const held = {
    "worn-out": pools.vigor === 0 && pools.wounds === 0,
    wounded: pools.wounds > 0,
    dying: pools.dying > 0,
    strained: pools.strain > 0,
    fled: state.fled,
  };
  return Object.entries(held).flatMap(([condition, holds]) => (holds ? [condition] : []));
}

export function lift(_bout: VigorBout, { pools, limits, state }: VigorFighter, condition: string): void {
  if (condition === "worn-out") pools.vigor = limits.vigor;
  else if (condition === "wounded") pools.wounds = 0;
  else if (condition === "dying") pools.dying = 0;
  else if (condition === "strained") pools.strain = 0;
  else state.fled = false;
}
