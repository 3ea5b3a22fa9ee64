import { copyFighter } from "../../core/bout.ts";
import { isClose, trails } from "./board.ts";
import type { TempoFighter, Hold, Profile, TempoBout } from "./types.ts";

/** In a pair, 0 is the one who is thinking and 1 is their foe. */
export type Side = 0 | 1;

/** More than any blow but a mook's last, so that looking ahead can keep hit points apart from everything else. */
export const UNHURT = 1e9;
const MOST_SHEETS = 500;

export function sideOf({ id }: { readonly id: string }): Side {
  return id === "0" ? 0 : 1;
}

export function sidesOf({ fighters }: TempoBout): [TempoFighter, TempoFighter] {
  const [first, second] = fighters as [TempoFighter, TempoFighter];
  return sideOf(first) === 0 ? [first, second] : [second, first];
}

function standIn(fighter: TempoFighter, foe: TempoFighter, side: Side): TempoFighter {
  const copy = copyFighter(fighter);
  const { state } = copy;
  const by = String(1 - side);
  const held = <H extends Hold>(hold: H | null): H | null => hold && { ...hold, by };
  state.close = isClose(fighter, foe) ? [by] : [];
  state.trap = held(state.trap);
  state.hood = held(state.hood);
  state.grappledBy &&= by;
  state.assailants = state.flanks = 0;
  return { ...copy, id: String(side), team: String(side), pools: { hp: UNHURT, fate: 0 } };
}

/** A bout of just these two, with their places and marks, and no Fate. */
export function pairOf(bout: TempoBout, fighter: TempoFighter, foe: TempoFighter): TempoBout {
  const fighters = [standIn(fighter, foe, 0), standIn(foe, fighter, 1)];
  return { ...bout, fighters: trails(bout, fighter, foe) ? fighters.reverse() : fighters };
}

/** The marks that outlast a round. */
function plightOf(fighter: TempoFighter, foe: TempoFighter): string {
  const { grip, lost, trap, hood, bound, grappledBy } = fighter.state;
  const close = isClose(fighter, foe);
  if (!(grip || trap || hood || bound || grappledBy || close || lost.length > 0)) return "";
  return JSON.stringify([grip, lost, trap?.weapon, trap?.keep, hood?.keep, bound, !grappledBy, close]);
}

export function plightKey(fighter: TempoFighter, foe: TempoFighter): string {
  return `${plightOf(fighter, foe)}|${plightOf(foe, fighter)}`;
}

function roundKey({ state }: TempoFighter): string {
  return `${state.action} ${state.guard} ${(+state.parried << 2) | (+state.riposted << 1) | +state.surprised}`;
}

/** The same for two fighters in a real bout as for their pair. */
export function positionKey(bout: TempoBout, fighter: TempoFighter, foe: TempoFighter): string {
  return `${+trails(bout, fighter, foe)}${roundKey(fighter)}${roundKey(foe)}${plightKey(fighter, foe)}`;
}

const numbers = new WeakMap<Profile, number>();
const sheets = new Map<string, number>();
let issued = 0;

/** Equal sheets share a number, so what was worked out survives when a profile is rebuilt. */
export function sheetNumber({ profile }: TempoFighter): number {
  let number = numbers.get(profile);
  if (number === undefined) {
    number = kept(sheets, MOST_SHEETS, JSON.stringify([profile.fencer, profile.lightBatons]), () => issued++);
    numbers.set(profile, number);
  }
  return number;
}

/** Looks a value up, or makes it. A full cache loses its oldest entry. */
export function kept<T>(cache: Map<string, T>, most: number, key: string, make: () => T): T {
  let value = cache.get(key);
  if (value === undefined) {
    value = make();
    if (cache.size >= most) cache.delete(cache.keys().next().value!);
    cache.set(key, value);
  }
  return value;
}
