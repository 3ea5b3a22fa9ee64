import { factOf } from "../../core/map/facts.ts";
import { isInReach, mapUnder } from "../../core/map/on-map.ts";
import { TOUCHING } from "../../core/map/reach.ts";
import { isUp } from "./status.ts";
import type { PhraseFighter, PhraseBout, Stroke } from "./types.ts";

function squaresApart(bout: PhraseBout, a: PhraseFighter, b: PhraseFighter): number {
  if (!(bout.map ?? bout.facts)) return 1;
  return factOf(bout, "apart", a, () =>
    Math.max(1, (a.place && b.place && mapUnder(bout)?.apart(a.place, b.place)) ?? 1),
  );
}

/** Paces between the two once the attacker has come within the weapon's own reach. */
export function gapFor(bout: PhraseBout, by: PhraseFighter, target: PhraseFighter, { reach }: Stroke): number {
  return by.state.close.includes(target.id) ? 0 : Math.min(reach, squaresApart(bout, by, target));
}

export function closeIn(a: PhraseFighter, b: PhraseFighter): void {
  if (a.state.close.includes(b.id)) return;
  a.state.close = [...a.state.close, b.id];
  b.state.close = [...b.state.close, a.id];
}

export function stepBack({ fighters }: PhraseBout, fighter: PhraseFighter): void {
  if (fighter.state.close.length === 0) return;
  for (const { state } of fighters) state.close = state.close.filter((id) => id !== fighter.id);
  fighter.state.close = [];
}

/** Nobody is in close combat with someone who has fallen, left or walked away. */
export function releaseAbsent(bout: PhraseBout): void {
  const { fighters } = bout;
  if (!fighters.some(({ state }) => state.close.length > 0)) return;
  const present = new Map(fighters.filter(isUp).map((fighter) => [fighter.id, fighter]));
  for (const fighter of fighters) {
    fighter.state.close = fighter.state.close.filter(
      (id) => present.has(fighter.id) && present.has(id) && isInReach(bout, fighter, present.get(id)!, TOUCHING),
    );
  }
}
