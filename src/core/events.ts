import type { Sum } from "./damage-sum.ts";
import type { Dice } from "./dice.ts";
import type { Rating } from "./rating.ts";
import type { Text } from "./text.ts";

export const OUTCOMES = ["hit", "stopped", "missed"] as const;
/** A stab is a short blade's, a blow a blunt weapon's, and a trick is not meant to wound. */
export const STROKES = ["thrust", "cut", "stab", "blow", "fist", "shot", "trick"] as const;
export const GUARDS = ["parry", "dodge", "block"] as const;
export const MOMENTS = ["tempo", "firstBlood", "fall", "finalBlow", "yield"] as const;

/** One attack and what came of it. Narration, animations and modules all work from these. */
export interface AttackMade {
  readonly by: string;
  readonly target: string;
  /** The weapon's item id; null for bare hands. */
  readonly item: string | null;
  /** The id of the option that was chosen. */
  readonly move: string;
  readonly outcome: (typeof OUTCOMES)[number];
  readonly stroke: (typeof STROKES)[number];
  /** What stopped it. A parry unless given. */
  readonly guard?: (typeof GUARDS)[number];
  /** Whether it was a near thing, where no roll's `needs` can show that. */
  readonly close?: boolean;
  /** It hit, and only armour paid for it. */
  readonly harmless?: boolean;
  /** Made with a practice blade. */
  readonly blunted?: boolean;
}

interface Told {
  /** Each attack is on one event: the one that tells what came of it. */
  readonly attack?: AttackMade;
  /** Shown only to the GM and to the owners of these fighters. Empty: the GM alone. */
  readonly only?: readonly string[];
}

/** A sentence on the card. It never holds a rating: those go in rolls, where they can be hidden. */
export interface LineEvent extends Told {
  readonly type: "line";
  /** A title opens an exchange, and an outcome ends it in plain words. A sum's text names its total. */
  readonly tone: "title" | "note" | "outcome" | "sum";
  readonly text: Text;
  readonly sum?: Sum;
  /** It is drawn as a turning point. Rules mark a change of tempo or a yield, and the referee marks the rest. */
  readonly moment?: (typeof MOMENTS)[number];
  /** The reason for it, in smaller print. */
  readonly why?: Text;
  /** The reason is that `name`'s last roll is above `foe`'s, and those who saw both are given the numbers. */
  readonly beats?: boolean;
}

export interface RollEvent extends Told {
  readonly type: "roll";
  readonly fighter: string;
  readonly label: Text;
  readonly dice: Dice;
  /** What the dice show, before any rating is added. */
  readonly total: number;
  /** `under` draws the roll on a track against the rating; `plus` adds the rating to it. */
  readonly test: "under" | "plus";
  readonly rating?: Rating;
  /** The worst roll that succeeds; for `under`, the rating unless given. It is shown only with the rating. */
  readonly needs?: number;
  /** A foe whose numbers set `needs`, which is then as private as those. */
  readonly setBy?: string;
  /** A word or two, such as "on target". */
  readonly verdict?: Text;
  readonly success?: boolean;
  /** Rolled for a whole team, which the label names, so the card does not name the roller. */
  readonly forTeam?: boolean;
  /** A foe who needs this number to answer, and so sees it even when the roll is private. */
  readonly against?: string;
}

export type Event = LineEvent | RollEvent;

export function title(text: Text): LineEvent {
  return { type: "line", tone: "title", text };
}

export function note(text: Text): LineEvent {
  return { type: "line", tone: "note", text };
}

export function outcome(text: Text, attack?: AttackMade): LineEvent {
  return { type: "line", tone: "outcome", text, ...(attack && { attack }) };
}

export function attacksIn(events: readonly Told[]): AttackMade[] {
  return events.flatMap(({ attack }) => attack ?? []);
}

/** A blow that landed. The terms of a duel, poison and the summary all work from these. */
export interface Blow {
  readonly by: string;
  readonly target: string;
  /** The weapon's item id; null for bare hands. */
  readonly weapon: string | null;
  /** What it cost the target, in whichever pool. */
  readonly amount: number;
  /** Its damage as the card tells it, where that is not `amount`. Summaries add this up, so it has one unit in a ruleset. */
  readonly damage?: number;
  /** Real injury. A soaked hit, or lost Energy or vigor, is only a touch. */
  readonly blood: boolean;
  /** Damage that is real even with blunted blades. */
  readonly pierces?: number;
}
