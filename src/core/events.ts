import type { Dice } from "./dice.ts";
import type { Rating } from "./rating.ts";
import type { Text } from "./text.ts";

interface Told {
  /** Shown only to the GM and to the owners of these fighters. Empty: the GM alone. */
  readonly only?: readonly string[];
}

/** A sentence on the card. It never holds a rating: those go in rolls, where they can be hidden. */
export interface LineEvent extends Told {
  readonly type: "line";
  /** A title opens an exchange, and an outcome ends it in plain words. */
  readonly tone: "title" | "note" | "outcome";
  readonly text: Text;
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
  /** The worst roll that succeeds, for the card to say. It is shown only with the rating. */
  readonly needs?: number;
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

export function outcome(text: Text): LineEvent {
  return { type: "line", tone: "outcome", text };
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
