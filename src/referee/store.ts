import type { Dice } from "../core/dice.ts";
import type { GearChange } from "../core/gear-changes.ts";
import type { ActorStats } from "../core/actor-stats.ts";
import type { Place } from "../core/map/place.ts";
import type { FightMap } from "../core/map/plan.ts";
import type { PolicyName } from "../core/ruleset.ts";
import type { Card } from "./card.ts";
import type { Fight } from "./fight.ts";
import type { Ledger, TokenMove, EffectChanges } from "./ledger.ts";

/** Who may see a fighter's rolls: everyone, the owners and the GM, or the GM alone. */
export type RollVisibility = "public" | "private" | "blind";

/** A combatant, as its documents describe it now. */
export interface CombatantSnapshot {
  readonly id: string;
  readonly name: string;
  /** The actor's UUID. */
  readonly actor: string;
  /** The same object until the actor changes, so that its profile can be kept. */
  readonly stats: ActorStats;
  readonly pools: Readonly<Record<string, number>>;
  /** The stamp of the latest outbox whose differences the actor has had. */
  readonly appliedStamp: number;
  /** Its items stand for several combatants', so changes to them stay on the board. */
  readonly sharesGear?: boolean;
  /** From the token's disposition, until the board says otherwise. */
  readonly team: string;
  readonly place: Place | null;
  /** The map that its place is on: the same for everyone who has one. */
  readonly map?: FightMap;
  readonly hidden: boolean;
  readonly defeated: boolean;
  /** The ids of the players who own it. None makes it an NPC. */
  readonly owners: readonly string[];
  /** The standing order that answers attacks, or null to be asked. */
  readonly orders: PolicyName | null;
  /** It takes its own phases too. */
  readonly spars: boolean;
  readonly rollVisibility: RollVisibility;
  /** The dice, by their sides, that its controller rolls by hand. */
  readonly manualDice: readonly number[];
  /** The system's own statuses that it shows. */
  readonly statuses: readonly string[];
}

export type TimeLimit = "reaction" | "aside" | "reveal";

/** One combat's documents. Each method that returns a promise is at most one write to a document, and rejects if it fails. */
export interface Store {
  readonly id: string;
  /** Undefined once the combat is gone. */
  read(): Promise<Fight | undefined>;
  commit(ledger: Ledger): Promise<void>;
  /** Sets pools and `appliedStamp` together. */
  applyPools(fighter: string, pools: Readonly<Record<string, number>>, stamp: number): Promise<void>;
  /** Leaves out any item that the actor does not have, such as a borrowed blade. */
  changeGear(fighter: string, changes: readonly GearChange[]): Promise<void>;
  changeEffects(fighter: string, changes: EffectChanges): Promise<void>;
  move(moves: Readonly<Record<string, TokenMove>>): Promise<void>;
  setStatus(fighter: string, status: string, active: boolean): Promise<void>;
  /** Shows or hides combatants, and then their tokens: two writes. */
  show(fighters: readonly string[], visible: boolean): Promise<void>;
  card(id: string): Card | undefined;
  post(id: string, card: Card): Promise<void>;
  close(): Promise<void>;
  roll(dice: Dice): Promise<{ readonly total: number; readonly record: string }>;
  random(): number;
  /** How many seconds a question or a reveal may wait, or 0 for as long as it takes. */
  timeLimit(limit: TimeLimit): number;
}

export interface Sender {
  readonly id: string;
  readonly isGM: boolean;
}

export interface Clock {
  now(): number;
  /** Returns a function that calls it off. */
  after(milliseconds: number, task: () => void): () => void;
}

export function controls(user: Sender, fighter: Pick<CombatantSnapshot, "owners"> | undefined): boolean {
  return user.isGM || (fighter?.owners.includes(user.id) ?? false);
}
