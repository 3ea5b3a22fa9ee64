import type { Bout, Fighter, RulesetTypes } from "../bout.ts";
import type { Choice } from "../table.ts";
import { BattleMap } from "./battle-map.ts";
import type { Distances } from "./distances.ts";
import type { Walk } from "./facts.ts";
import { SPACE } from "./grid.ts";
import { mapUnder } from "./on-map.ts";
import { isSameFloor, type Place } from "./place.ts";
import { OVERLAPPING, type Reach, TOUCHING } from "./reach.ts";
import { bestRoute, routeIntoReach, routeThrough, STAY } from "./routes.ts";
import type { Crowd, Route } from "./search.ts";
import type { MapSettings } from "./settings.ts";

const LONGEST_BLADE = 4;
/** Squares: enough to get out of a knot of friends. */
const STEP_OFF = 5;

/** Short enough to list the places that are within it. Anyone else who is too far away heads for the foe's side. */
function isShort({ isShot, squares }: Reach): boolean {
  return !isShot && squares <= LONGEST_BLADE;
}

export function walkedBy({ round }: Bout, { walked }: Fighter): number {
  return walked?.round === round ? walked.squares : 0;
}

export function distancesTo(map: BattleMap, from: Place, goal: Place, reach: Reach): Distances {
  return map.positionOf(from).footprint.distancesTo(goal, isShort(reach) ? reach : TOUCHING);
}

/** Works out where fighters could walk, and changes nothing. */
export class WalkPlanner<S extends RulesetTypes = RulesetTypes> {
  readonly settings: MapSettings<S>;

  constructor(settings: MapSettings<S>) {
    this.settings = settings;
  }

  isHeld(fighter: Fighter<S>): boolean {
    return this.settings.isHeld?.(fighter) === true;
  }

  /**
   * Squares that the fighter may still walk in this round. Alternating diagonals are spent at 1.5 each, which the ruler
   * rounds down if the first counts for 1, so there is then half a square to spare.
   */
  moveLeft(bout: Bout<S>, fighter: Fighter<S>, choice?: Choice): number {
    if (this.isHeld(fighter)) return 0;
    const spare = bout.map?.plan.firstDiagonal === 1 ? 0.5 : 0;
    return Math.max(0, this.settings.moveOf(fighter, choice) + spare - walkedBy(bout, fighter));
  }

  /** The walk that a choice would begin with. Undefined if its target is too far for the Move that is left. */
  approach(bout: Bout<S>, fighter: Fighter<S>, choice: Choice): Walk | undefined {
    const goal = choice.target?.place;
    if (!mapUnder(bout) || !fighter.place || !goal || this.settings.contests?.(choice)) return {};
    const reach = this.settings.reachOf(fighter, choice);
    const route = this.routeTo(bout, fighter, [goal], reach, this.moveLeft(bout, fighter, choice));
    return route && this.#walkAlong(bout, fighter, route);
  }

  /** The fighter, or a copy, where the Move left would bring them within reach of a foe. Undefined if it would not. */
  arrivedAt(bout: Bout<S>, fighter: Fighter<S>, foe: Fighter<S>): Fighter<S> | undefined {
    if (!fighter.place || !foe.place || !mapUnder(bout)) return fighter;
    const route = this.routeTo(bout, fighter, [foe.place], this.settings.reachOf(fighter));
    return route === STAY ? fighter : route && { ...fighter, place: route.path.at(-1)! };
  }

  /** The walk of a fighter who heads for a foe: into reach, or else as near as they can get. */
  towards(
    bout: Bout<S>,
    fighter: Fighter<S>,
    { place: goal }: Fighter<S>,
    reach = this.settings.reachOf(fighter),
    squares = this.moveLeft(bout, fighter),
  ): Walk {
    const map = mapUnder(bout);
    const from = fighter.place;
    if (!map || !from || !goal) return {};
    const route = this.routeTo(bout, fighter, [goal], reach, squares);
    if (route) return this.#walkAlong(bout, fighter, route);
    const distances = distancesTo(map, from, goal, reach);
    const { cell: start } = map.positionOf(from);
    const isNextInLine = map.grid.apart(from, goal, reach.corners) === reach.squares + 1;
    if (isNextInLine && !reach.isShot && distances.from(start) === SPACE) return { short: true };
    // A shooter may come into range of someone to whom there is no way, as across a moat.
    const byAir = reach.isShot && from.level === goal.level && distances.from(start) === Infinity;
    // Of places that are as many steps from the foe, those closest in line come first.
    const scoreOf = (place: Place, cell: number): number =>
      1 + (byAir ? 0 : distances.from(cell)) + map.grid.apart(place, goal, false) / SPACE;
    return { ...this.#walkAlong(bout, fighter, this.walkTo(bout, fighter, scoreOf, squares) ?? STAY), short: true };
  }

  /**
   * Whether a walk of so many squares could bring a foe within reach, if nobody stood in the way. It is cheap enough
   * for a policy to ask of every fighter. For a shot with no clear line it errs towards yes.
   */
  canGetAt(bout: Bout<S>, fighter: Fighter<S>, { place: goal }: Fighter<S>, squares?: number, reach?: Reach): boolean {
    const map = mapUnder(bout);
    const from = fighter.place;
    if (!map || !from || !goal) return true;
    squares ??= this.moveLeft(bout, fighter);
    reach ??= this.settings.reachOf(fighter);
    if (map.apart(from, goal) > Math.ceil(squares) + reach.squares) return false;
    if (map.reaches(from, goal, reach)) return true;
    const limit = (squares + (isShort(reach) ? 0 : reach.squares)) * SPACE;
    const cost = distancesTo(map, from, goal, reach).from(map.positionOf(from).cell, limit);
    return cost <= limit && cost < Infinity;
  }

  /** The route of a token that was dragged through these places, and the foes whom it offers a free attack. */
  dragged(bout: Bout<S>, mover: Fighter<S>, waypoints: readonly Place[]): Walk {
    if (!bout.map) return {};
    const route = routeThrough(BattleMap.of(bout.map.plan), waypoints);
    return this.#walkAlong(bout, { ...mover, place: waypoints[0]! }, route);
  }

  /** The walk to the free place with the lowest score. See `bestRoute`. */
  walkTo(
    bout: Bout<S>,
    fighter: Fighter<S>,
    scoreOf: (place: Place, cell: number) => number,
    squares = this.moveLeft(bout, fighter),
  ): Route | undefined {
    return bestRoute(mapUnder(bout)!, fighter.place!, squares, this.crowdAround(bout, fighter, squares), scoreOf);
  }

  /** The path to the nearest free place, for a fighter who has stopped on a friend. Empty for anyone else. */
  wayOff(bout: Bout<S>, fighter: Fighter<S>): readonly Place[] {
    const map = mapUnder(bout);
    const from = fighter.place;
    if (!map || !from) return [];
    if (!this.crowdAround(bout, fighter, 0).friends.some((place) => map.reaches(from, place, OVERLAPPING))) return [];
    return this.walkTo(bout, fighter, (place) => (place === from ? Infinity : 0), STEP_OFF)?.path ?? [];
  }

  /** The shortest walk that ends in reach of any of these places. */
  routeTo(
    bout: Bout<S>,
    fighter: Fighter<S>,
    goals: readonly Place[],
    reach: Reach,
    squares = this.moveLeft(bout, fighter),
  ): Route | undefined {
    const map = mapUnder(bout)!;
    const from = fighter.place!;
    if (goals.some((goal) => map.reaches(from, goal, reach))) return STAY;
    const near = goals.filter((goal) => map.apart(from, goal) <= Math.ceil(squares) + reach.squares);
    const isThere = (place: Place): boolean => near.some((goal) => map.reaches(place, goal, reach));
    if (near.length === 0) return undefined;
    if (!isShort(reach)) return this.walkTo(bout, fighter, (place) => (isThere(place) ? 0 : Infinity), squares);
    return routeIntoReach(map, from, squares, this.crowdAround(bout, fighter, squares), near, reach);
  }

  /** Those who matter to a walk of so many squares. */
  crowdAround(bout: Bout<S>, mover: Fighter<S>, squares: number): Crowd {
    const map = BattleMap.of(bout.map!.plan);
    const from = mover.place!;
    const isNear = (place: Place): boolean => map.apart(from, place) <= squares + 2 && isSameFloor(from, place);
    const foes: Place[] = [];
    const friends = bout.map!.bystanders.filter(isNear);
    const threats: Crowd["threats"][number][] = [];
    for (const other of bout.fighters) {
      const { place } = other;
      if (other === mover || !place || !this.settings.isUp(other) || !isNear(place)) continue;
      // A path that avoided a hidden fighter would show where they are.
      if (other.hidden && !mover.hidden) continue;
      (other.team === mover.team ? friends : foes).push(place);
      if (this.#threatens(bout, other, mover)) threats.push({ place, reach: this.settings.freeAttacks!.reach });
    }
    return { foes, friends, threats };
  }

  #threatens(bout: Bout<S>, foe: Fighter<S>, mover: Fighter<S>): boolean {
    return !foe.hidden && !mover.hidden && this.settings.freeAttacks?.mayStrike(bout, foe, mover) === true;
  }

  #walkAlong(bout: Bout<S>, mover: Fighter<S>, { path, squares }: Route): Walk {
    if (path.length === 0) return {};
    const map = BattleMap.of(bout.map!.plan);
    const round = map.plan.firstDiagonal === 1 ? Math.floor : Math.ceil;
    const walked = walkedBy(bout, mover);
    const walk: Walk = map.plan.firstDiagonal
      ? { path, squares, counted: round(walked + squares) - round(walked) }
      : { path, squares };
    const reach = this.settings.freeAttacks?.reach;
    if (!reach) return walk;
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
    return provokes.length > 0 ? { ...walk, provokes: provokes.sort((a, b) => a[1] - b[1]) } : walk;
  }
}
