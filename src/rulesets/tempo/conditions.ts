import { separateFromAll } from "./holds.ts";
import type { TempoFighter, TempoBout } from "./types.ts";

export function conditionsOf({ state }: TempoFighter): string[] {
  const held = {
    surprised: state.surprised,
    close: state.close.length > 0,
    trapped: state.trap,
    hoodwinked: state.hood,
    bound: state.bound,
    grappled: state.grappledBy,
  };
  return Object.entries(held).flatMap(([condition, holds]) => (holds ? [condition] : []));
}

export function lift(bout: TempoBout, fighter: TempoFighter, condition: string): void {
  const { state } = fighter;
  if (condition === "surprised" || condition === "bound") state[condition] = false;
  else if (condition === "trapped") state.trap = null;
  else if (condition === "hoodwinked") state.hood = null;
  else if (condition === "grappled") state.grappledBy = null;
  else separateFromAll(bout, fighter);
}
