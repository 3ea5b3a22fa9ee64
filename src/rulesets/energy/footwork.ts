import { type Place, squaresBetween } from "../../core/map/place.ts";
import type { EnergyBout, EnergyFighter } from "./types.ts";

export type Heading = readonly [x: number, y: number];

/** Ten feet. */
const SQUARES = 2;
const EIGHTH = Math.PI / 4;
/** In eighths of a turn from straight back. */
const BACKWARDS = [0, 1, -1];
const ANY_WAY = [...BACKWARDS, 2, -2, 3, -3, 4];

function shifted(place: Place, [x, y]: Heading, squares: number): Place {
  return { ...place, x: place.x + x * squares, y: place.y + y * squares };
}

function isClear(bout: EnergyBout, mover: EnergyFighter, to: Place): boolean {
  if (to.x < 0 || to.y < 0) return false;
  return bout.fighters.every((other) => other === mover || !other.place || squaresBetween(to, other.place) > 0);
}

/** The clear line that leads most nearly away from a foe. One who vaults may go any way, and over anyone. */
export function lineOfRetreat(
  bout: EnergyBout,
  mover: EnergyFighter,
  foe: Place,
  vaults: boolean,
): Heading | undefined {
  const from = mover.place!;
  const across = from.x + from.width / 2 - (foe.x + foe.width / 2);
  const down = from.y + from.height / 2 - (foe.y + foe.height / 2);
  const away = Math.round(Math.atan2(down, across) / EIGHTH);
  for (const turn of vaults ? ANY_WAY : BACKWARDS) {
    const angle = (away + turn) * EIGHTH;
    const heading: Heading = [Math.round(Math.cos(angle)), Math.round(Math.sin(angle))];
    const passes = vaults || isClear(bout, mover, shifted(from, heading, 1));
    if (passes && isClear(bout, mover, shifted(from, heading, SQUARES))) return heading;
  }
  return undefined;
}

/** Moves ten feet, or five if someone stands at ten, or not at all. */
export function advance(bout: EnergyBout, mover: EnergyFighter, heading: Heading): void {
  const from = mover.place;
  if (!from) return;
  const places = [SQUARES, 1].map((squares) => shifted(from, heading, squares));
  mover.place = places.find((to) => isClear(bout, mover, to)) ?? from;
}
