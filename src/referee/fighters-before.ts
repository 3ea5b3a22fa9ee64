import type { Carry } from "../core/actor-stats.ts";
import type { Fighter } from "../core/bout.ts";
import type { Effect } from "../core/effects.ts";
import type { Values } from "../core/fields.ts";
import type { MapFacts } from "../core/map/facts.ts";
import type { Reply } from "../core/resume.ts";
import type { Rulings } from "../core/rulings.ts";
import type { Log } from "./card.ts";
import type { Fight } from "./fight.ts";
import type { Provocation } from "./ledger.ts";

/** What can be changed by hand between exchanges, as it stood before one. A bout script needs it to follow the fight. */
export interface FighterBefore {
  readonly team: string;
  readonly pools: Readonly<Record<string, number>>;
  /** By item id, what was not stowed. */
  readonly inUse: Readonly<Record<string, Carry>>;
  /** Only the fields that a GM can set. */
  readonly state?: Values;
  readonly assignedFoe?: string;
  readonly withdrawn?: true;
  readonly effects?: readonly Effect[];
}

export interface ExchangeLog extends Log {
  /** By fighter id. */
  readonly before?: Readonly<Record<string, FighterBefore>>;
  readonly map?: MapFacts;
  readonly provocation?: Provocation;
  readonly rulings?: Rulings;
  readonly featureDice?: readonly Reply[];
}

function fighterBefore({ snapshots, loadedRuleset }: Fight, fighter: Fighter): FighterBefore {
  const { weapon, armor } = snapshots.get(fighter.id)!.stats;
  const inUse = [...weapon, ...armor].filter(({ carry }) => carry !== "stowed");
  const fields = loadedRuleset.ruleset.fields.state;
  const state = Object.entries(fighter.state).filter(
    ([name, value]) => name in fields && value !== fields[name]!.initial,
  );
  return {
    team: fighter.team,
    pools: fighter.pools,
    inUse: Object.fromEntries(inUse.map(({ id, carry }) => [id, carry])),
    state: state.length > 0 ? Object.fromEntries(state) : undefined,
    assignedFoe: fighter.assignedFoe ?? undefined,
    withdrawn: fighter.withdrawn || undefined,
    effects: fighter.effects?.length ? fighter.effects : undefined,
  };
}

/** In a larger fight, the first exchange is logged like any other. */
const SMALL_FIGHT = 8;

/** Everyone as the fight begins. After that only those concerned, so that a click costs no more in a crowd. */
export function fightersBefore(fight: Fight, replies: readonly Reply[]): Record<string, FighterBefore> {
  const involved = new Set(replies.flatMap((reply) => [reply.fighter, "answer" in reply && reply.answer.target]));
  const { stage, board } = fight.ledger;
  const everyone = stage === "setup" || (board.exchanges === 0 && board.order.length <= SMALL_FIGHT);
  const isConcerned = (fighter: Fighter): boolean =>
    everyone ||
    involved.has(fighter.id) ||
    // The rules would otherwise go on giving them turns.
    (fighter.withdrawn && !fight.loadedRuleset.rules.isDown(fighter));
  return Object.fromEntries(
    fight.start.fighters.filter(isConcerned).map((fighter) => [fighter.id, fighterBefore(fight, fighter)]),
  );
}
