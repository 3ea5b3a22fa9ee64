import { type Choice, isLegal } from "../../../core/table.ts";
import { FAR } from "../board.ts";
import { FACES, resultOf } from "../dice.ts";
import { gapOnMap } from "../map.ts";
import { DRINK_DIE } from "../recovery.ts";
import type { Action, AskRound, VigorBout, VigorFighter, StanceAction } from "../types.ts";
import { holdsAgainst } from "../stances.ts";

export function strikesAt({ fighter, menu }: AskRound, foe: VigorFighter): readonly StanceAction[] {
  if (fighter.profile.parries !== "unarmed") return menu.strikes;
  return menu.strikes.filter(({ stance }) => holdsAgainst(fighter, stance, foe));
}

/** Shoots when a blade cannot reach this round, and whenever the missile weapon is all there is. Likewise for reloading. */
export function shotAt(question: AskRound, bout: VigorBout, foe: VigorFighter): Choice | undefined {
  const { fighter, menu } = question;
  const { shoots, hasBlade, missiles } = fighter.profile;
  if (missiles.length === 0) return undefined;
  const gap = gapOnMap(bout, fighter, foe);
  const keepsShooting = shoots && (gap > 0 || !hasBlade);
  const option = menu.shots[0];
  if (option) return gap === FAR || keepsShooting ? { option, target: foe } : undefined;
  return keepsShooting ? { option: legalAction(question, "reload")! } : undefined;
}

export function legalAction({ options }: AskRound, id: string): Action | undefined {
  return options.find((action) => action.id === id && isLegal(action));
}

const BEST_DRINK = Math.max(...FACES.map((face) => resultOf(DRINK_DIE, face, face)));

/** A drink, when at least half of its die will count. */
export function usefulDrink(question: AskRound): Choice | undefined {
  const { pools, limits } = question.fighter;
  const option = limits.vigor - pools.vigor >= BEST_DRINK / 2 ? legalAction(question, "drink") : undefined;
  return option && { option };
}
