import type { Bout, Fighter, RulesetTypes } from "./bout.ts";
import type { ActorStats, StatsFields } from "./actor-stats.ts";
import { bonusOf } from "./effects.ts";
import type { CheckRules } from "./checks.ts";
import { type Fields, readValues, type Values } from "./fields.ts";
import { keptDeriver } from "./fighter-effects.ts";
import type { MapRules } from "./map/map-rules.ts";
import type { Rating } from "./rating.ts";
import type { Choice, Option, Table } from "./table.ts";
import type { Text } from "./text.ts";

export interface RulesetFields extends StatsFields {
  /** For the whole world. */
  readonly settings: Fields;
  /** For one fight. */
  readonly scene: Fields;
  /** The parts of a fighter's state that a GM may set from the tracker. */
  readonly state: Fields;
}

/** A number that an actor spends and regains. Its name must differ from every fencer field's. */
export interface Pool<F extends RulesetFields = RulesetFields> {
  readonly min: number;
  max(stats: ActorStats<F>, settings: Values<F["settings"]>): number;
  /** It counts up from 0, like wounds. */
  readonly startsEmpty?: boolean;
  /** Effects on most hit points change its size. */
  readonly hitPoints?: boolean;
  /** Shown on the tracker. */
  readonly tracked?: boolean;
  /** It comes back by itself when a combat ends. */
  readonly recovers?: boolean;
  /** It goes back to 0 when this other pool is set above 0, as a faint ends with healing. */
  readonly clearedBy?: string;
  /** With blunted blades, what it loses is imaginary. */
  readonly blunts?: boolean;
  /** An earlier version kept this on the actor. What an actor still has of it is moved to this field of an item. */
  movedTo?(stats: ActorStats<F>): { readonly item: string; readonly field: string } | undefined;
}

/** The small part of a ruleset that loads at start-up: what its documents hold. */
export interface Ruleset<F extends RulesetFields = RulesetFields> {
  readonly id: string;
  readonly fields: F;
  /** The first is the token's bar. */
  readonly pools: Readonly<Record<string, Pool<F>>>;
  /** Where the rules deal with blunted blades themselves, the scene's values that say so. */
  readonly bluntedScene?: Partial<Values<F["scene"]>>;
  /** By the name of a hook for modules, a tally that one fighter gains as another loses it. */
  readonly hooks?: Readonly<Record<string, string>>;
  /** The icon for each condition, by its name at game-icons.net. */
  readonly conditions: Readonly<Record<string, string>>;
  /** Identifiers of two packed fencers who make a fair duel. */
  readonly samples: readonly [string, string];
  /** The rules themselves load when a sheet or a fight first needs them. */
  load(): Promise<Rules>;
}

export const POLICIES = ["plain", "cautious", "reckless", "master"] as const;
export type PolicyName = (typeof POLICIES)[number];

/** Answers for a fighter. `random` gives numbers from 0 up to 1. It must not change the bout. */
export interface Policy<S extends RulesetTypes = RulesetTypes> {
  answer(question: S["question"], bout: Bout<S>, random: () => number): Choice;
}

export interface Figure {
  readonly label: Text;
  readonly rating?: Rating;
}

export interface Row {
  readonly state: "ready" | "held" | "acted" | "down";
  /** Such as the current guard. Ratings are hidden from those who may not know them. */
  readonly figures: readonly Figure[];
}

export interface MoveGroup {
  readonly label: Text;
  readonly options: readonly Option[];
  /** These mean nothing on their own, so they are hidden outside a fight and never practised. */
  readonly inFightOnly?: boolean;
}

export interface SheetView {
  /** Derived statistics. */
  readonly figures: readonly Figure[];
  /** What is really in each hand, where a fight can change that. */
  readonly hands?: { readonly main: Text; readonly off: Text };
  /** A move whose id is among the options of the fighter's open question answers it. */
  readonly groups: readonly MoveGroup[];
}

export interface Rules<S extends RulesetTypes = RulesetTypes> {
  /** Works out all that the sheet decides. */
  profile(stats: ActorStats, settings: S["settings"]): S["profile"];
  initialState(profile: S["profile"]): S["state"];
  initialShared(): S["shared"];
  /** Sets the board before round 1. It may roll, but not ask. */
  open(bout: Bout<S>, table: Table): void;
  /** Moves a latecomer, who has been put last, to their place. It may roll, but not ask. */
  join(bout: Bout<S>, fighter: Fighter<S>, table: Table): void;
  /** Plays one card's worth: a phase, or a round where all choose at once. It leaves the bout settled. */
  step(bout: Bout<S>, table: Table): void;
  /** Makes the bout playable after any change from outside: frees anyone held by someone absent, and ends a finished round. */
  settle(bout: Bout<S>): void;
  /** Whose phase comes now; undefined where all act at once. */
  next(bout: Bout<S>): Fighter<S> | undefined;
  isDown(fighter: Fighter<S>): boolean;
  /** Only for rules that have no condition called `dead`. */
  isDead?(fighter: Fighter<S>): boolean;
  /** Harm that no blow dealt, such as poison's. Armour does not stop it. It may roll, but not ask. */
  hurt(fighter: Fighter<S>, damage: number, table: Table): void;
  /** The reverse of `hurt`. It never raises the dead. */
  heal(fighter: Fighter<S>, amount: number): void;
  readonly checks: CheckRules<S>;
  /** What the fighter's own statistics add to a save against poison. */
  poisonBonus?(fighter: Fighter<S>): number;
  /** Only the terms of a duel set this: the winning team, where that is not simply the one left standing. */
  victor?(bout: Bout<S>): string | undefined;
  /** Reach and walking. A ruleset without it plays as if there were no tokens. */
  readonly map?: MapRules<S>;
  /** A step between phases, in which `foe` may strike at someone who is leaving. */
  provoke?(bout: Bout<S>, table: Table, mover: Fighter<S>, foe: Fighter<S>): void;
  conditions(fighter: Fighter<S>): readonly string[];
  /** The GM imposes a condition by hand. `foe` is who holds or faces them, for one that takes two. It may come to nothing. */
  impose(fighter: Fighter<S>, condition: string, foe: Fighter<S> | undefined): void;
  /** The GM lifts a condition by hand. */
  lift(bout: Bout<S>, fighter: Fighter<S>, condition: string): void;
  row(bout: Bout<S>, fighter: Fighter<S>): Row;
  /** Outside a fight, the bout holds this fighter alone. */
  sheet(bout: Bout<S>, fighter: Fighter<S>): SheetView;
  /**
   * Does a legal option of the sheet on its own: a lone roll, a meal, a week's rest. It may roll, but not ask.
   * A roll for a level or the like returns the statistics to write to the fencer.
   */
  practise(bout: Bout<S>, fighter: Fighter<S>, choice: Choice, table: Table): Values | void;
  readonly policies: { readonly plain: Policy<S> } & Readonly<Partial<Record<PolicyName, Policy<S>>>>;
}

export function isDead(rules: Rules, fighter: Fighter): boolean {
  return rules.isDead?.(fighter) ?? rules.conditions(fighter).includes("dead");
}

export function isStanding(rules: Pick<Rules, "isDown">, fighter: Fighter): boolean {
  return !fighter.withdrawn && !rules.isDown(fighter);
}

export interface StandingChecks<F> {
  /** Neither down nor withdrawn. */
  readonly isUp: (fighter: F) => boolean;
  /** Whether `other` is on another team, and up. */
  readonly isFoe: (fighter: F, other: F) => boolean;
}

/** The checks that follow from one ruleset's meaning of "down". */
export function standingChecks<F extends Fighter>(isDown: (fighter: F) => boolean): StandingChecks<F> {
  const isUp = (fighter: F): boolean => !fighter.withdrawn && !isDown(fighter);
  return { isUp, isFoe: (fighter, other) => other.team !== fighter.team && isUp(other) };
}

export function isOver(rules: Pick<Rules, "isDown">, bout: Bout): boolean {
  if (bout.halted) return true;
  let team: string | undefined;
  for (const fighter of bout.fighters) {
    if (fighter.team === team || !isStanding(rules, fighter)) continue;
    if (team !== undefined) return false;
    team = fighter.team;
  }
  return true;
}

/** The team that has won, if one has. */
export function victorOf(rules: Pick<Rules, "isDown" | "victor">, bout: Bout): string | undefined {
  if (rules.victor) return rules.victor(bout);
  if (bout.halted || !isOver(rules, bout)) return undefined;
  return bout.fighters.find((fighter) => isStanding(rules, fighter))?.team;
}

/** A ruleset with its rules loaded, and the world's settings for it. */
export interface LoadedRuleset {
  readonly ruleset: Ruleset;
  readonly rules: Rules;
  readonly settings: Values;
}

export async function loadRuleset(ruleset: Ruleset, settings: unknown = {}): Promise<LoadedRuleset> {
  return { ruleset, rules: await ruleset.load(), settings: readValues(ruleset.fields.settings, settings) };
}

/** A pool's maximum. No effect takes the last hit point. */
export function sizeOf(pool: Pool, stats: ActorStats, settings: Values): number {
  const bonus = pool.hitPoints ? bonusOf(stats, "hitPoints") : 0;
  const own = pool.max(stats, settings);
  return bonus ? Math.max(1, own + bonus) : own;
}

export function limitsOf({ ruleset, settings }: Omit<LoadedRuleset, "rules">, stats: ActorStats): Fighter["limits"] {
  return Object.fromEntries(Object.entries(ruleset.pools).map(([name, pool]) => [name, sizeOf(pool, stats, settings)]));
}

/** Sets the pools that `which` accepts as a fresh fighter has them. */
export function restorePools(
  { pools }: Ruleset,
  fighter: Fighter,
  which: (name: string, pool: Pool) => boolean | undefined = () => true,
): void {
  for (const [name, pool] of Object.entries(pools))
    if (which(name, pool)) fighter.pools[name] = pool.startsEmpty ? 0 : fighter.limits[name]!;
}

/** A fresh fighter, unhurt and with no conditions. */
export function createFighter(
  { ruleset, rules, settings }: LoadedRuleset,
  id: string,
  team: string,
  stats: ActorStats,
): Fighter {
  const { effects } = stats;
  const { profile, limits } = keptDeriver((inForce) => {
    const affected = effects || inForce.length > 0 ? { ...stats, effects: inForce } : stats;
    return { profile: rules.profile(affected, settings), limits: limitsOf({ ruleset, settings }, affected) };
  })(effects ?? []);
  const pools: Record<string, number> = {};
  for (const [name, pool] of Object.entries(ruleset.pools)) pools[name] = pool.startsEmpty ? 0 : limits[name]!;
  const state = rules.initialState(profile);
  return {
    id,
    team,
    profile,
    pools,
    limits,
    state,
    effects,
    score: null,
    withdrawn: false,
    assignedFoe: null,
    place: null,
  };
}

/** A bout in round 1 that has not been opened yet. */
export function createBout(
  { ruleset, rules, settings }: LoadedRuleset,
  fighters: Fighter[],
  scene: unknown = {},
): Bout {
  return {
    round: 1,
    fighters,
    shared: rules.initialShared(),
    settings,
    scene: readValues(ruleset.fields.scene, scene),
    halted: false,
  };
}
