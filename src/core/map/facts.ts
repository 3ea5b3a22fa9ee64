import type { Bout, Fighter } from "../bout.ts";
import type { Place } from "./place.ts";

/** What the map has decided in the open step, by a key that names the question and the fighter. Plain JSON. */
export type MapFacts = Record<string, unknown>;

/** A walk up to a foe. All that is absent is nothing: `{}` is a fighter who is in reach already. */
export interface Walk {
  readonly path?: readonly Place[];
  readonly squares?: number;
  /** It ends out of reach. */
  readonly short?: boolean;
  /** Each foe who is offered a free attack, and after how many steps. */
  readonly provokes?: readonly (readonly [foe: string, steps: number])[];
}

/**
 * Asks the map once in a step. A live step is run again with every reply, and a token or a door may have moved by then,
 * so its first answer is kept like a die that has been rolled. A simulation keeps none.
 */
export function factOf<T>(
  { facts }: Pick<Bout, "facts">,
  question: string,
  { id }: Pick<Fighter, "id">,
  ask: () => T,
): T {
  if (!facts) return ask();
  const key = `${question} ${id}`;
  if (!(key in facts)) facts[key] = ask();
  return facts[key] as T;
}

/** The bout in which a fighter who has yet to walk up to a foe gets there unhindered. A button's odds are counted in it. */
export function assumingArrival(bout: Bout, id: string): Bout {
  if (!bout.facts) return bout;
  const copy = { ...bout, facts: { ...bout.facts } };
  factOf(copy, "walk", { id }, (): Walk => ({}));
  factOf(copy, "reach", { id }, () => true);
  return copy;
}
