import { draw } from "../../../core/random.ts";
import type { Policy } from "../../../core/ruleset.ts";
import type { Choice } from "../../../core/table.ts";
import { gapToNearestFoe } from "../board.ts";
import { nearestFoe } from "../round.ts";
import type { AskRound, Stance, Vigor, VigorBout } from "../types.ts";
import { legalAction, usefulDrink, shotAt, strikesAt } from "./tactics.ts";

const FAVOURITE_WEIGHT = 3;

function attack(question: AskRound, bout: VigorBout, random: () => number, favourite?: Stance): Choice {
  const target = nearestFoe(bout, question.fighter);
  const weigh = ({ stance }: { stance: Stance }): number => (stance === favourite ? FAVOURITE_WEIGHT : 1);
  return shotAt(question, bout, target) ?? { option: draw(strikesAt(question, target), weigh, random), target };
}

/** Every stance that it has, equally often. */
export const plain: Policy<Vigor> = { answer: (question, bout, random) => attack(question, bout, random) };

/** Favours the fast stance. */
export const reckless: Policy<Vigor> = { answer: (question, bout, random) => attack(question, bout, random, "fast") };

/** Favours the parry. It drinks when out of melee or worn out, and with no vigor left blocks every other round. */
export const cautious: Policy<Vigor> = {
  answer(question, bout, random): Choice {
    const spent = question.fighter.pools.vigor === 0;
    const drink = spent || gapToNearestFoe(bout, question.fighter) > 0 ? usefulDrink(question) : undefined;
    if (drink) return drink;
    const choice = attack(question, bout, random, "parry");
    const block = spent && random() < 0.5 ? legalAction(question, `block-${choice.option.id}`) : undefined;
    return block ? { option: block } : choice;
  },
};
