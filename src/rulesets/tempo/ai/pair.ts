import { copyFighter } from "../../../core/bout.ts";
import { isClose, actsAfter } from "../board.ts";
import type { TempoFighter, Hold, Profile, TempoBout } from "../types.ts";

/** In a pair, 0 is the one who is thinking and 1 is their foe. */
export type Side = 0 | 1;

/** Hit points that no blow can use up, so that the game tree need not track them. */
export const ENDLESS_HP = 1e9;
const MOST_SHEETS = 500;

export function sideOf({ id }: { readonly id: string }): Side {
  return id === "0" ? 0 : 1;
}

export function sidesOf({ fighters }: TempoBout): [TempoFighter, TempoFighter] {
  const [first, second] = fighters as [TempoFighter, TempoFighter];
  return sideOf(first) === 0 ? [first, second] : [second, first];
}

function copyForPair(fighter: TempoFighter, foe: TempoFighter, side: Side): TempoFighter {
  const copy = copyFighter(fighter);
  const { state } = copy;
  const by = String(1 - side);
  const held = <H extends Hold>(hold: H | null): H | null => hold && { ...hold, by };
  state.close = isClose(fighter, foe) ? [by] : [];
  state.trap = held(state.trap);
  state.hood = held(state.hood);
  state.grappledBy &&= by;
  state.assailants = state.flanks = 0;
  // The profile keeps the effects that it has, as if they would last.
  return { ...copy, effects: undefined, id: String(side), team: String(side), pools: { hp: ENDLESS_HP, fate: 0 } };
}

/** A bout of just these two, with their turn order and state, and no Fate. */
export function pairOf(bout: TempoBout, fighter: TempoFighter, foe: TempoFighter): TempoBout {
  const fighters = [copyForPair(fighter, foe, 0), copyForPair(foe, fighter, 1)];
  return {
    ...bout,
    map: undefined,
    facts: undefined,
    fighters: actsAfter(bout, fighter, foe) ? fighters.reverse() : fighters,
  };
}

/** A key for the conditions that outlast a round. */
function conditionsOf(fighter: TempoFighter, foe: TempoFighter): string {
  const { grip, lost, unloaded, trap, hood, bound, grappledBy } = fighter.state;
  const close = isClose(fighter, foe);
  if (!(grip || trap || hood || bound || grappledBy || close || lost.length > 0 || unloaded.length > 0)) return "";
  return JSON.stringify([
    grip,
    lost,
    unloaded.map(([id]) => id),
    trap?.weapon,
    trap?.keep,
    hood?.keep,
    bound,
    !grappledBy,
    close,
  ]);
}

export function conditionsKey(fighter: TempoFighter, foe: TempoFighter): string {
  return `${conditionsOf(fighter, foe)}|${conditionsOf(foe, fighter)}`;
}

function roundKey({ state }: TempoFighter): string {
  return `${state.action} ${state.guard} ${state.parried} ${state.riposted} ${state.surprised}`;
}

/** The same for two fighters in a real bout as for their pair. */
export function positionKey(bout: TempoBout, fighter: TempoFighter, foe: TempoFighter): string {
  return `${+actsAfter(bout, fighter, foe)}${roundKey(fighter)}${roundKey(foe)}${conditionsKey(fighter, foe)}`;
}

const numbers = new WeakMap<Profile, number>();
const sheets = new Map<string, number>();
let issued = 0;

/** Equal sheets share a number, so what was worked out survives when a profile is rebuilt. */
export function sheetId({ profile }: TempoFighter): number {
  let number = numbers.get(profile);
  if (number === undefined) {
    number = getOrCreate(sheets, MOST_SHEETS, JSON.stringify([profile.fencer, profile.lightBatons]), () => issued++);
    numbers.set(profile, number);
  }
  return number;
}

/** Looks a value up, or makes it. A full cache loses its oldest entry. */
export function getOrCreate<T>(cache: Map<string, T>, most: number, key: string, make: () => T): T {
  let value = cache.get(key);
  if (value === undefined) {
    value = make();
    if (cache.size >= most) cache.delete(cache.keys().next().value!);
    cache.set(key, value);
  }
  return value;
}
