import { type Choice, isLegal } from "../../../core/table.ts";
import { chanceOf, leastToMatch } from "../d20.ts";
import { bestParryOrDodge } from "../defences.ts";
import { entangledHand, handFor, handsOf, sparesOf } from "../hands.ts";
import type { Action, AskAction, Defence, CourtFighter, Strike } from "../types.ts";

/** Below this chance, a fighter with another weapon stops trying to free an entangled one. */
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

/** Gets a main weapon back into play, where that is needed and can be done. */
export function rearm({ fighter, options }: AskAction): Action | undefined {
  const caught = entangledHand(fighter) === "main";
  if (!caught && handsOf(fighter).main) return undefined;
  const [spare] = sparesOf(fighter);
  const draw = spare && handFor(spare) === "main" ? findLegal(options, "ready") : undefined;
  const escape = caught ? findLegal(options, "escape") : undefined;
  if (!escape || escapeChance(fighter, escape.rating.total) >= MIN_ESCAPE_CHANCE) return escape ?? draw;
  return draw ?? (strikeOf(fighter, options)?.weapon ? undefined : escape);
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
