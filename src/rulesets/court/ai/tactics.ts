import { type Choice, isLegal } from "../../../core/table.ts";
import { chanceOf, leastToMatch } from "../d20.ts";
import { bestParryOrDodge } from "../defences.ts";
import { entangledHand, handFor, handsOf, sparesOf } from "../hands.ts";
import type { Action, AskAction, Defence, CourtFighter, Strike } from "../types.ts";

type Escape = Action & { type: "escape" };

const MIN_ESCAPE_CHANCE = 0.25;

export function findLegal<T extends Action["type"]>(
  actions: readonly Action[],
  type: T,
): (Action & { type: T }) | undefined {
  return actions.find((action): action is Action & { type: T } => action.type === type && isLegal(action));
}

/** The first strike that can be made, which is the main weapon's when it can. */
export function strikeOf(fighter: CourtFighter, actions: readonly Action[]): Strike | undefined {
  for (const action of actions) {
    if (action.type === "strike" && isLegal(action) && !(action.hand === "off" && fighter.state.holds)) return action;
  }
  return undefined;
}

export function escapeChance(fighter: CourtFighter, dodge: number): number {
  return chanceOf(leastToMatch(fighter.state.entangled!, dodge));
}

/** An entangle ends with the round, so pulling free needs a fair chance, and an attack left to use the weapon with. */
export function worthwhileEscape(fighter: CourtFighter, actions: readonly Action[]): Escape | undefined {
  const escape = fighter.state.attacks > 1 ? findLegal(actions, "escape") : undefined;
  return escape && escapeChance(fighter, escape.rating.total) >= MIN_ESCAPE_CHANCE ? escape : undefined;
}

/** Gets a main weapon back into play, where that is needed and worth an attack. */
export function rearm({ fighter, options }: AskAction): Action | undefined {
  if (entangledHand(fighter) === "main") return worthwhileEscape(fighter, options);
  if (handsOf(fighter).main) return undefined;
  const [spare] = sparesOf(fighter);
  return spare && handFor(spare) === "main" ? findLegal(options, "ready") : undefined;
}

/** Keeps a weapon in hand and strikes with it. */
export function basicAction(question: AskAction): Choice<Action> {
  const option = rearm(question) ?? (question.opponent && strikeOf(question.fighter, question.options));
  if (!option) return { option: findLegal(question.options, "wait")! };
  return { option, target: option.aimed ? question.opponent : undefined };
}

/** The best parry or dodge at this cost or less; else the blow is taken. */
export function defenceWithin(defences: readonly Defence[], cost: number): Defence {
  return bestParryOrDodge(defences, cost) ?? defences.at(-1)!;
}
