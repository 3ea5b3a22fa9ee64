import type { Bout } from "../core/bout.ts";
import type { Blow } from "../core/events.ts";
import type { LoadedRuleset } from "../core/ruleset.ts";
import type { Table } from "../core/table.ts";
import type { Text } from "../core/text.ts";
import type { Ending, Participant } from "./card.ts";
import type { Fight } from "./fight.ts";
import type { Ledger } from "./ledger.ts";
import type { CombatantSnapshot, Sender, Store } from "./store.ts";

/**
 * How a feature, such as a duel, changes the way that one fight is refereed. The referee imports no feature: it is
 * handed one with each fight that it reads. A feature declares what it stores by augmenting `Ledger` and `Ending`, and
 * `FeatureStates` for whatever an undo should take back.
 */
export interface Feature {
  /** The fight was arranged under its ruleset, which the GM may not change. */
  readonly fixesRuleset?: boolean;
  /** The rules to play by, in place of the ruleset's own. */
  wrapRules?(loadedRuleset: LoadedRuleset, ledger: Ledger): LoadedRuleset;
  /** A combatant as this fight has them, such as with borrowed gear. */
  equip?(snapshot: CombatantSnapshot, ledger: Ledger): CombatantSnapshot;
  /** Someone whom cards may name, and who is no fighter. */
  bystander?(fight: Fight, id: string): Participant | undefined;
  /** Pools whose changes stay in the ledger and never reach an actor. */
  imaginaryPools?(fight: Fight): string[];
  /** Why nobody may act just now, if that is so. */
  pauseReason?(bout: Bout): Text | undefined;
  /** Whether a player may begin the fight. */
  mayBegin?(fight: Fight, sender: Sender): boolean;
  /** Runs before the rules open the bout. It may roll, but not ask. */
  beforeOpen?(fight: Fight, bout: Bout, table: Table): void;
  /** Runs after each step, unknown to the odds and the simulator. It may roll in secret, but not ask. */
  afterStep?(fight: Fight, bout: Bout, table: Table, blows: readonly Blow[]): void;
  /** Whether a `feature` command means the same whatever has happened since it was given. */
  isTimeless?(action: unknown): boolean;
  /** Checks and carries out a `feature` command. `ledger` is the next revision, to be returned with its changes. */
  runAction?(fight: Fight, store: Store, ledger: Ledger, sender: Sender, action: unknown): Promise<Ledger>;
  /** How the fight ended, where that is more than which team is left. */
  result?(fight: Fight): Text | undefined;
  /** What the GM should know before ending the fight. */
  endWarning?(fight: Fight): Text | undefined;
  /** Runs as the fight is ended with wounds kept, on the fighters' real pools. What it tells gets a card of its own. */
  beforeEnd?(fight: Fight, bout: Bout, table: Table): void;
  /** What the summary card keeps for the record. */
  ending?(fight: Fight): Partial<Ending>;
  /** The ids of those who are marked dead when the fight ends. */
  slain?(fight: Fight): string[];
}
