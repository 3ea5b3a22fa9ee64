import { DEATH_HIT_POINTS } from "./pools.ts";
import type { EnergyFighter } from "./types.ts";

const HIT_POINTS: Readonly<Record<string, number>> = { disabled: 0, dying: -1, dead: DEATH_HIT_POINTS };

export function impose({ state, pools }: EnergyFighter, condition: string): void {
  if (condition === "cornered") state.cornered = true;
  else if (condition === "exhausted") pools.energy = 0;
  else pools.hp = HIT_POINTS[condition] ?? pools.hp;
}
