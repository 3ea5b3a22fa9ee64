/**
 * The master treats a fencing round as a zero-sum game. Each fencer's strategies are their postures and bids, and a
 * payoff is a rough value of the position after the roll. It draws from the mix that is safest against any reply.
 */
import { solveGame } from "../../../core/matrix-game.ts";
import { draw } from "../../../core/random.ts";
import { BID_BONUS, edgeAgainst, HOLDING_COST, marginToScratch, resultOf } from "../chart.ts";
import type { Settings } from "../fields.ts";
import { MAP } from "../map.ts";
import { movesOf } from "../menu.ts";
import { type Situation, policyFrom, legalPostures, type Plan } from "./policies.ts";
import { fallChance } from "../retreat.ts";
import type { EnergyFighter, PostureMove } from "../types.ts";
import { strikesFrom } from "../strikes.ts";
import { planFor } from "./goal-solver.ts";
import { chanceToBeat, likelyDamage } from "./odds.ts";

const HIGHEST_BID = 4;
/** What things are worth, in points of Energy. */
const HIT_POINT = 0.5;
const SCRATCH_POINT = 0.15;
const EDGE_POINT = 0.25;
const LAST_ENERGY = 1.5;

/** One way to play the round. */
interface Strategy extends Plan {
  readonly fighter: EnergyFighter;
  readonly bonus: number;
  /** Energy after the switch and the bid. */
  readonly left: number;
  /** The damage that this posture is likely to do to a foe who is out of Energy. */
  readonly threat: number;
}

function strategiesOf(fighter: EnergyFighter, foe: EnergyFighter, moves: readonly PostureMove[]): Strategy[] {
  return moves.flatMap((move) => {
    const available = fighter.pools.energy - move.cost;
    const base = move.rating!.total + edgeAgainst(fighter, foe);
    const threat = Math.min(foe.pools.hp, likelyDamage(strikesFrom(fighter.profile, move.id), foe.profile));
    const strategies: Strategy[] = [];
    for (let bid = 0; bid <= (move.bids ? Math.min(available, HIGHEST_BID) : 0); bid++) {
      strategies.push({ fighter, move, bid, bonus: base + bid * BID_BONUS, left: available - bid, threat });
    }
    return strategies;
  });
}

/** The value of the normal attacks that a strategy gets this round, and of having Energy when the foe has none. */
function attackValue(strategy: Strategy, left: number, foe: Strategy, foeLeft: number): number {
  const upperHand = left > 0 && foeLeft === 0;
  const strikes = foe.fighter.pools.energy === 0 ? strategy.fighter.pools.energy > 0 : upperHand;
  return (upperHand ? LAST_ENERGY : 0) + (strikes ? strategy.threat * HIT_POINT : 0);
}

/** From -1 to 1 for `ours`. A lead counts for more as the Energy runs out. */
function evaluate(ours: Strategy, theirs: Strategy, loss: number, gain: number): number {
  const left = Math.max(0, theirs.left - loss);
  const attacks = attackValue(ours, ours.left, theirs, left) - attackValue(theirs, left, ours, ours.left);
  const lead = ours.left - left + gain + attacks;
  return lead / Math.sqrt(lead * lead + 4 * (ours.left + left) + 30);
}

/** The part of the payoff that comes from the rolls that `winner` wins. */
function winPayoff(settings: Settings, winner: Strategy, loser: Strategy): number {
  const { profile } = loser.fighter;
  const lead = winner.bonus - loser.bonus;
  const chance = chanceToBeat(lead);
  if (chance === 0) return 0;
  const { loss, scratch, edge } = resultOf(settings, winner.move.id, loser.move.id, profile);
  const blood = (scratch * chanceToBeat(lead - marginToScratch(profile))) / chance;
  return chance * evaluate(winner, loser, loss, blood * SCRATCH_POINT + edge * EDGE_POINT);
}

function payoff(settings: Settings, ours: Strategy, theirs: Strategy): number {
  const lead = ours.bonus - theirs.bonus;
  const tie = 1 - chanceToBeat(lead) - chanceToBeat(-lead);
  return winPayoff(settings, ours, theirs) - winPayoff(settings, theirs, ours) + tie * evaluate(ours, theirs, 0, 0);
}

function shouldHold({ bout, fighter, foe }: Situation): boolean {
  const falls = fallChance(bout, fighter);
  if (falls === 0) return false;
  const risk = falls * likelyDamage(foe.profile.single, fighter.profile, true) * HIT_POINT;
  return risk > Math.min(HOLDING_COST, fighter.pools.energy);
}

/** Solves the round against one foe as a game of postures and bids, and mixes its choices. */
export function masterPlan(situation: Situation): Plan {
  const { bout, fighter, foe, moves, random } = situation;
  const ours = strategiesOf(fighter, foe, moves);
  const theirs = strategiesOf(foe, fighter, legalPostures(movesOf(foe, true, false)));
  const payoffs = ours.map((strategy) => theirs.map((reply) => payoff(bout.settings, strategy, reply)));
  const mix = solveGame(payoffs).mix;
  const { move, bid } = draw(ours, (_, index) => mix[index]!, random);
  return { move, bid, holds: shouldHold(situation) };
}

export const master = policyFrom((situation) => {
  const { bout, fighter, foe, moves } = situation;
  const { goal } = bout;
  // Neutral costs nothing now, and leaves every posture free for the round in which they meet.
  if (bout.map && !MAP.canGetAt(bout, fighter, foe, MAP.moveLeft(bout, fighter) + MAP.moveLeft(bout, foe)))
    return { move: moves.find(({ id }) => id === "neutral")! };
  return goal ? { ...planFor(goal, situation), holds: shouldHold(situation) } : masterPlan(situation);
});
