import { type Cell, HOUSE_CHART, type Posture, type Settings } from "./fields.ts";
import type { EnergyFighter, Profile } from "./types.ts";

/** What each point of Energy bid adds to a fencing roll. */
export const BID_BONUS = 3;
export const HOLDING_COST = 1;

export function switchCost(from: Posture | null, to: Posture): number {
  return from !== null && from !== to && from !== "neutral" && to !== "neutral" ? 1 : 0;
}

/** A cell that the GM's chart lacks is taken from ours. */
export function cellOf(settings: Settings, winner: Posture, loser: Posture): Cell {
  const fits = (cell: Cell): boolean => cell.winner === winner && cell.loser === loser;
  return settings.chart.find(fits) ?? HOUSE_CHART.find(fits)!;
}

/** What the loser suffers. */
export function resultOf(settings: Settings, winner: Posture, loser: Posture, victim: Profile, doubled = false): Cell {
  const cell = cellOf(settings, winner, loser);
  if (!doubled && !victim.unarmed) return cell;
  const times = doubled ? 2 : 1;
  // Two doublings make a tripling, as everywhere in d20.
  const loss = cell.loss * (times + Number(victim.unarmed));
  return { winner, loser, loss, scratch: cell.scratch * times, edge: cell.edge * times };
}

/** A winner's margin must be above this for a scratch to draw blood. */
export function marginToScratch({ armor }: Profile): number {
  return armor;
}

/** Whether a won roll counts as a touch, when it has cost the loser so much Energy. */
export function isTouch({ scratch }: Cell, lost: number): boolean {
  return lost > 0 || scratch > 0;
}

export function edgeAgainst({ state }: EnergyFighter, foe: EnergyFighter | undefined): number {
  return state.edges.find(([id]) => id === foe?.id)?.[1] ?? 0;
}

/** Takes Energy down to 0 at most, and says how much went. */
export function drain({ pools }: EnergyFighter, amount: number): number {
  const lost = Math.min(pools.energy, amount);
  pools.energy -= lost;
  return lost;
}
