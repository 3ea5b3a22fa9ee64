import type { Text } from "./text.ts";

export interface Term {
  readonly label: Text;
  readonly value: number;
  /** It comes from an effect, so a card names it. */
  readonly effect?: true;
}

/** A number, and where it comes from. */
export interface Rating {
  readonly total: number;
  readonly terms: readonly Term[];
}

export function rate(label: Text, value: number): Rating {
  return { total: value, terms: [{ label, value }] };
}

export function plus(rating: Rating, label: Text, value: number | undefined): Rating {
  return value ? { total: rating.total + value, terms: [...rating.terms, { label, value }] } : rating;
}

const SITUATION: Text = { key: "term.situation" };

/** Adds the modifier that a player gave with their choice. */
export function inSituation(rating: Rating, modifier: number | undefined): Rating {
  return plus(rating, SITUATION, modifier);
}
