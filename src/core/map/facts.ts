import type { Bout, Fighter } from "../bout.ts";
import type { Place } from "./place.ts";

/** What the map has decided in the open step, by a key that names the question and the fighter. Plain JSON. */
export type MapFacts = Record<string, unknown>;

/** A walk up to a foe. All that is absent is nothing: `{}` is a fighter who is in reach already. */
export interface Walk {
  readonly path?: readonly Place[];
  readonly squares?: number;
  /** What the ruler reads, where that is not `squares` rounded up. */
  readonly counted?: number;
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

const ASSUMED: MapFacts = { reach: true, far: false, apart: 1, withdrawal: null };

/** The facts that a replay without the map could not assume, less their geometry. Undefined if there are none. */
export function factsForReplay(facts: MapFacts = {}): MapFacts | undefined {
  const kept = Object.entries(facts).flatMap(([key, fact]): [string, unknown][] => {
    const [question] = key.split(" ");
    if (question !== "walk")
      return (typeof fact !== "object" || fact === null) && fact !== ASSUMED[question!] ? [[key, fact]] : [];
    const { short, provokes } = fact as Walk;
    return short || provokes ? [[key, { short, provokes }]] : [];
  });
  return kept.length > 0 ? Object.fromEntries(kept) : undefined;
}

/** The facts of a fighter who is in reach of their foe already. */
export function arrivalOf(id: string): MapFacts {
  return { [`walk ${id}`]: {}, [`reach ${id}`]: true };
}

/** The bout in which a fighter who has yet to walk up to a foe gets there unhindered. A button's odds are counted in it. */
export function assumingArrival(bout: Bout, id: string): Bout {
  return bout.facts ? { ...bout, facts: { ...arrivalOf(id), ...bout.facts } } : bout;
}
