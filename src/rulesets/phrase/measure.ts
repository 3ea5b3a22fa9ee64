import { squaresBetween } from "../../core/ground.ts";
import { nameOf, type Text } from "../../core/text.ts";
import { isUp } from "./body.ts";
import type { Fencing, PhraseBout, Stroke } from "./shape.ts";
import { refusal } from "./words.ts";

function squaresApart({ scene }: PhraseBout, a: Fencing, b: Fencing): number {
  return scene.reach && a.place && b.place ? Math.max(1, squaresBetween(a.place, b.place)) : 1;
}

/** Paces between the two once the attacker has come within the weapon's own reach. */
export function gapFor(bout: PhraseBout, by: Fencing, target: Fencing, { reach }: Stroke): number {
  return by.marks.close.includes(target.id) ? 0 : Math.min(reach, squaresApart(bout, by, target));
}

export function reachAdvice(
  bout: PhraseBout,
  by: Fencing,
  target: Fencing,
  strokes: readonly Stroke[],
): Text | undefined {
  const apart = squaresApart(bout, by, target);
  const reaches = strokes.some(({ reach, stretch }) => Math.max(1, reach) + stretch >= apart);
  return reaches ? undefined : refusal("reach", { name: nameOf(target) });
}

export function closeIn(a: Fencing, b: Fencing): void {
  if (a.marks.close.includes(b.id)) return;
  a.marks.close = [...a.marks.close, b.id];
  b.marks.close = [...b.marks.close, a.id];
}

export function stepBack({ fighters }: PhraseBout, fighter: Fencing): void {
  if (fighter.marks.close.length === 0) return;
  for (const { marks } of fighters) marks.close = marks.close.filter((id) => id !== fighter.id);
  fighter.marks.close = [];
}

/** Nobody is in close combat with someone who has fallen or left. */
export function releaseAbsent({ fighters }: PhraseBout): void {
  if (!fighters.some(({ marks }) => marks.close.length > 0)) return;
  const present = new Set(fighters.filter(isUp).map(({ id }) => id));
  for (const { id, marks } of fighters)
    marks.close = marks.close.filter((other) => present.has(id) && present.has(other));
}
