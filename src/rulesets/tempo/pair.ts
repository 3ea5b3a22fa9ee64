import { copyFighter } from "../../core/bout.ts";
import { isClose, trails } from "./board.ts";
import type { Fencing, Hold, Profile, TempoBout } from "./shape.ts";

/** In a pair, 0 is the one who is thinking and 1 is their foe. */
export type Side = 0 | 1;

/** More than any blow but a mook's last, so that looking ahead can keep hit points apart from everything else. */
export const UNHURT = 1e9;
const MOST_SHEETS = 500;

export function sideOf({ id }: { readonly id: string }): Side {
  return id === "0" ? 0 : 1;
}

export function sidesOf({ fighters }: TempoBout): [Fencing, Fencing] {
  const [first, second] = fighters as [Fencing, Fencing];
  return sideOf(first) === 0 ? [first, second] : [second, first];
}

function standIn(fighter: Fencing, foe: Fencing, side: Side): Fencing {
  const copy = copyFighter(fighter);
  const { marks } = copy;
  const by = String(1 - side);
  const held = <H extends Hold>(hold: H | null): H | null => hold && { ...hold, by };
  marks.close = isClose(fighter, foe) ? [by] : [];
  marks.trap = held(marks.trap);
  marks.hood = held(marks.hood);
  marks.grappledBy &&= by;
  marks.assailants = marks.flanks = 0;
  return { ...copy, id: String(side), team: String(side), pools: { hp: UNHURT, fate: 0 } };
}

/** A bout of just these two, with their places and marks, and no Fate. */
export function pairOf(bout: TempoBout, fighter: Fencing, foe: Fencing): TempoBout {
  const fighters = [standIn(fighter, foe, 0), standIn(foe, fighter, 1)];
  return { ...bout, fighters: trails(bout, fighter, foe) ? fighters.reverse() : fighters };
}

/** The marks that outlast a round. */
function plightOf(fighter: Fencing, foe: Fencing): string {
  const { grip, lost, trap, hood, bound, grappledBy } = fighter.marks;
  const close = isClose(fighter, foe);
  if (!(grip || trap || hood || bound || grappledBy || close || lost.length > 0)) return "";
  return JSON.stringify([grip, lost, trap?.weapon, trap?.keep, hood?.keep, bound, !grappledBy, close]);
}

export function plightKey(fighter: Fencing, foe: Fencing): string {
  return `${plightOf(fighter, foe)}|${plightOf(foe, fighter)}`;
}

function roundKey({ marks }: Fencing): string {
  return `${marks.action} ${marks.guard} ${(+marks.parried << 2) | (+marks.riposted << 1) | +marks.surprised}`;
}

/** The same for two fighters in a real bout as for their pair. */
export function positionKey(bout: TempoBout, fighter: Fencing, foe: Fencing): string {
  return `${+trails(bout, fighter, foe)}${roundKey(fighter)}${roundKey(foe)}${plightKey(fighter, foe)}`;
}

const numbers = new WeakMap<Profile, number>();
const sheets = new Map<string, number>();
let issued = 0;

/** Equal sheets share a number, so what was worked out survives when a profile is rebuilt. */
export function sheetNumber({ profile }: Fencing): number {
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
