/**
 * The house rules of the map, the same for every ruleset. A ruleset makes one `MapRules` from its own reach and Move.
 * Its policies pick a foe with `chooseFoe`, and its step calls `stepUp` between the choice of an attack and its dice. Off
 * the map, each of these does what a fight without tokens needs, at almost no cost.
 */
import { type Bout, defaultTarget, type Fighter, fighterIn, type RulesetTypes, showAttacker } from "../bout.ts";
import { note } from "../events.ts";
import type { Choice, Table } from "../table.ts";
import { nameOf, say } from "../text.ts";
import { chooseFoeOnMap } from "./choose-foe.ts";
import { factOf, type Walk } from "./facts.ts";
import { isInReach, moveAlong } from "./on-map.ts";
import type { Place } from "./place.ts";
import { hasMapRules } from "./plan.ts";
import { type Reach, TOUCHING } from "./reach.ts";
import { pursuitOf, type Retreat, retreatFrom } from "./retreats.ts";
import { walkedBy, WalkPlanner } from "./walk-planner.ts";

/** Squares: enough to get inside the longest lunge. */
const STEP_IN = 3;

export class MapRules<S extends RulesetTypes = RulesetTypes> extends WalkPlanner<S> {
  /** Counts squares against this round's Move. Fewer than 0 gives some back. */
  spendMove(bout: Bout<S>, fighter: Fighter<S>, squares: number): void {
    fighter.walked = { round: bout.round, squares: Math.max(0, walkedBy(bout, fighter) + squares) };
  }

  /** Whom an NPC goes for, of the foes that `isAllowed` accepts. Its assigned foe, or `known`, comes first. */
  chooseFoe(
    bout: Bout<S>,
    fighter: Fighter<S>,
    isAllowed: (foe: Fighter<S>) => boolean,
    known: string | null = fighter.assignedFoe,
  ): Fighter<S> | undefined {
    return fighter.place && hasMapRules(bout)
      ? chooseFoeOnMap(this, bout, fighter, isAllowed, known)
      : defaultTarget(bout, fighter, isAllowed);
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

  /** The same walk, for a ruleset whose own contest has won it. */
  closeOn(bout: Bout<S>, table: Table, fighter: Fighter<S>, foe: Fighter<S>, reach: Reach): boolean {
    const walk = factOf(bout, "closing", fighter, () => this.towards(bout, fighter, foe, reach));
    return this.#take(bout, table, fighter, walk);
  }

  /** See `retreatFrom`. A step in which either may have moved since it last asked gives another `moment`. */
  retreat(
    bout: Bout<S>,
    mover: Fighter<S>,
    foe: Fighter<S>,
    squares: number,
    how?: { readonly vaults?: boolean; readonly moment?: number },
  ): Retreat | null | undefined {
    if (!(bout.map ?? bout.facts)) return undefined;
    const { vaults, moment } = how ?? {};
    return factOf(bout, moment ? `retreat ${moment}` : "retreat", mover, () =>
      retreatFrom(this, bout, mover, foe.place, squares, vaults),
    );
  }

  /** Goes after a foe who has given ground along a heading, at no cost in Move. */
  follow(bout: Bout<S>, mover: Fighter<S>, foe: Fighter<S>, heading: number, squares: number, reach = TOUCHING): void {
    const ask = (): readonly Place[] => pursuitOf(this, bout, mover, foe, { heading, squares, reach });
    moveAlong(bout, mover, factOf(bout, `following ${foe.id}`, mover, ask));
  }

  /** Closes to touching in the middle of an exchange, if there is a way, and at no cost in Move. */
  stepIn(bout: Bout<S>, moment: number, mover: Fighter<S>, { place: goal }: Fighter<S>): void {
    const ask = (): readonly Place[] =>
      (hasMapRules(bout) && mover.place && goal && this.routeTo(bout, mover, [goal], TOUCHING, STEP_IN)?.path) || [];
    moveAlong(bout, mover, factOf(bout, `stepping in ${moment}`, mover, ask));
  }

  /** Nobody has a foe in reach, or can get any nearer to one. Only a door, a moved token or a newcomer changes that. */
  isStalled(bout: Bout<S>): boolean {
    if (!hasMapRules(bout)) return false;
    const isUp = (fighter: Fighter<S>): boolean => this.settings.isUp(fighter);
    const standing = bout.fighters.filter(isUp);
    const isEngaged = (fighter: Fighter<S>): boolean => {
      const reach = this.settings.reachOf(fighter);
      return standing.some((foe) => foe.team !== fighter.team && isInReach(bout, fighter, foe, reach));
    };
    if (standing.some(isEngaged)) return false;
    const nextRound = { ...bout, round: bout.round + 1 };
    return standing.every((fighter) => {
      const foe = this.chooseFoe(nextRound, fighter, isUp);
      return foe && !this.towards(nextRound, fighter, foe).path;
    });
  }

  #walkUp(bout: Bout<S>, table: Table, fighter: Fighter<S>, target: Fighter<S>, choice: Choice): boolean {
    const walk = factOf(bout, "walk", fighter, () => {
      const reach = this.settings.reachOf(fighter, choice.option.aimed ? choice : undefined);
      return choice.anyReach ? {} : this.towards(bout, fighter, target, reach, this.moveLeft(bout, fighter, choice));
    });
    return this.#take(bout, table, fighter, walk) && this.settings.isUp(target);
  }

  #take(bout: Bout<S>, table: Table, fighter: Fighter<S>, walk: Walk): boolean {
    const { path = [], provokes = [], squares, short } = walk;
    const { isUp, freeAttacks } = this.settings;
    if (squares) this.spendMove(bout, fighter, squares);
    let taken = 0;
    for (const [id, steps] of provokes) {
      const foe = fighterIn(bout, id);
      moveAlong(bout, fighter, path.slice(taken, (taken = steps)));
      if (foe) freeAttacks?.strike(bout, table, fighter, foe);
      if (!isUp(fighter)) return false;
      if (!bout.halted) continue;
      // The walker may have been passing through a friend.
      moveAlong(
        bout,
        fighter,
        factOf(bout, "stepping off", fighter, () => this.wayOff(bout, fighter)),
      );
      return false;
    }
    moveAlong(bout, fighter, path.slice(taken));
    // It names no foe, so that a hidden fighter who only walks stays unnoticed.
    if (short) table.tell?.(note(say(squares ? "map.told.nears" : "map.told.stuck", { name: nameOf(fighter) })));
    return !short;
  }
}
