/**
 * The house rules of the map, the same for every ruleset. A ruleset makes one `MapRules` from its own reach and Move.
 * Its policies pick a foe with `chooseFoe`, and its step calls `stepUp` between the choice of an attack and its dice. Off
 * the map, each of these does what a fight without tokens needs, at almost no cost.
 */
import { type Bout, defaultTarget, type Fighter, fighterIn, type RulesetTypes, showAttacker } from "../bout.ts";
import { note } from "../events.ts";
import type { Choice, Table } from "../table.ts";
import { nameOf, say } from "../text.ts";
import { BattleMap } from "./battle-map.ts";
import type { Distances } from "./distances.ts";
import { factOf, type Walk } from "./facts.ts";
import { SPACE } from "./grid.ts";
import { isSameFloor, type Place } from "./place.ts";
import { hasMapRules } from "./plan.ts";
import { type Reach, TOUCHING } from "./reach.ts";
import { bestRoute, headingsAway, routeIntoReach, routeThrough, STAY, straightLine } from "./routes.ts";
import type { Crowd, Route } from "./search.ts";

/** Squares a round, where a ruleset has no figure of its own. */
export const USUAL_MOVE = 5;
const LONGEST_BLADE = 4;

/** What a ruleset tells the map. */
export interface MapSettings<S extends RulesetTypes> {
  isUp(fighter: Fighter<S>): boolean;
  /** Squares a round. */
  moveOf(fighter: Fighter<S>): number;
  /** Someone has hold of this fighter, who cannot walk at all. */
  isHeld?(fighter: Fighter<S>): boolean;
  /** The reach of an aimed choice, or with none, of the fighter's usual attack. */
  reachOf(fighter: Fighter<S>, choice?: Choice): Reach;
  /** The ruleset closes the distance for this choice by its own contest, so no foe is too far for it. */
  contests?(choice: Choice): boolean;
  readonly freeAttacks?: {
    readonly reach: Reach;
    mayStrike(bout: Bout<S>, foe: Fighter<S>, mover: Fighter<S>): boolean;
    /** The mover is about to step out of reach. It must not end the round. */
    strike(bout: Bout<S>, table: Table, mover: Fighter<S>, foe: Fighter<S>): void;
  };
}

export interface Retreat {
  readonly heading: number;
  readonly path: readonly Place[];
}

/** The map, unless the fight has none or has turned its rules off. */
export function mapUnder(bout: Bout): BattleMap | undefined {
  return hasMapRules(bout) ? BattleMap.of(bout.map!.plan) : undefined;
}

/** False only for two tokens on a map that binds them. */
export function isInReach(bout: Bout, a: Fighter, b: Fighter, reach: Reach): boolean {
  return !a.place || !b.place || mapUnder(bout)?.reaches(a.place, b.place, reach) !== false;
}

/** Distance alone ends no hold: one may have been taken from afar, by the GM's leave or before the map was used. */
export function hasWalkedApart(bout: Bout, a: Fighter, b: Fighter): boolean {
  return (a.walked?.round === bout.round || b.walked?.round === bout.round) && !isInReach(bout, a, b, TOUCHING);
}

/** Moves a token, at no cost in Move. */
export function moveAlong({ facts }: Bout, mover: Fighter, path: readonly Place[]): void {
  if (path.length === 0) return;
  mover.place = path.at(-1)!;
  if (facts) mover.trail = [...(mover.trail ?? []), ...path];
}

/** Short enough to list the places that are within it. Anyone else who is too far away heads for the foe's side. */
function isShort({ isShot, squares }: Reach): boolean {
  return !isShot && squares <= LONGEST_BLADE;
}

function walkedBy({ round }: Bout, { walked }: Fighter): number {
  return walked?.round === round ? walked.squares : 0;
}

/** A visible fighter who made for a hidden one would show where they are, so those come last. */
function foesFor<S extends RulesetTypes>(
  bout: Bout<S>,
  fighter: Fighter<S>,
  isAllowed: (foe: Fighter<S>) => boolean,
): Fighter<S>[] {
  const seen: Fighter<S>[] = [];
  const unseen: Fighter<S>[] = [];
  for (const foe of bout.fighters)
    if (foe.team !== fighter.team && isAllowed(foe)) (foe.hidden && !fighter.hidden ? unseen : seen).push(foe);
  return seen.length > 0 ? seen : unseen;
}

/** Of the foes in reach from a place, `first` or else the nearest. One who is off the map is always in reach. */
function nearestInReach<F extends Fighter>(
  map: BattleMap,
  from: Place,
  reach: Reach,
  foes: readonly F[],
  first?: F,
): F | undefined {
  if (first && (!first.place || map.reaches(from, first.place, reach))) return first;
  let nearest: F | undefined;
  let least = Infinity;
  for (const foe of foes) {
    const away = foe.place ? map.grid.apart(from, foe.place, false) : Number.MAX_VALUE;
    if (away >= least || (foe.place && !map.reaches(from, foe.place, reach))) continue;
    nearest = foe;
    least = away;
  }
  return nearest;
}

export class MapRules<S extends RulesetTypes = RulesetTypes> {
  readonly #settings: MapSettings<S>;

  constructor(settings: MapSettings<S>) {
    this.#settings = settings;
  }

  isHeld(fighter: Fighter<S>): boolean {
    return this.#settings.isHeld?.(fighter) === true;
  }

  /** Squares that the fighter may still walk in this round. */
  moveLeft(bout: Bout<S>, fighter: Fighter<S>): number {
    return this.isHeld(fighter) ? 0 : Math.max(0, this.#settings.moveOf(fighter) - walkedBy(bout, fighter));
  }

  /** Counts squares against this round's Move. Fewer than 0 gives some back. */
  spendMove(bout: Bout<S>, fighter: Fighter<S>, squares: number): void {
    fighter.walked = { round: bout.round, squares: Math.max(0, walkedBy(bout, fighter) + squares) };
  }

  /** The walk that a choice would begin with. Undefined if its target is too far for the Move that is left. */
  approach(bout: Bout<S>, fighter: Fighter<S>, choice: Choice): Walk | undefined {
    const map = mapUnder(bout);
    const goal = choice.target?.place;
    if (!map || !fighter.place || !goal || this.#settings.contests?.(choice)) return {};
    const route = this.#routeTo(bout, map, fighter, [goal], this.#settings.reachOf(fighter, choice));
    return route && this.#walkAlong(bout, fighter, route);
  }

  /** The walk of a fighter who heads for a foe and then holds. */
  towards(bout: Bout<S>, fighter: Fighter<S>, foe: Fighter<S>): Walk {
    return this.#walkTowards(bout, fighter, foe, this.#settings.reachOf(fighter));
  }

  /**
   * Whom an NPC goes for, of the foes that `isAllowed` accepts: one in reach, else the one beside the nearest free
   * place, else the one at the end of the shortest way. At each stage its assigned foe, or `known`, comes first.
   */
  chooseFoe(
    bout: Bout<S>,
    fighter: Fighter<S>,
    isAllowed: (foe: Fighter<S>) => boolean,
    known: string | null = fighter.assignedFoe,
  ): Fighter<S> | undefined {
    const map = mapUnder(bout);
    const { place } = fighter;
    if (!map || !place) return defaultTarget(bout, fighter, isAllowed);
    const reach = this.#settings.reachOf(fighter);
    const foes = foesFor(bout, fighter, isAllowed);
    const first = known === null ? undefined : foes.find(({ id }) => id === known);
    const inReach = foes.length > 1 ? nearestInReach(map, place, reach, foes, first) : foes[0];
    if (inReach || foes.length === 0) return inReach;
    if (first && this.#routeTo(bout, map, fighter, [first.place!], reach)) return first;
    const goals = foes.map((foe) => foe.place!);
    const route = this.#routeTo(bout, map, fighter, goals, reach);
    if (route) return nearestInReach(map, route.path.at(-1)!, reach, foes, first);
    return (
      this.#nearestOnFoot(map, fighter, first ? [first] : []) ?? this.#nearestOnFoot(map, fighter, foes) ?? foes[0]
    );
  }

  /**
   * Walks up to the target of a choice, or as near as the Move allows, and plays the free attacks on the way. False if
   * the attack cannot be made after that.
   */
  stepUp(bout: Bout<S>, table: Table, fighter: Fighter<S>, choice: Choice): boolean {
    const target = choice.target as Fighter<S> | undefined;
    if (!target) return true;
    const arrived = !(bout.map ?? bout.facts) || this.#walkUp(bout, table, fighter, target, choice);
    if (arrived && choice.option.aimed) showAttacker(fighter, target);
    return arrived;
  }

  #walkUp(bout: Bout<S>, table: Table, fighter: Fighter<S>, target: Fighter<S>, choice: Choice): boolean {
    const walk = factOf(bout, "walk", fighter, () => {
      const reach = this.#settings.reachOf(fighter, choice.option.aimed ? choice : undefined);
      return choice.anyReach ? {} : this.#walkTowards(bout, fighter, target, reach);
    });
    return this.#take(bout, table, fighter, walk) && this.#settings.isUp(target);
  }

  /** The same walk, for a ruleset whose own contest has won it. */
  closeOn(bout: Bout<S>, table: Table, fighter: Fighter<S>, foe: Fighter<S>, reach: Reach): boolean {
    const walk = factOf(bout, "closing", fighter, () => this.#walkTowards(bout, fighter, foe, reach));
    return this.#take(bout, table, fighter, walk);
  }

  #take(bout: Bout<S>, table: Table, fighter: Fighter<S>, walk: Walk): boolean {
    const { path = [], provokes = [], squares, short } = walk;
    const { isUp, freeAttacks } = this.#settings;
    if (squares) this.spendMove(bout, fighter, squares);
    let taken = 0;
    for (const [id, steps] of provokes) {
      const foe = fighterIn(bout, id);
      moveAlong(bout, fighter, path.slice(taken, (taken = steps)));
      if (foe) freeAttacks?.strike(bout, table, fighter, foe);
      if (!isUp(fighter) || bout.halted) return false;
    }
    moveAlong(bout, fighter, path.slice(taken));
    // It names no foe, so that a hidden fighter who only walks stays unnoticed.
    if (short) table.tell?.(note(say(squares ? "map.told.nears" : "map.told.stuck", { name: nameOf(fighter) })));
    return !short;
  }

  /** The route of a token that was dragged through these places, and the foes whom it offers a free attack. */
  dragged(bout: Bout<S>, mover: Fighter<S>, waypoints: readonly Place[]): Walk {
    if (!bout.map) return {};
    const route = routeThrough(BattleMap.of(bout.map.plan), waypoints);
    return this.#walkAlong(bout, { ...mover, place: waypoints[0]! }, route);
  }

  /** The walk of one Move to the free place with the lowest score. See `bestRoute`. */
  walkTo(bout: Bout<S>, fighter: Fighter<S>, scoreOf: (place: Place) => number): Route | undefined {
    const squares = this.moveLeft(bout, fighter);
    return bestRoute(mapUnder(bout)!, fighter.place!, squares, this.#crowdAround(bout, fighter, squares), scoreOf);
  }

  /**
   * The clear straight line that leads most nearly away from a foe: null if there is no room, and undefined off the
   * map. One who vaults may go any way, and over anyone.
   */
  retreat(
    bout: Bout<S>,
    mover: Fighter<S>,
    foe: Fighter<S>,
    squares: number,
    vaults = false,
  ): Retreat | null | undefined {
    if (!(bout.map ?? bout.facts)) return undefined;
    return factOf(bout, "retreat", mover, () => {
      const map = mapUnder(bout);
      if (!map || !mover.place || !foe.place) return undefined;
      const crowd = this.#crowdAround(bout, mover, squares);
      for (const { heading, isBack } of headingsAway(map, mover.place, foe.place)) {
        const path = (isBack || vaults) && straightLine(map, mover.place, heading, squares, crowd, vaults);
        if (path) return { heading, path };
      }
      return null;
    });
  }

  /** Goes after a foe who has retreated: along their heading, as far as is clear, and at no cost in Move. */
  follow(bout: Bout<S>, mover: Fighter<S>, foe: Fighter<S>, heading: number, squares: number): void {
    const path = factOf(bout, `following ${foe.id}`, mover, () => {
      const map = mapUnder(bout);
      if (!map || !mover.place) return [];
      const crowd = this.#crowdAround(bout, mover, squares);
      for (let length = squares; length > 0; length--) {
        const line = straightLine(map, mover.place, heading, length, crowd);
        if (line) return line;
      }
      return [];
    });
    moveAlong(bout, mover, path);
  }

  /** Nobody has a foe in reach, or can get any nearer to one. Only a door, a moved token or a newcomer changes that. */
  isStalled(bout: Bout<S>): boolean {
    if (!hasMapRules(bout)) return false;
    const isUp = (fighter: Fighter<S>): boolean => this.#settings.isUp(fighter);
    const standing = bout.fighters.filter(isUp);
    const isEngaged = (fighter: Fighter<S>): boolean => {
      const reach = this.#settings.reachOf(fighter);
      return standing.some((foe) => foe.team !== fighter.team && isInReach(bout, fighter, foe, reach));
    };
    if (standing.some(isEngaged)) return false;
    const nextRound = { ...bout, round: bout.round + 1 };
    return standing.every((fighter) => {
      const foe = this.chooseFoe(nextRound, fighter, isUp);
      return foe && !this.towards(nextRound, fighter, foe).path;
    });
  }

  #crowdAround(bout: Bout<S>, mover: Fighter<S>, squares: number): Crowd {
    const map = BattleMap.of(bout.map!.plan);
    const from = mover.place!;
    const isNear = (place: Place): boolean => map.apart(from, place) <= squares + 2 && isSameFloor(from, place);
    const foes: Place[] = [];
    const friends = bout.map!.bystanders.filter(isNear);
    const threats: Crowd["threats"][number][] = [];
    for (const other of bout.fighters) {
      const { place } = other;
      if (other === mover || !place || !this.#settings.isUp(other) || !isNear(place)) continue;
      // A path that avoided a hidden fighter would show where they are.
      if (other.hidden && !mover.hidden) continue;
      (other.team === mover.team ? friends : foes).push(place);
      if (this.#threatens(bout, other, mover)) threats.push({ place, reach: this.#settings.freeAttacks!.reach });
    }
    return { foes, friends, threats };
  }

  #threatens(bout: Bout<S>, foe: Fighter<S>, mover: Fighter<S>): boolean {
    return !foe.hidden && !mover.hidden && this.#settings.freeAttacks?.mayStrike(bout, foe, mover) === true;
  }

  #walkAlong(bout: Bout<S>, mover: Fighter<S>, { path, squares }: Route): Walk {
    const reach = this.#settings.freeAttacks?.reach;
    if (path.length === 0) return {};
    if (!reach) return { path, squares };
    const map = BattleMap.of(bout.map!.plan);
    const provokes: [string, number][] = [];
    for (const foe of bout.fighters) {
      const { place } = foe;
      if (!place || !this.#threatens(bout, foe, mover)) continue;
      const steps = path.findIndex(
        (to, index) =>
          map.reaches(index > 0 ? path[index - 1]! : mover.place!, place, reach) && !map.reaches(to, place, reach),
      );
      if (steps >= 0) provokes.push([foe.id, steps]);
    }
    return provokes.length > 0 ? { path, squares, provokes: provokes.sort((a, b) => a[1] - b[1]) } : { path, squares };
  }

  /** The shortest walk within the Move left that ends in reach of any of these places. */
  #routeTo(bout: Bout<S>, map: BattleMap, fighter: Fighter<S>, goals: Place[], reach: Reach): Route | undefined {
    const from = fighter.place!;
    const squares = this.moveLeft(bout, fighter);
    if (goals.some((goal) => map.reaches(from, goal, reach))) return STAY;
    const near = goals.filter((goal) => map.apart(from, goal) <= Math.ceil(squares) + reach.squares);
    const isThere = (place: Place): boolean => near.some((goal) => map.reaches(place, goal, reach));
    if (near.length === 0) return undefined;
    if (!isShort(reach)) return this.walkTo(bout, fighter, (place) => (isThere(place) ? 0 : Infinity));
    return routeIntoReach(map, from, squares, this.#crowdAround(bout, fighter, squares), near, reach);
  }

  #walkTowards(bout: Bout<S>, fighter: Fighter<S>, { place: goal }: Fighter<S>, reach: Reach): Walk {
    const map = mapUnder(bout);
    if (!map || !fighter.place || !goal) return {};
    const route = this.#routeTo(bout, map, fighter, [goal], reach);
    if (route) return this.#walkAlong(bout, fighter, route);
    const distances = this.#distancesTo(map, fighter.place, goal, reach);
    const isNextInLine = map.grid.apart(fighter.place, goal, reach.corners) === reach.squares + 1;
    if (isNextInLine && distances.from(map.positionOf(fighter.place).cell) === SPACE) return { short: true };
    const squares = this.moveLeft(bout, fighter);
    const crowd = this.#crowdAround(bout, fighter, squares);
    // Of places that are as many steps from the foe, those closest in line come first.
    const scoreOf = (place: Place, cell: number): number =>
      1 + distances.from(cell) + map.grid.apart(place, goal, false) / SPACE;
    const nearer = bestRoute(map, fighter.place, squares, crowd, scoreOf);
    return { ...this.#walkAlong(bout, fighter, nearer ?? STAY), short: true };
  }

  #distancesTo(map: BattleMap, from: Place, goal: Place, reach: Reach): Distances {
    return map.positionOf(from).footprint.distancesTo(goal, isShort(reach) ? reach : TOUCHING);
  }

  /** The foe at the end of the shortest way round the walls. Undefined if there is no way to any. */
  #nearestOnFoot(map: BattleMap, fighter: Fighter<S>, foes: readonly Fighter<S>[]): Fighter<S> | undefined {
    const from = fighter.place!;
    const reach = this.#settings.reachOf(fighter);
    const { cell } = map.positionOf(from);
    const byAir = foes.map((foe) => ({ foe, apart: map.apart(from, foe.place!) })).sort((a, b) => a.apart - b.apart);
    let nearest: Fighter<S> | undefined;
    let least = Infinity;
    for (const { foe, apart } of byAir) {
      // No way is shorter than the straight line.
      if ((apart - (reach.isShot ? 1 : reach.squares)) * SPACE >= least) break;
      const cost = this.#distancesTo(map, from, foe.place!, reach).from(cell);
      if (cost < least) [nearest, least] = [foe, cost];
    }
    return nearest;
  }
}
