import { bestBy } from "../../../core/best.ts";
import { mapUnder } from "../../../core/map/on-map.ts";
import { dot, solveGame } from "../../../core/matrix-game.ts";
import { draw } from "../../../core/random.ts";
import { blowsWanted } from "../../../core/goal.ts";
import type { Policy } from "../../../core/ruleset.ts";
import type { Choice } from "../../../core/table.ts";
import { dieFor } from "../blows.ts";
import { FAR, isFoe, gapToNearestFoe } from "../board.ts";
import { FACES, resultOf } from "../dice.ts";
import { damageOf, isSurvived, LEAST_BLOW, marginOf, onlyTires } from "../harm.ts";
import { gapOnMap } from "../map.ts";
import { nearestFoe } from "../round.ts";
import type { Die, VigorFighter, Stance, StanceAction, Vigor, VigorBout } from "../types.ts";
import { type Clash, clashOf, holdsAgainst, STANCES } from "../stances.ts";
import { usefulDrink, shotAt, strikesAt } from "./tactics.ts";

/** A wound is weighed as this much vigor, which is about one blow's worth. */
const WOUND = 4;
/** Keeps every stance possible, so that two masters cannot tie harmlessly for ever. */
const LEAST_WEIGHT = 0.01;

function chancesOf(die: Die): number[] {
  const results = FACES.flatMap((first) => FACES.map((second) => resultOf(die, first, second)));
  return FACES.map((face) => results.filter((result) => result === face).length / results.length);
}

/** How many more damaging blows a fighter with no vigor can expect to take, the fatal one included. */
function blowsLeftWith(wounds: number): number {
  const survival = FACES.filter((roll) => isSurvived(roll, wounds)).length / FACES.length;
  return survival > 0 ? 1 + survival * blowsLeftWith(wounds + 1) : 1;
}

/** The chance of each result of a die, from 1 upward. */
const CHANCES: Readonly<Record<Die, readonly number[]>> = {
  one: chancesOf("one"),
  light: chancesOf("light"),
  normal: chancesOf("normal"),
  heavy: chancesOf("heavy"),
};
/** By the number of wounds, to the nearest tenth. */
const BLOWS_LEFT = [0, ...FACES].map((wounds) => Math.round(10 * blowsLeftWith(wounds)) / 10);

/** The share of what `target` has left that a blow can be expected to take, when the stances meet in this way. */
function blowValue({ goal }: VigorBout, by: VigorFighter, target: VigorFighter, clash: Clash): number {
  const die = dieFor(clash, by.profile.melee);
  if (!die) return 0;
  if (goal?.counts === "touches") return 1 / blowsWanted(goal, by);
  const { vigor, wounds } = target.pools;
  const margin = marginOf(by.profile.melee, target, target.profile.melee.defense, 0);
  const expected = CHANCES[die].reduce((sum, chance, index) => {
    const damage = damageOf(index + 1, margin, LEAST_BLOW);
    return sum + chance * (onlyTires(target) ? Math.min(vigor, damage) : WOUND);
  }, 0);
  return expected / (vigor + WOUND * (goal ? 1 : (BLOWS_LEFT[wounds] ?? 1)));
}

/** The default target. With no assigned foe: of those as near, or on a map those in reach, whoever is quickest to stop for the harm that they do. */
function targetOf(bout: VigorBout, fighter: VigorFighter): VigorFighter {
  const nearest = nearestFoe(bout, fighter);
  if (fighter.assignedFoe === nearest.id || bout.fighters.length === 2) return nearest;
  const gap = gapOnMap(bout, fighter, nearest);
  if (fighter.place && (gap > 0 || !mapUnder(bout))) return nearest;
  const isShown = (foe: VigorFighter): boolean => !fighter.place || !foe.hidden || foe === nearest;
  const foes = bout.fighters.filter(
    (foe) => isFoe(fighter, foe) && isShown(foe) && gapOnMap(bout, fighter, foe) <= gap,
  );
  return bestBy(
    foes,
    (foe) => blowValue(bout, fighter, foe, "wins") * (LEAST_WEIGHT + blowValue(bout, foe, fighter, "wins")),
  )!;
}

function payoffsOf(
  bout: VigorBout,
  fighter: VigorFighter,
  foe: VigorFighter,
  mine: readonly StanceAction[],
  theirs: readonly Stance[],
): number[][] {
  const values = {
    wins: blowValue(bout, fighter, foe, "wins"),
    ties: blowValue(bout, fighter, foe, "ties") - blowValue(bout, foe, fighter, "ties"),
    loses: -blowValue(bout, foe, fighter, "wins"),
  };
  return mine.map(({ stance }) => theirs.map((other) => values[clashOf(stance, other)]));
}

/** Solves the round as a matrix game, and exploits the foe's favourite stances more as it sees more of them. */
export const master: Policy<Vigor> = {
  answer(question, bout, random): Choice {
    const { fighter } = question;
    const target = targetOf(bout, fighter);
    const special =
      (gapToNearestFoe(bout, fighter) === FAR ? usefulDrink(question) : undefined) ?? shotAt(question, bout, target);
    if (special) return special;
    const mine = strikesAt(question, target);
    const theirs = STANCES.filter((stance) => holdsAgainst(target, stance, fighter));
    const payoffs = payoffsOf(bout, fighter, target, mine, theirs);
    const shown = theirs.map((stance) => target.state[stance]);
    const seen = shown.reduce((sum, count) => sum + count, 0);
    if (random() < (0.75 * seen) / (seen + 2)) {
      const gains = payoffs.map((row) => dot(row, shown));
      const best = Math.max(...gains);
      return { option: draw(mine, (_, index) => Number(gains[index] === best), random), target };
    }
    // With all three stances on both sides the game is symmetric, so the even mix is the safest.
    const mix = mine.length + theirs.length === 2 * STANCES.length ? undefined : solveGame(payoffs).mix;
    return { option: draw(mine, (_, index) => LEAST_WEIGHT + (mix?.[index] ?? 0), random), target };
  },
};
