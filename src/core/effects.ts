/**
 * Named bonuses and penalties. An actor's effects are part of its statistics, so a ruleset adds them where it builds
 * its ratings, and every menu, policy and count of odds sees them. Changing a fighter's effects replaces their profile.
 */
import type { Rating, Term } from "./rating.ts";
import { labelFor } from "./text.ts";

export const BONUSES = ["attack", "defence", "damage", "initiative", "check", "move", "hitPoints"] as const;
export type Bonus = (typeof BONUSES)[number];

/** Shortest first. Whatever ends one of these ends those before it too. */
export const DURATIONS = ["roll", "rounds", "fight", "rest", "removed"] as const;
export type Duration = (typeof DURATIONS)[number];

export const LARGEST_BONUS = 999;
export const MOST_ROUNDS = 999;
export const LONGEST_NAME = 80;
/** That the system gives to one fighter. */
export const MOST_EFFECTS = 50;

export interface Effect {
  /** Unique among one fighter's effects. */
  readonly id: string;
  readonly name: string;
  /** The language key of the name, for one that the system ships. */
  readonly key?: string;
  readonly bonus: Readonly<Partial<Record<Bonus, number>>>;
  readonly lasts: Duration;
  /** With `lasts: "rounds"`, how many are left, counting the one in progress. */
  readonly rounds?: number;
}

/** An actor's statistics, or a fighter. */
export interface HasEffects {
  readonly effects?: readonly Effect[];
}

export const NO_BONUS: Rating = { total: 0, terms: [] };

/** For each term that counts for one roll only, its effect's id. */
export const oneRollTerms = new WeakMap<Term, string>();

/** Two effects are of one kind when this is the same for both. */
export function foldedName({ name }: Pick<Effect, "name">): string {
  return name.trim().toLowerCase();
}

/**
 * Adds each effect's bonus under its name. Of several with one name, only the largest counts.
 * `bonus` may be a function, for a roll that is two things at once.
 */
export function withEffects(
  rating: Rating,
  { effects }: HasEffects,
  bonus: Bonus | ((bonuses: Effect["bonus"]) => number),
): Rating {
  if (!effects?.length) return rating;
  const terms = new Map<string, Term>();
  for (const effect of effects) {
    const value = typeof bonus === "function" ? bonus(effect.bonus) : (effect.bonus[bonus] ?? 0);
    if (Math.abs(value) <= Math.abs(terms.get(foldedName(effect))?.value ?? 0)) continue;
    const term: Term = { label: labelFor(effect), value, effect: true };
    if (effect.lasts === "roll") oneRollTerms.set(term, effect.id);
    terms.set(foldedName(effect), term);
  }
  const added = [...terms.values()];
  return { total: added.reduce((sum, { value }) => sum + value, rating.total), terms: [...rating.terms, ...added] };
}

export function bonusOf(subject: HasEffects, bonus: Bonus): number {
  return withEffects(NO_BONUS, subject, bonus).total;
}

/** A Move in squares, with effects. */
export function moveWith(subject: HasEffects, squares: number): number {
  return Math.max(0, squares + bonusOf(subject, "move"));
}
