import { squaresBetween } from "../../core/map/place.ts";
import { nameOf, type Text } from "../../core/text.ts";
import { isUp } from "./status.ts";
import type { PhraseFighter, PhraseBout, Stroke } from "./types.ts";
import { refusal } from "./text.ts";

function squaresApart({ scene }: PhraseBout, a: PhraseFighter, b: PhraseFighter): number {
  return scene.reach && a.place && b.place ? Math.max(1, squaresBetween(a.place, b.place)) : 1;
}

/** Paces between the two once the attacker has come within the weapon's own reach. */
export function gapFor(bout: PhraseBout, by: PhraseFighter, target: PhraseFighter, { reach }: Stroke): number {
  return by.state.close.includes(target.id) ? 0 : Math.min(reach, squaresApart(bout, by, target));
}

export function reachAdvice(
  bout: PhraseBout,
  by: PhraseFighter,
  target: PhraseFighter,
  strokes: readonly Stroke[],
): Text | undefined {
  const apart = squaresApart(bout, by, target);
  const reaches = strokes.some(({ reach, stretch }) => Math.max(1, reach) + stretch >= apart);
  return reaches ? undefined : refusal("reach", { name: nameOf(target) });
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

/** Nobody is in close combat with someone who has fallen or left. */
export function releaseAbsent({ fighters }: PhraseBout): void {
  if (!fighters.some(({ state }) => state.close.length > 0)) return;
  const present = new Set(fighters.filter(isUp).map(({ id }) => id));
  for (const { id, state } of fighters)
    state.close = state.close.filter((other) => present.has(id) && present.has(other));
}
