import { partFromAll } from "./holds.ts";
import type { Fencing, TempoBout } from "./shape.ts";

export function conditionsOf({ marks }: Fencing): string[] {
  const held = {
    surprised: marks.surprised,
    close: marks.close.length > 0,
    trapped: marks.trap,
    hoodwinked: marks.hood,
    bound: marks.bound,
    grappled: marks.grappledBy,
  };
  return Object.entries(held).flatMap(([condition, holds]) => (holds ? [condition] : []));
}

export function lift(bout: TempoBout, fighter: Fencing, condition: string): void {
  const { marks } = fighter;
  if (condition === "surprised" || condition === "bound") marks[condition] = false;
  else if (condition === "trapped") marks.trap = null;
  else if (condition === "hoodwinked") marks.hood = null;
  else if (condition === "grappled") marks.grappledBy = null;
  else partFromAll(bout, fighter);
}
