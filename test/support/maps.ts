import type { MapPlan } from "../../src/core/map/plan.ts";

export const square = (x: number, y: number, more = {}) => ({ x, y, width: 1, height: 1, ...more });

export const wall = (x0: number, y0: number, x1: number, y1: number, more = {}) => ({
  from: { x: x0, y: y0 },
  to: { x: x1, y: y1 },
  solid: true,
  opaque: true,
  ...more,
});

/** Twenty squares each way with no padding, unless it is changed. */
export function plan(changes: Partial<MapPlan> = {}): MapPlan {
  return { grid: "squares", diagonal: 1, bounds: { x: 0, y: 0, width: 20, height: 20 }, walls: [], ...changes };
}

/** Puts a bout on a map, and each fighter who is named at `[x, y]`. */
export function onMap(bout: any, squares: Record<string, number[]> = {}, changes: Partial<MapPlan> = {}) {
  bout.map = { plan: plan(changes), bystanders: [] };
  for (const fighter of bout.fighters) {
    const at = squares[fighter.id];
    if (at) fighter.place = square(at[0]!, at[1]!);
  }
  return bout;
}
