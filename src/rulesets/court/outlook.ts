import { copyFighter } from "../../core/bout.ts";
import { isLegal } from "../../core/table.ts";
import { hitPointsIn } from "./board.ts";
import { chanceOf, isOnTarget, leastToStop } from "./d20.ts";
import { defencesOf } from "./defences.ts";
import { entangledHand, handFor, handsOf, sparesOf } from "./hands.ts";
import { ready } from "./holds.ts";
import { menuOf } from "./menu.ts";
import { throwOf } from "./rolls.ts";
import { deal, endRoundFor } from "./round.ts";
import type { CourtBout, CourtFighter, Strike } from "./types.ts";
import { escapeChance, guard, legal, strikeOf } from "./tactics.ts";
import { armorTakes, damageOf } from "./wound.ts";

/** The share of the target's hit points that an average blow takes, once it has landed. */
export function shareTaken(
  bout: CourtBout,
  target: CourtFighter,
  strike: Strike,
  total: number,
  critical: boolean,
): number {
  if (armorTakes(bout, target, total)) return 0;
  const damage = damageOf(strike, (strike.dice.count * (strike.dice.sides + 1)) / 2, critical);
  return Math.min(1, damage / hitPointsIn(bout, target));
}

/** The share of the target's hit points that one strike can expect to take, against their free parry. */
export function harmOf(bout: CourtBout, by: CourtFighter, target: CourtFighter, strike: Strike | undefined): number {
  if (!strike) return 0;
  const defence = guard(defencesOf(bout, target, by, strike.weapon !== null), 0);
  const { critical } = menuOf(bout, by, target);
  let harm = 0;
  for (let natural = 1; natural <= 20; natural++) {
    const thrown = throwOf(natural, strike.rating);
    if (!isOnTarget(thrown, bout.settings)) continue;
    const lands = 1 - chanceOf(leastToStop(thrown, defence, bout.settings));
    harm += (lands * shareTaken(bout, target, strike, thrown.total, natural >= critical)) / 20;
  }
  return harm;
}

/** A fighter in one round, as they stand and with their main weapon back in play. */
interface Prospect {
  readonly now: CourtFighter;
  readonly rearmed: CourtFighter;
  /** The share of the round that they can expect to spend getting that weapon back. */
  readonly hindered: number;
  /** The chance that they end the round still without it. */
  readonly after: number;
}

function prospectOf(bout: CourtBout, now: CourtFighter, foe: CourtFighter, before: number): Prospect {
  const caught = entangledHand(now) === "main";
  const spare = handsOf(now).main ? undefined : sparesOf(now).find((weapon) => handFor(weapon) === "main");
  if (!caught && !spare) return { now, rearmed: now, hindered: 0, after: 0 };
  const rearmed = copyFighter(now);
  if (spare) ready(rearmed, spare);
  else rearmed.state.entangled = null;
  const escape = caught ? legal(menuOf(bout, now, foe).actions, "escape") : undefined;
  const fails = escape ? 1 - escapeChance(now, escape.rating.total) : 0;
  const { attacks } = now.state;
  let [spent, after] = [0, before];
  for (let attack = 0; attack < attacks; attack++) [spent, after] = [spent + after, after * fails];
  return { now, rearmed, hindered: attacks > 0 ? spent / attacks : before, after };
}

function yieldOf(bout: CourtBout, { rearmed: by, hindered }: Prospect, target: Prospect): number {
  const { attacks, extras, waiting, holds } = by.state;
  if (waiting) return 0;
  const { actions } = menuOf(bout, by, target.now);
  const harm = (strike: Strike | undefined): number =>
    (target.hindered > 0 ? target.hindered * harmOf(bout, by, target.now, strike) : 0) +
    (1 - target.hindered) * harmOf(bout, by, target.rearmed, strike);
  const isOff = (action: (typeof actions)[number]): action is Strike =>
    action.type === "strike" && action.hand === "off" && isLegal(action);
  const second = extras > 0 && !holds ? extras * harm(actions.find(isOff)) : 0;
  return (attacks > 0 ? attacks * (1 - hindered) * harm(strikeOf(by, actions)) : 0) + second;
}

function nextRound(bout: CourtBout, fighter: CourtFighter, foe: CourtFighter): CourtFighter {
  const next = copyFighter(fighter);
  endRoundFor(next);
  deal(next, menuOf(bout, next, foe));
  return next;
}

/** What the rest of this round and the next should take from the foe, less what they should take from the fighter. */
export function outlook(bout: CourtBout, fighter: CourtFighter, foe: CourtFighter): number {
  const mine = prospectOf(bout, fighter, foe, 1);
  const theirs = prospectOf(bout, foe, fighter, 1);
  const myNext = prospectOf(bout, nextRound(bout, fighter, foe), foe, mine.after);
  const theirNext = prospectOf(bout, nextRound(bout, foe, fighter), fighter, theirs.after);
  const dealt = yieldOf(bout, mine, theirs) + yieldOf(bout, myNext, theirNext);
  return dealt - yieldOf(bout, theirs, mine) - yieldOf(bout, theirNext, myNext);
}
