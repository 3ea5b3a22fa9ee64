import type { Bout, Fighter, RulesetTypes } from "../bout.ts";
import type { Choice, Table } from "../table.ts";
import type { Text } from "../text.ts";
import type { Place } from "./place.ts";
import type { Reach } from "./reach.ts";

/** Squares a round, where a ruleset has no figure of its own. */
export const USUAL_MOVE = 5;

/** What a ruleset tells the map. */
export interface MapSettings<S extends RulesetTypes> {
  isUp(fighter: Fighter<S>): boolean;
  /** Squares a round, or those that may be walked before this choice. */
  moveOf(fighter: Fighter<S>, choice?: Choice): number;
  /** Someone has hold of this fighter, who cannot walk at all. */
  isHeld?(fighter: Fighter<S>): boolean;
  /** The reach of an aimed choice, or with none, of the fighter's usual attack. */
  reachOf(fighter: Fighter<S>, choice?: Choice): Reach;
  /** The ruleset closes the distance for this choice by its own contest, so no foe is too far for it. */
  contests?(choice: Choice): boolean;
  /** Why a player may not drag a token from one place to the other. It is put back. */
  dragRefusal?(bout: Bout<S>, mover: Fighter<S>, from: Place, to: Place): Text | undefined;
  readonly freeAttacks?: {
    readonly reach: Reach;
    mayStrike(bout: Bout<S>, foe: Fighter<S>, mover: Fighter<S>): boolean;
    /** The mover is about to step out of reach. It must not end the round. */
    strike(bout: Bout<S>, table: Table, mover: Fighter<S>, foe: Fighter<S>): void;
  };
}
