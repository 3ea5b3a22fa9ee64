/**
 * Solves a duel to first blood or to touches. A position is each fencer's Energy and the blows that they still need, and
 * its value is that of a zero-sum game of postures and bids whose payoffs are the values of later positions. Beyond the
 * round being played it leaves out edges and the cost of switching, and tries only some of the bids.
 */
import { blowsWanted, type Goal } from "../../../core/goal.ts";
import { solveGame } from "../../../core/matrix-game.ts";
import { draw } from "../../../core/random.ts";
import { BID_BONUS, edgeAgainst, isTouch, marginToScratch, resultOf } from "../chart.ts";
import type { Cell, Settings } from "../fields.ts";
import { movesOf } from "../menu.ts";
import { initialState } from "../profile.ts";
import { hitChance, strikesFrom } from "../strikes.ts";
import type { EnergyFighter, PostureMove, Profile, Strike } from "../types.ts";
import { chanceToBeat } from "./odds.ts";
import { legalPostures, type Plan, type Situation } from "./policies.ts";

/** Anything more counts as this much, which bounds the work. */
const MOST_ENERGY = 20;
const MOST_BLOWS = 5;
const LATER_BIDS = [0, 1, 2, 4, 7];
/** Rounds of regret matching, for a later position and for the one at hand. */
const [ROUGH, FINE] = [15, 150];
/** Against a spent foe a round often changes nothing, so such a position is solved again from its own value. */
const PASSES_WHEN_SPENT = 4;

interface Play extends Plan {
  readonly bonus: number;
  /** Energy after the switch and the bid. */
  readonly left: number;
  /** The chance that its attacks land on a foe who has no Energy. */
  readonly hits: number;
}

/** Ours, then theirs. */
type Position = readonly [energy: number, foeEnergy: number, wants: number, foeWants: number];

function landingChance(strikes: readonly Strike[], target: Profile): number {
  return 1 - strikes.reduce((misses, strike) => misses * (1 - hitChance(strike, target)), 1);
}

function playsOf(fighter: EnergyFighter, foe: EnergyFighter, moves: readonly PostureMove[], everyBid: boolean): Play[] {
  return moves.flatMap((move) => {
    const available = fighter.pools.energy - move.cost;
    const base = move.rating!.total + edgeAgainst(fighter, foe);
    const hits = landingChance(strikesFrom(fighter.profile, move.id), foe.profile);
    return Array.from({ length: move.bids ? available + 1 : 1 }, (_, bid) => bid)
      .filter((bid) => bid === available || (everyBid ? bid <= MOST_ENERGY : LATER_BIDS.includes(bid)))
      .map((bid) => ({ move, bid, bonus: base + bid * BID_BONUS, left: available - bid, hits }));
  });
}

class GoalSolver {
  readonly #settings: Settings;
  readonly #counts: Goal["counts"];
  readonly #fighters: readonly [EnergyFighter, EnergyFighter];
  /** From 1 for a sure win to -1 for a sure loss. NaN until it is solved. */
  readonly #values = new Float64Array(((MOST_ENERGY + 1) * MOST_BLOWS) ** 2).fill(NaN);
  /** By side, then by Energy. */
  readonly #laterPlays: readonly [Play[][], Play[][]] = [[], []];

  constructor(settings: Settings, counts: Goal["counts"], fighters: readonly [EnergyFighter, EnergyFighter]) {
    this.#settings = settings;
    this.#counts = counts;
    this.#fighters = fighters;
  }

  payoffs(ours: readonly Play[], theirs: readonly Play[], position: Position): number[][] {
    const [energy, foeEnergy, wants, foeWants] = position;
    return ours.map((play) =>
      theirs.map((reply) => {
        const unhurt = this.#afterRoll(play, reply, position, wants, foeWants);
        if (foeEnergy === 0)
          return unhurt + play.hits * (this.#afterRoll(play, reply, position, wants - 1, foeWants) - unhurt);
        if (energy === 0)
          return unhurt + reply.hits * (this.#afterRoll(play, reply, position, wants, foeWants - 1) - unhurt);
        return unhurt;
      }),
    );
  }

  /** The chance of winning the roll with a blow that counts. */
  #scores(cell: Cell, lead: number, loser: Play, profile: Profile): number {
    if (this.#counts === "blood") return cell.scratch > 0 ? chanceToBeat(lead - marginToScratch(profile)) : 0;
    return isTouch(cell, Math.min(cell.loss, loser.left)) ? chanceToBeat(lead) : 0;
  }

  #afterRoll(play: Play, reply: Play, [energy, foeEnergy]: Position, wants: number, foeWants: number): number {
    if (wants === 0 || foeWants === 0) return Math.sign(foeWants - wants);
    // A chivalrous master spares a foe who has just run out, but does not count on being spared.
    const hitsAtOnce = this.#fighters[0].profile.values.chivalrous ? 0 : play.hits;
    const then = (left: number, foeLeft: number, need: number, foeNeed: number): number => {
      const value = this.#valueAt(left, foeLeft, need, foeNeed);
      if (need === 0 || foeNeed === 0 || left > 0 === foeLeft > 0) return value;
      if (foeLeft === 0 && foeEnergy > 0)
        return value + hitsAtOnce * (this.#valueAt(left, 0, need - 1, foeNeed) - value);
      if (left === 0 && energy > 0) return value + reply.hits * (this.#valueAt(0, foeLeft, need, foeNeed - 1) - value);
      return value;
    };
    const [{ profile }, { profile: foe }] = this.#fighters;
    const lead = play.bonus - reply.bonus;
    const [wins, loses] = [chanceToBeat(lead), chanceToBeat(-lead)];
    const won = resultOf(this.#settings, play.move.id, reply.move.id, foe);
    const lost = resultOf(this.#settings, reply.move.id, play.move.id, profile);
    const [scores, suffers] = [this.#scores(won, lead, reply, foe), this.#scores(lost, -lead, play, profile)];
    const [left, foeLeft] = [Math.max(0, play.left - lost.loss), Math.max(0, reply.left - won.loss)];
    return (
      scores * then(play.left, foeLeft, wants - 1, foeWants) +
      (wins - scores) * then(play.left, foeLeft, wants, foeWants) +
      suffers * then(left, reply.left, wants, foeWants - 1) +
      (loses - suffers) * then(left, reply.left, wants, foeWants) +
      (1 - wins - loses) * then(play.left, reply.left, wants, foeWants)
    );
  }

  #playsAt(side: 0 | 1, energy: number): Play[] {
    const known = this.#laterPlays[side][energy];
    if (known) return known;
    const fighter = { ...this.#fighters[side], pools: { energy, hp: 1 }, state: initialState() };
    const moves = legalPostures(movesOf(fighter, true, false));
    return (this.#laterPlays[side][energy] = playsOf(fighter, this.#fighters[1 - side]!, moves, false));
  }

  #valueAt(given: number, foeGiven: number, wants: number, foeWants: number): number {
    if (wants === 0 || foeWants === 0) return Math.sign(foeWants - wants);
    const [energy, foeEnergy] = [Math.min(given, MOST_ENERGY), Math.min(foeGiven, MOST_ENERGY)];
    const index = ((energy * (MOST_ENERGY + 1) + foeEnergy) * MOST_BLOWS + wants - 1) * MOST_BLOWS + foeWants - 1;
    const values = this.#values;
    if (!Number.isNaN(values[index])) return values[index]!;
    if (energy === 0 && foeEnergy === 0) return (values[index] = this.#meleeValue(wants, foeWants));
    const [ours, theirs] = [this.#playsAt(0, energy), this.#playsAt(1, foeEnergy)];
    values[index] = 0;
    for (let passes = energy > 0 && foeEnergy > 0 ? 1 : PASSES_WHEN_SPENT; passes > 0; passes--)
      values[index] = solveGame(this.payoffs(ours, theirs, [energy, foeEnergy, wants, foeWants]), ROUGH).value;
    return values[index];
  }

  #meleeValue(wants: number, foeWants: number): number {
    const [{ profile }, { profile: foe }] = this.#fighters;
    const [hits, foeHits] = [landingChance(profile.full, foe), landingChance(foe.full, profile)];
    const sum = hits * this.#valueAt(0, 0, wants - 1, foeWants) + foeHits * this.#valueAt(0, 0, wants, foeWants - 1);
    return sum / (hits + foeHits);
  }
}

/** By the two profiles, each of which lasts only as long as its sheet and the settings do. */
const solvers = new WeakMap<Profile, WeakMap<Profile, Partial<Record<Goal["counts"], GoalSolver>>>>();

function solverFor({ counts }: Goal, { bout, fighter, foe }: Situation): GoalSolver {
  const byFoe = solvers.get(fighter.profile) ?? new WeakMap<Profile, Partial<Record<Goal["counts"], GoalSolver>>>();
  const byGoal = byFoe.get(foe.profile) ?? {};
  solvers.set(fighter.profile, byFoe.set(foe.profile, byGoal));
  return (byGoal[counts] ??= new GoalSolver(bout.settings, counts, [fighter, foe]));
}

export function planFor(goal: Goal, situation: Situation): Plan {
  const { fighter, foe, moves, random } = situation;
  const ours = playsOf(fighter, foe, moves, true);
  const theirs = playsOf(foe, fighter, legalPostures(movesOf(foe, true, false)), true);
  const wants = (side: EnergyFighter): number => Math.min(MOST_BLOWS, blowsWanted(goal, side));
  const position: Position = [fighter.pools.energy, foe.pools.energy, wants(fighter), wants(foe)];
  const { mix } = solveGame(solverFor(goal, situation).payoffs(ours, theirs, position), FINE);
  const { move, bid } = draw(ours, (_, index) => mix[index]!, random);
  return { move, bid };
}
