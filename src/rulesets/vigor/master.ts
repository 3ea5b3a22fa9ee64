import { dot, safestMix } from "../../core/matrix-game.ts";
import { draw } from "../../core/random.ts";
import type { Policy } from "../../core/ruleset.ts";
import type { Choice } from "../../core/table.ts";
import { FAR, gapBetween, isFoe, leadOf } from "./board.ts";
import { CHANCES } from "./dice.ts";
import { damageOf, marginOf } from "./harm.ts";
import { nearestFoe } from "./round.ts";
import type { Die, VigorFighter, Stance, StanceAction, Vigor, VigorBout } from "./types.ts";
import { clashOf, holdsAgainst, STANCES } from "./stances.ts";
import { refreshment, shotAt, strikesAt } from "./tactics.ts";

/** A wound is weighed as this much vigor, which is about one blow's worth. */
const WOUND = 4;
/** By wounds held: how many more damaging blows a worn-out fighter can expect to take, the last included. */
const BLOWS_LEFT = [3.8, 2.8, 2.1, 1.7, 1.4, 1.2, 1];
/** Keeps every stance possible, so that two masters cannot tie harmlessly for ever. */
const WHIM = 0.01;

/** The share of what `target` has left that a blow can be expected to take. */
function worthOf(by: VigorFighter, target: VigorFighter, die: Die): number {
  const { vigor, wounds } = target.pools;
  const margin = marginOf(by.profile.melee, target, target.profile.melee.defense, 0);
  const expected = CHANCES[die].reduce((sum, chance, index) => {
    const damage = damageOf(index + 1, margin);
    return sum + chance * (vigor > 0 ? Math.min(vigor, damage) : Math.sign(damage) * WOUND);
  }, 0);
  return expected / (vigor + WOUND * (BLOWS_LEFT[wounds] ?? 1));
}

function fullWorth(by: VigorFighter, target: VigorFighter): number {
  return worthOf(by, target, by.profile.melee.die);
}

/** Off the grid and with no foe assigned: whoever is quickest to stop, for the harm that they do. */
function markOf(bout: VigorBout, fighter: VigorFighter): VigorFighter {
  let mark = nearestFoe(bout, fighter);
  if (fighter.assignedFoe === mark.id || fighter.place || bout.fighters.length === 2) return mark;
  const lead = gapBetween(fighter, mark);
  let most = 0;
  for (const foe of bout.fighters) {
    if (!isFoe(fighter, foe) || gapBetween(fighter, foe) > lead) continue;
    const worth = fullWorth(fighter, foe) * (WHIM + fullWorth(foe, fighter));
    if (worth > most) [mark, most] = [foe, worth];
  }
  return mark;
}

function payoffsOf(
  fighter: VigorFighter,
  foe: VigorFighter,
  mine: readonly StanceAction[],
  theirs: readonly Stance[],
): number[][] {
  const worth = {
    wins: fullWorth(fighter, foe),
    ties: worthOf(fighter, foe, "one") - worthOf(foe, fighter, "one"),
    loses: -fullWorth(foe, fighter),
  };
  return mine.map(({ stance }) => theirs.map((other) => worth[clashOf(stance, other)]));
}

/** Solves the round as a matrix game, and leans against the foe's habits as far as it has seen them. */
export const master: Policy<Vigor> = {
  answer(question, bout, random): Choice {
    const { fighter } = question;
    const target = markOf(bout, fighter);
    const aside = (leadOf(bout, fighter) === FAR ? refreshment(question) : undefined) ?? shotAt(question, target);
    if (aside) return aside;
    const mine = strikesAt(question, target);
    const theirs = STANCES.filter((stance) => holdsAgainst(target, stance, fighter));
    const payoffs = payoffsOf(fighter, target, mine, theirs);
    const shown = theirs.map((stance) => target.state[stance]);
    const seen = shown.reduce((sum, count) => sum + count, 0);
    if (random() < (0.75 * seen) / (seen + 2)) {
      const gains = payoffs.map((row) => dot(row, shown));
      const best = Math.max(...gains);
      return { option: draw(mine, (_, index) => Number(gains[index] === best), random), target };
    }
    // With all three stances on both sides the game is the same from every corner, so the even mix is the answer.
    const mix = mine.length + theirs.length === 2 * STANCES.length ? undefined : safestMix(payoffs);
    return { option: draw(mine, (_, index) => WHIM + (mix?.[index] ?? 0), random), target };
  },
};
