import { safestMix } from "../../core/matrix-game.ts";
import { draw } from "../../core/random.ts";
import { BID_BONUS, edgeAgainst, HOLDING_COST, resultOf } from "./chart.ts";
import type { Settings } from "./fields.ts";
import { movesOf } from "./menu.ts";
import { type Facing, fencingBy, legalPostures, type Plan } from "./policies.ts";
import { fallsOn } from "./retreat.ts";
import type { EnergyFighter, PostureMove } from "./types.ts";
import { likelyDamage, strikesFrom } from "./strikes.ts";

const HIGHEST_BID = 4;
/** What things are worth, in points of Energy. */
const HIT_POINT = 0.5;
const SCRATCH_POINT = 0.15;
const EDGE_POINT = 0.25;
const LAST_ENERGY = 1.5;

/** One way to play the round. */
interface Line extends Plan {
  readonly fighter: EnergyFighter;
  readonly bonus: number;
  /** Energy after the switch and the bid. */
  readonly left: number;
  /** The damage that this posture is likely to do to a foe who is out of Energy. */
  readonly threat: number;
}

function linesOf(fighter: EnergyFighter, foe: EnergyFighter, moves: readonly PostureMove[]): Line[] {
  return moves.flatMap((move) => {
    const purse = fighter.pools.energy - move.cost;
    const base = move.rating!.total + edgeAgainst(fighter, foe);
    const threat = Math.min(foe.pools.hp, likelyDamage(strikesFrom(fighter.profile, move.id), foe.profile));
    const lines: Line[] = [];
    for (let bid = 0; bid <= (move.bids ? Math.min(purse, HIGHEST_BID) : 0); bid++) {
      lines.push({ fighter, move, bid, bonus: base + bid * BID_BONUS, left: purse - bid, threat });
    }
    return lines;
  });
}

/** The chance that one d20 plus `lead` is higher than another. */
function chanceToBeat(lead: number): number {
  if (lead > 0) return 1 - chanceToBeat(1 - lead);
  const faces = Math.max(0, 19 + lead);
  return (faces * (faces + 1)) / 800;
}

/** The worth of the normal attacks that a line gets this round, and of having Energy when the foe has none. */
function opening(line: Line, left: number, foe: Line, foeLeft: number): number {
  const upperHand = left > 0 && foeLeft === 0;
  const strikes = foe.fighter.pools.energy === 0 ? line.fighter.pools.energy > 0 : upperHand;
  return (upperHand ? LAST_ENERGY : 0) + (strikes ? line.threat * HIT_POINT : 0);
}

/** From -1 to 1 for `ours`. A lead counts for more as the Energy runs out. */
function prospect(ours: Line, theirs: Line, loss: number, gain: number): number {
  const left = Math.max(0, theirs.left - loss);
  const attacks = opening(ours, ours.left, theirs, left) - opening(theirs, left, ours, ours.left);
  const lead = ours.left - left + gain + attacks;
  return lead / Math.sqrt(lead * lead + 4 * (ours.left + left) + 30);
}

/** What the rounds that `winner` wins add to their prospects. */
function winnings(settings: Settings, winner: Line, loser: Line): number {
  const { profile } = loser.fighter;
  const lead = winner.bonus - loser.bonus;
  const chance = chanceToBeat(lead);
  if (chance === 0) return 0;
  const { loss, scratch, edge } = resultOf(settings, winner.move.id, loser.move.id, profile);
  const blood = (scratch * chanceToBeat(lead - profile.armor)) / chance;
  return chance * prospect(winner, loser, loss, blood * SCRATCH_POINT + edge * EDGE_POINT);
}

function payoff(settings: Settings, ours: Line, theirs: Line): number {
  const lead = ours.bonus - theirs.bonus;
  const tie = 1 - chanceToBeat(lead) - chanceToBeat(-lead);
  return winnings(settings, ours, theirs) - winnings(settings, theirs, ours) + tie * prospect(ours, theirs, 0, 0);
}

function shouldHold({ bout, fighter, foe }: Facing): boolean {
  const falls = (fallsOn(bout, fighter) ?? 0) / 20;
  if (falls === 0) return false;
  const risk = falls * likelyDamage(foe.profile.single, fighter.profile, true) * HIT_POINT;
  return risk > Math.min(HOLDING_COST, fighter.pools.energy);
}

/** Solves the round against one foe as a game of postures and bids, and mixes its choices. */
export function masterPlan(facing: Facing): Plan {
  const { bout, fighter, foe, moves, random } = facing;
  const ours = linesOf(fighter, foe, moves);
  const theirs = linesOf(foe, fighter, legalPostures(movesOf(foe, true, false)));
  const payoffs = ours.map((line) => theirs.map((reply) => payoff(bout.settings, line, reply)));
  const mix = safestMix(payoffs);
  const { move, bid } = draw(ours, (_, index) => mix[index]!, random);
  return { move, bid, holds: shouldHold(facing) };
}

export const master = fencingBy(masterPlan);
