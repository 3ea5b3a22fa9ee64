// How a fighter's effects come and go in a bout. The referee passes each change on to the actor.
import type { Bout, Fighter } from "./bout.ts";
import { type Duration, DURATIONS, type Effect, foldedName, oneRollTerms } from "./effects.ts";
import type { Rating } from "./rating.ts";

/** What follows from an actor's statistics and one set of effects. */
export type Derived = Pick<Fighter, "profile" | "limits">;
type Derive = (effects: readonly Effect[]) => Derived;

const derivers = new WeakMap<object, Derive>();

/** Wraps `derive` so that `setEffects` can find it again from any profile that it has made. */
export function keptDeriver(derive: Derive): Derive {
  const known = new Map<string, Derived>();
  const kept: Derive = (effects) => {
    // The rounds left change no rating, and the menus that hang on a profile are worth keeping.
    const timeless = effects.map(({ rounds: _rounds, ...effect }) => effect);
    const key = JSON.stringify(timeless);
    let derived = known.get(key);
    if (!derived) {
      known.set(key, (derived = derive(timeless)));
      derivers.set(derived.profile as object, kept);
    }
    return derived;
  };
  return kept;
}

/** Pools under new limits: a full one stays full. */
export function refitted(pools: Fighter["pools"], from: Fighter["limits"], to: Fighter["limits"]): Fighter["pools"] {
  const fit = (name: string, value: number): number => (value === from[name] ? to[name]! : Math.min(value, to[name]!));
  return Object.fromEntries(Object.entries(pools).map(([name, value]) => [name, fit(name, value)]));
}

export function setEffects(fighter: Fighter, effects: readonly Effect[]): void {
  const { profile, limits } = derivers.get(fighter.profile as object)!(effects);
  Object.assign(fighter.pools, refitted(fighter.pools, fighter.limits, limits));
  Object.assign(fighter, { profile, limits, effects });
}

export type NewEffect = Omit<Effect, "id">;

const GIVEN = "given ";

/** Its id follows from its name, so giving it again replaces it. */
export function withId(effect: NewEffect): Effect {
  return { ...effect, id: GIVEN + (effect.key ?? foldedName(effect)) };
}

/** False for an effect that someone made by hand. */
export function isGiven(id: string): boolean {
  return id.startsWith(GIVEN);
}

export function giveEffect(fighter: Fighter, given: NewEffect): void {
  const effect = withId(given);
  setEffects(fighter, [...(fighter.effects ?? []).filter(({ id }) => id !== effect.id), effect]);
}

export function endEffects(fighter: Fighter, ends: (effect: Effect) => boolean): void {
  const left = fighter.effects?.filter((effect) => !ends(effect));
  if (left && left.length < fighter.effects!.length) setEffects(fighter, left);
}

/** Whether an effect is over by the end of a fight, or of a rest. */
export function endsWith(event: Duration): (effect: Effect) => boolean {
  return ({ lasts }) => DURATIONS.indexOf(lasts) <= DURATIONS.indexOf(event);
}

/**
 * Call this on a rating that is about to be rolled, and roll against the result. It uses up the effects in the rating
 * that last for one roll, and takes out any that were used up after the rating was worked out.
 */
export function spendEffects(fighter: Fighter, rating: Rating): Rating {
  const { effects } = fighter;
  if (!effects) return rating;
  const ids = rating.terms.map((term) => oneRollTerms.get(term));
  endEffects(fighter, ({ id }) => ids.includes(id));
  const gone = rating.terms.filter((_, index) => ids[index] && !effects.some(({ id }) => id === ids[index]));
  if (gone.length === 0) return rating;
  const total = gone.reduce((sum, { value }) => sum - value, rating.total);
  return { total, terms: rating.terms.filter((term) => !gone.includes(term)) };
}

/** Every ruleset turns the round with this, which counts down the effects that last some rounds. */
export function nextRound(bout: Bout): void {
  bout.round += 1;
  for (const fighter of bout.fighters) {
    if (!fighter.effects?.some(({ lasts }) => lasts === "rounds")) continue;
    const counted = fighter.effects.flatMap((effect) => {
      const { lasts, rounds = 1 } = effect;
      return lasts !== "rounds" ? effect : rounds > 1 ? { ...effect, rounds: rounds - 1 } : [];
    });
    setEffects(fighter, counted);
  }
}
