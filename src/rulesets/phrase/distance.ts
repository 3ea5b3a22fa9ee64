import { factOf } from "../../core/map/facts.ts";
import { isInReach, mapUnder, pairFact } from "../../core/map/on-map.ts";
import { blade, type Reach, TOUCHING } from "../../core/map/reach.ts";
import { MAP, reachOf } from "./map.ts";
import { isUp } from "./status.ts";
import type { PhraseFighter, PhraseBout, Stroke, Turn } from "./types.ts";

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

/** The rules count the paces of a phrase themselves, so of the map a riposte needs only a clear line. */
const ANY_LENGTH = blade(9);

function isStillInReach({ bout, advances }: Turn, by: PhraseFighter, target: PhraseFighter, reach: Reach): boolean {
  const moment = `${reach.squares} ${advances} ${by.state.retreated} ${target.state.retreated}`;
  return pairFact(bout, moment, by, target, () => isInReach(bout, by, target, reach));
}

function isBoundByMap({ bout, anyReach }: Turn): boolean {
  return !anyReach && (bout.map ?? bout.facts) !== undefined;
}

/** Only the fencer whose turn it is goes after a retreat, since nobody walks in another's. False if that is not enough. */
export function followsUp(turn: Turn, stroke: Stroke): boolean {
  const { bout, initiator, foe, heading } = turn;
  if (heading === undefined || !isBoundByMap(turn)) return true;
  MAP.follow(bout, initiator, foe, heading, 1, reachOf(stroke));
  turn.advances += 1;
  return isStillInReach(turn, initiator, foe, reachOf(stroke));
}

export function hasLine(turn: Turn, by: PhraseFighter, target: PhraseFighter): boolean {
  return !isBoundByMap(turn) || isStillInReach(turn, by, target, ANY_LENGTH);
}

/** The main-gauche is used from the next square, so its owner steps in. False if there is no way. */
export function stepsIn(turn: Turn, by: PhraseFighter, target: PhraseFighter): boolean {
  if (!isBoundByMap(turn)) return true;
  MAP.stepIn(turn.bout, ++turn.advances, by, target);
  return isStillInReach(turn, by, target, TOUCHING);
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
