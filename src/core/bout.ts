import type { Effect } from "./effects.ts";
import type { Values } from "./fields.ts";
import type { GearChange } from "./gear-changes.ts";
import type { Goal } from "./goal.ts";
import type { MapFacts } from "./map/facts.ts";
import type { FightMap } from "./map/plan.ts";
import type { Place } from "./map/place.ts";
import type { Question } from "./table.ts";

/** The types that one ruleset fills in. */
export interface RulesetTypes {
  readonly profile: unknown;
  readonly state: object;
  readonly shared: object;
  readonly pool: string;
  readonly settings: Values;
  readonly scene: Values;
  readonly question: Question;
}

/** Wins initiative ties. */
export const PLAYERS = "players";
export const FOES = "foes";

export interface Fighter<S extends RulesetTypes = RulesetTypes> {
  readonly id: string;
  team: string;
  /** What the rules worked out from the sheet. It is never stored, and is replaced only along with `effects`. */
  readonly profile: S["profile"];
  /** What the actor owns, such as hit points. A change reaches the actor as a difference. */
  readonly pools: Record<S["pool"], number>;
  readonly limits: Readonly<Record<S["pool"], number>>;
  /** What the fight owns. Plain JSON, copied one level deep: replace a list, never change it in place. */
  readonly state: S["state"];
  /** Changes to items that the profile may not have yet. Use `changeGear` and `gearValue`. */
  gear?: readonly GearChange[];
  /** Those in force, which the profile and the limits include. Change them with `fighter-effects.ts`. */
  readonly effects?: readonly Effect[];
  /** The initiative shown on the board, if the ruleset has any. */
  score: number | null;
  /** Surrendered, or marked defeated by the GM. */
  withdrawn: boolean;
  /** The foe that the GM has assigned to this fighter. */
  assignedFoe: string | null;
  /** Null without a token on the fight's map. Replacing it moves the token. */
  place: Place | null;
  /** The places that it has passed in this step, for the token to follow. */
  trail?: readonly Place[];
  /** The Move that it has spent, which counts only in that round. */
  walked?: { readonly round: number; readonly squares: number };
  /** The players cannot see it. See `showAttacker`. */
  hidden?: boolean;
}

/** What features keep in a bout, by feature. Each declares its own key by augmenting this interface. */
export interface FeatureStates {}

export interface Bout<S extends RulesetTypes = RulesetTypes> {
  round: number;
  /** In board order. */
  readonly fighters: Fighter<S>[];
  /** What the rules keep that belongs to no fighter. Copied like a fighter's state. */
  readonly shared: S["shared"];
  /** Plain JSON that no rule reads. It is replaced, never changed in place. */
  features?: FeatureStates;
  /** The world's settings for this ruleset. */
  readonly settings: S["settings"];
  /** What the GM has set for this fight alone. */
  readonly scene: S["scene"];
  /** Whose phase was in progress when a latecomer joined. They keep it, wherever the latecomer stands. */
  acting?: string;
  /** Set once the terms of a duel are met. A step of several blows stops when it sees this. */
  halted: boolean;
  /** Absent in a fight without tokens. */
  readonly map?: FightMap;
  /** Absent in a simulation. See `factOf`. */
  facts?: MapFacts;
  /** Set by the terms of a duel, and never stored. */
  goal?: Goal;
}

export function copyFighter<S extends RulesetTypes>(fighter: Fighter<S>): Fighter<S> {
  return { ...fighter, pools: { ...fighter.pools }, state: { ...fighter.state } };
}

export function copyBout<S extends RulesetTypes>(bout: Bout<S>): Bout<S> {
  const copy = { ...bout, fighters: bout.fighters.map(copyFighter), shared: { ...bout.shared } };
  if (bout.facts) copy.facts = { ...bout.facts };
  return copy;
}

export function fighterIn<S extends RulesetTypes>(
  bout: Bout<S>,
  id: string | null | undefined,
): Fighter<S> | undefined {
  return bout.fighters.find((fighter) => fighter.id === id);
}

/** The fighter who keeps the phase in progress, if there is one and they can still take it. */
export function stillActing<S extends RulesetTypes>(
  bout: Bout<S>,
  mayAct: (fighter: Fighter<S>) => boolean,
): Fighter<S> | undefined {
  const fighter = fighterIn(bout, bout.acting);
  return fighter && mayAct(fighter) ? fighter : undefined;
}

/** Moves a latecomer, who has been put last, ahead of the first fighter whom they outrank. */
export function moveAhead<S extends RulesetTypes>(
  { fighters }: Bout<S>,
  latecomer: Fighter<S>,
  outranks: (other: Fighter<S>) => boolean,
): void {
  const place = fighters.findIndex((other) => other === latecomer || outranks(other));
  fighters.splice(place, 0, ...fighters.splice(fighters.indexOf(latecomer), 1));
}

/** How far apart two tokens are, in a unit that is only good for comparing. */
function distanceBetween({ place: a }: Fighter, { place: b }: Fighter): number {
  if (!a || !b) return Number.MAX_VALUE;
  return Math.hypot(a.x - b.x + (a.width - b.width) / 2, a.y - b.y + (a.height - b.height) / 2);
}

/** Call as an attack is made. It gives a hidden attacker away, unless its target is hidden too. */
export function showAttacker(attacker: Fighter, target: Fighter): void {
  if (attacker.hidden && !target.hidden) attacker.hidden = false;
}

/**
 * Among the foes that `isAllowed` accepts: the assigned one, else the nearest, else the first in turn order. A hidden
 * one comes last of all.
 */
export function defaultTarget<S extends RulesetTypes>(
  bout: Bout<S>,
  attacker: Fighter<S>,
  isAllowed: (foe: Fighter<S>) => boolean,
): Fighter<S> | undefined {
  const takesFirst = !attacker.assignedFoe && !attacker.place;
  let nearest: Fighter<S> | undefined;
  let unseen: Fighter<S> | undefined;
  let least = Infinity;
  for (const foe of bout.fighters) {
    if (foe.team === attacker.team || !isAllowed(foe)) continue;
    if (foe.hidden && !attacker.hidden) {
      unseen ??= foe;
      continue;
    }
    if (takesFirst || foe.id === attacker.assignedFoe) return foe;
    const distance = distanceBetween(attacker, foe);
    if (distance < least) [nearest, least] = [foe, distance];
  }
  return nearest ?? unseen;
}
