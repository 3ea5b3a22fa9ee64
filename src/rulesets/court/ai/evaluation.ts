/**
 * How the master judges a position: the share of hit points that each fighter can expect to take from the other over
 * the rest of this round and the next, if both only strike, parry for free, and recover a lost weapon.
 */
import { D20, meanOf } from "../../../core/dice.ts";
import { copyFighter } from "../../../core/bout.ts";
import { blowsWanted } from "../../../core/goal.ts";
import { isLegal } from "../../../core/table.ts";
import { hitPointsIn } from "../status.ts";
import { chanceOf, isCritical, isOnTarget, leastToMatch, leastToStop } from "../d20.ts";
import { defencesOf } from "../defences.ts";
import { entangledHand, handFor, handsOf, sparesOf } from "../hands.ts";
import { BREAKING_ROLL, ready } from "../holds.ts";
import { menuOf } from "../menu.ts";
import { d20Roll } from "../events.ts";
import { grantAttacks, endRoundFor } from "../round.ts";
import { keepRating } from "../tricks.ts";
import type { Catch, CourtBout, CourtFighter, Strike } from "../types.ts";
import { escapeChance, defenceWithin, strikeOf, worthwhileEscape } from "./tactics.ts";
import { armorTakes, damageOf } from "../wound.ts";

/** The share of victory that an average blow wins, once it has landed. Without a goal, that is its share of hit points. */
export function damageShare(
  bout: CourtBout,
  by: CourtFighter,
  target: CourtFighter,
  strike: Strike,
  total: number,
  critical: boolean,
): number {
  if (armorTakes(bout, target, total)) return 0;
  if (bout.goal) return 1 / blowsWanted(bout.goal, by);
  const damage = damageOf(strike, meanOf(strike.dice), critical);
  return Math.min(1, damage / hitPointsIn(bout, target));
}

/** The share of the target's hit points that one strike can expect to take, against their free parry. */
export function expectedDamage(
  bout: CourtBout,
  by: CourtFighter,
  target: CourtFighter,
  strike: Strike | undefined,
): number {
  if (!strike) return 0;
  const defence = defenceWithin(defencesOf(bout, target, by, strike.weapon !== null), 0);
  let damage = 0;
  for (let natural = 1; natural <= D20.sides; natural++) {
    const roll = d20Roll(natural, strike.rating);
    if (!isOnTarget(roll, bout.settings)) continue;
    const lands = 1 - chanceOf(leastToStop(roll, defence, bout.settings));
    damage += (lands * damageShare(bout, by, target, strike, roll.total, isCritical(natural, strike))) / D20.sides;
  }
  return damage;
}

/** The chances of winning a disarm or an entangle: with the roll that may break a blade, and with any other roll, of which `natural` is typical. */
export function catchOdds(
  bout: CourtBout,
  by: CourtFighter,
  foe: CourtFighter,
  { rating }: Catch,
): { readonly breaking: number; readonly other: number; readonly natural: number } {
  const keep = keepRating(bout, foe, by).total;
  const wins = (natural: number): number => {
    const roll = d20Roll(natural, rating);
    return isOnTarget(roll, bout.settings) ? (1 - chanceOf(leastToMatch(roll, keep))) / D20.sides : 0;
  };
  let [other, sum] = [0, 0];
  for (let natural = 1; natural < BREAKING_ROLL; natural++)
    [other, sum] = [other + wins(natural), sum + wins(natural) * natural];
  return { breaking: wins(BREAKING_ROLL), other, natural: other > 0 ? Math.floor(sum / other) : BREAKING_ROLL - 1 };
}

/** A fighter in one round, as they stand and with their main weapon back in play. */
interface RoundForecast {
  readonly now: CourtFighter;
  readonly rearmed: CourtFighter;
  /** The share of the round that they can expect to spend getting that weapon back. */
  readonly timeDisarmed: number;
  /** The chance that they end the round still without it. */
  readonly after: number;
}

function forecastRound(bout: CourtBout, now: CourtFighter, foe: CourtFighter, before: number): RoundForecast {
  const escape = entangledHand(now) === "main" ? worthwhileEscape(now, menuOf(bout, now, foe).actions) : undefined;
  const spare = handsOf(now).main ? undefined : sparesOf(now).find((weapon) => handFor(weapon) === "main");
  if (!escape && !spare) return { now, rearmed: now, timeDisarmed: 0, after: 0 };
  const rearmed = copyFighter(now);
  if (spare) ready(rearmed, spare);
  else rearmed.state.entangled = null;
  const fails = escape ? 1 - escapeChance(now, escape.rating.total) : 0;
  const { attacks } = now.state;
  let [spent, after] = [0, before];
  for (let attack = 0; attack < attacks; attack++) [spent, after] = [spent + after, after * fails];
  return { now, rearmed, timeDisarmed: attacks > 0 ? spent / attacks : before, after };
}

function roundDamage(bout: CourtBout, { rearmed: by, timeDisarmed }: RoundForecast, target: RoundForecast): number {
  const { attacks, extras, waiting, holds } = by.state;
  if (waiting) return 0;
  const { actions } = menuOf(bout, by, target.now);
  const damage = (strike: Strike | undefined): number =>
    (target.timeDisarmed > 0 ? target.timeDisarmed * expectedDamage(bout, by, target.now, strike) : 0) +
    (1 - target.timeDisarmed) * expectedDamage(bout, by, target.rearmed, strike);
  const isOff = (action: (typeof actions)[number]): action is Strike =>
    action.type === "strike" && action.hand === "off" && isLegal(action);
  const second = extras > 0 && !holds ? extras * damage(actions.find(isOff)) : 0;
  return (attacks > 0 ? attacks * (1 - timeDisarmed) * damage(strikeOf(by, actions)) : 0) + second;
}

function nextRound(bout: CourtBout, fighter: CourtFighter, foe: CourtFighter): CourtFighter {
  const next = copyFighter(fighter);
  endRoundFor(next);
  grantAttacks(next, menuOf(bout, next, foe));
  return next;
}

/** What the rest of this round and the next should take from the foe, less what they should take from the fighter. */
export function evaluate(bout: CourtBout, fighter: CourtFighter, foe: CourtFighter): number {
  const mine = forecastRound(bout, fighter, foe, 1);
  const theirs = forecastRound(bout, foe, fighter, 1);
  const myNext = forecastRound(bout, nextRound(bout, fighter, foe), foe, mine.after);
  const theirNext = forecastRound(bout, nextRound(bout, foe, fighter), fighter, theirs.after);
  const dealt = roundDamage(bout, mine, theirs) + roundDamage(bout, myNext, theirNext);
  const taken = roundDamage(bout, theirs, mine) + roundDamage(bout, theirNext, myNext);
  // A few blows meet a goal, and none is struck after them, so only the balance of the two can count.
  return (dealt - taken) / (bout.goal ? Math.max(1, dealt + taken) : 1);
}
