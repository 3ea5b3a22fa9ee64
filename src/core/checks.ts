/** Checks and contests: our house rule, with each ruleset's own dice. */
import type { ActorStats } from "./actor-stats.ts";
import type { Fighter, RulesetTypes } from "./bout.ts";
import { D20, type Dice, spreadOf } from "./dice.ts";
import { withEffects } from "./effects.ts";
import { note, type RollEvent } from "./events.ts";
import { spendEffects } from "./fighter-effects.ts";
import { inSituation, plus, type Rating } from "./rating.ts";
import type { Attribute } from "./skill.ts";
import type { Table } from "./table.ts";
import { labelFor, nameOf, say, type Text } from "./text.ts";

export const DIFFICULTIES = { easy: 4, ordinary: 0, tricky: -2, hard: -4, heroic: -8 } as const;
export type Difficulty = keyof typeof DIFFICULTIES;

/** How one ruleset makes a check. Each has one, in its `checks.ts`. */
export interface CheckRules<S extends RulesetTypes = RulesetTypes> {
  readonly dice: Dice;
  /** Whether the dice must come at or under what is needed, or at or over it. */
  readonly test: RollEvent["test"];
  /** The fencer's fields that can be checked. */
  readonly attributes: readonly string[];
  /** Which of those is rolled for each of the five that skills name. */
  readonly standIns: Readonly<Record<Attribute, string>>;
  statsOf(fighter: Fighter<S>): ActorStats;
  /** One of `attributes`, as it counts in a check. Its first term names it. */
  rate(fighter: Fighter<S>, attribute: string): Rating;
  /** The worst roll that succeeds. */
  needs(rating: number): number;
  /** The higher wins a contest, and a success always ranks above a failure. */
  rank(roll: number, rating: number): number;
  /** What `rank` compares, for the card to say. */
  readonly wonBy: "roll" | "total" | "margin";
  /** Asks whether to pay for rolling a failure again, where the rules allow that. */
  retries?(table: Table, fighter: Fighter<S>): boolean;
}

/** What is to be checked. */
export interface Check {
  /** One of the five, or one of the ruleset's own. */
  readonly attribute: string;
  /** A skill's identifier. Whoever has it adds its bonus, and rolls on its attribute instead. */
  readonly skill?: string;
  /** What to call the check for someone who lacks the skill. */
  readonly name?: string;
  /** The language key of that name, if it is a shipped one. */
  readonly key?: string;
  readonly difficulty?: Difficulty;
  readonly modifier?: number;
}

export interface RatedCheck {
  readonly label: Text;
  readonly rating: Rating;
}

/** One fighter's side of a check or a contest. */
export interface Attempt<S extends RulesetTypes = RulesetTypes> extends RatedCheck {
  readonly fighter: Fighter<S>;
  /** It is part of a step, where the rules may ask about a re-roll. */
  readonly mayAsk?: boolean;
}

/** What a move such as `check-agility` or `check-riding` checks. Macros from 0.1.0 also say `save-will` and `dexterity-check`. */
export function checkNamedBy(move: string): string | undefined {
  return /^(?:check|save)-(.+)|^(dexterity)-check$/.exec(move)?.slice(1).join("");
}

/** The ruleset's field for an attribute, if it has one. */
export function fieldFor({ attributes, standIns }: CheckRules, attribute: string): string | undefined {
  if (attributes.includes(attribute)) return attribute;
  return Object.hasOwn(standIns, attribute) ? standIns[attribute as Attribute] : undefined;
}

export function rateCheck<S extends RulesetTypes>(rules: CheckRules<S>, fighter: Fighter<S>, check: Check): Attempt<S> {
  const skill = rules.statsOf(fighter).skills?.find(({ identifier }) => identifier === check.skill);
  const base = rules.rate(fighter, fieldFor(rules, skill?.attribute ?? check.attribute)!);
  const { name, key } = skill ?? check;
  const label = name === undefined ? base.terms[0]!.label : labelFor({ name, key });
  const difficulty = check.difficulty ?? "ordinary";
  const rating = plus(plus(base, label, skill?.bonus), say(`check.difficulty.${difficulty}`), DIFFICULTIES[difficulty]);
  return { fighter, label, rating: inSituation(withEffects(rating, fighter, "check"), check.modifier) };
}

export function succeeds(rules: CheckRules, roll: number, { total }: Rating): boolean {
  return rules.test === "under" ? roll <= rules.needs(total) : roll >= rules.needs(total);
}

export function chanceOfSuccess(rules: CheckRules, rating: Rating): number {
  return spreadOf(rules.dice).reduce((sum, chance, roll) => sum + (succeeds(rules, roll, rating) ? chance : 0), 0);
}

function checkEvent(rules: CheckRules, fighter: string, { label, rating }: RatedCheck, total: number): RollEvent {
  const { dice, test } = rules;
  const success = succeeds(rules, total, rating);
  const verdict = say(success ? "check.success" : "check.failure");
  return {
    type: "roll",
    fighter,
    // The key is what links the roll to its rule.
    label: say("check.check", { label }),
    dice,
    total,
    test,
    rating,
    needs: rules.needs(rating.total),
    success,
    verdict,
  };
}

/** The totals after which `valueOf` changes. */
function cutsOf({ count, sides }: Dice, valueOf: (roll: number) => number): number[] {
  const cuts: number[] = [];
  for (let roll = count; roll < count * sides; roll++) if (valueOf(roll) !== valueOf(roll + 1)) cuts.push(roll);
  return cuts;
}

/** `valueOf` is all that the caller wants of the roll, so that the odds need not try every total. */
function rollFor(rules: CheckRules, table: Table, attempt: Attempt, valueOf: (roll: number) => number): number {
  const { fighter, rating, mayAsk } = attempt;
  const cuts = cutsOf(rules.dice, (roll) => valueOf(roll) * 2 + Number(succeeds(rules, roll, rating)));
  const rollOnce = (): number => {
    const total = table.roll(fighter, "check", rules.dice, cuts);
    table.tell?.(checkEvent(rules, fighter.id, attempt, total));
    return total;
  };
  const first = rollOnce();
  return mayAsk && !succeeds(rules, first, rating) && rules.retries?.(table, fighter) ? rollOnce() : first;
}

/** Uses up the effects that last for one roll. */
function spending<S extends RulesetTypes>(attempt: Attempt<S>): Attempt<S> {
  return { ...attempt, rating: spendEffects(attempt.fighter, attempt.rating) };
}

/** Rolls, tells, and gives whether it succeeded. */
export function rollCheck(rules: CheckRules, table: Table, given: Attempt): boolean {
  const attempt = spending(given);
  const roll = rollFor(rules, table, attempt, () => 0);
  return succeeds(rules, roll, attempt.rating);
}

/** Both roll. Gives the winner, or undefined for a tie. */
export function rollContest<S extends RulesetTypes>(
  rules: CheckRules<S>,
  table: Table,
  one: Attempt<S>,
  other: Attempt<S>,
): Fighter<S> | undefined {
  const [first, second] = [spending(one), spending(other)];
  const rankOf = (roll: number): number => rules.rank(roll, first.rating.total);
  const firstRoll = rollFor(rules, table, first, rankOf);
  const toBeat = rankOf(firstRoll);
  const leadOf = (roll: number): number => Math.sign(rules.rank(roll, second.rating.total) - toBeat);
  const secondRoll = rollFor(rules, table, second, leadOf);
  const lead = leadOf(secondRoll);
  const winner = lead === 0 ? undefined : (lead > 0 ? second : first).fighter;
  if (table.tell) {
    const success = succeeds(rules, firstRoll, first.rating);
    // One success against one failure speaks for itself, and so do two failures that nobody wins.
    if (success === succeeds(rules, secondRoll, second.rating) && (success || winner))
      table.tell(note(say(`stunt.contest.${winner ? rules.wonBy : "tie"}`, { name: nameOf(winner ?? first.fighter) })));
  }
  return winner;
}

/** A d20 at or under the rating, where the higher success wins a contest and two failures tie. */
export function rollingUnder(
  needs: CheckRules["needs"],
): Pick<CheckRules, "dice" | "test" | "needs" | "rank" | "wonBy"> {
  return { dice: D20, test: "under", needs, wonBy: "roll", rank: (roll, rating) => (roll <= needs(rating) ? roll : 0) };
}

/** Gives back up to `amount` of a pool, and says how much that was. */
export function refill<S extends RulesetTypes>({ pools, limits }: Fighter<S>, pool: S["pool"], amount: number): number {
  const gained = Math.max(0, Math.min(amount, limits[pool] - pools[pool]));
  pools[pool] += gained;
  return gained;
}
