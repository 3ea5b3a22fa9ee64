import type { Bout } from "../../core/bout.ts";
import type { Gear } from "../../core/actor-stats.ts";
import { Refusal, say } from "../../core/text.ts";
import type { Poison } from "./poison.ts";
import type { Terms } from "./terms.ts";

/** The id that cards know the judge by. */
export const JUDGE = "judge";

/** Someone who watches, and takes no turns. */
export interface Attendant {
  readonly name: string;
  /** The ids of the players who own them. */
  readonly owners: readonly string[];
}

/** What was agreed before a duel. Only a second who stands in changes it. */
export interface DuelAgreement {
  readonly terms: Terms;
  readonly place: string;
  readonly time: string;
  /** Fighter ids: the challenger, then the challenged. */
  readonly duellists: readonly [string, string];
  /** In the duellists' order. */
  readonly seconds: readonly (Attendant | null)[];
  /** By fighter, the name of the duellist whose place they took. */
  readonly standsInFor?: Readonly<Record<string, string>>;
  readonly judge: Attendant | null;
  /** The kind of house blade, or null if they bring their own. */
  readonly blade: Gear | null;
  /** Who picks from the rack first. */
  readonly first: string;
  readonly armourAside: boolean;
}

export const FOULS = ["art", "poison"] as const;
export type Foul = (typeof FOULS)[number];

export type Finding = "found" | "nothing" | "seen";

/** How a duel stands. It lives in the bout, so an undo takes it back with everything else. */
export interface DuelState {
  /** By team. */
  readonly touches: Readonly<Record<string, number>>;
  /** The teams that have lost a duel to first blood. */
  readonly bled: readonly string[];
  /** By fighter, the number of their blade in the rack. */
  readonly picks: Readonly<Record<string, number>>;
  readonly warnings: Readonly<Record<string, number>>;
  readonly fouls: readonly { readonly fighter: string; readonly foul: Foul }[];
  /** By fighter, what the judge has been told in secret, latest last. */
  readonly findings?: Readonly<Record<string, readonly Finding[]>>;
  /** The judge has called a halt. */
  readonly paused?: boolean;
  /** Who has asked for mercy, and waits for the answer. */
  readonly plea?: string;
  /** A null winner is a draw. */
  readonly verdict?: { readonly winner: string | null; readonly words: string };
  readonly misericorde?: { readonly fighter: string; readonly slain: boolean };
  readonly poison?: Poison;
}

declare module "../../core/bout.ts" {
  interface FeatureStates {
    readonly duel?: DuelState;
  }
}

const INITIAL: DuelState = { touches: {}, bled: [], picks: {}, warnings: {}, fouls: [] };

export function duelStateOf({ features }: Pick<Bout, "features">): DuelState {
  return features?.duel ?? INITIAL;
}

export function changeDuelState(bout: Bout, changes: Partial<DuelState>): void {
  bout.features = { ...bout.features, duel: { ...duelStateOf(bout), ...changes } };
}

export function isPaused(bout: Pick<Bout, "features">): boolean {
  const { paused, plea } = duelStateOf(bout);
  return paused === true || plea !== undefined;
}

export function opponentIn({ duellists }: DuelAgreement, fighter: string): string {
  return duellists[0] === fighter ? duellists[1] : duellists[0];
}

/** Throws a Refusal with the reason `duel.refusal.OTHERWISE`. */
export function need(holds: unknown, otherwise: string): asserts holds {
  if (!holds) throw new Refusal(say(`duel.refusal.${otherwise}`));
}
