import { bestBy } from "../../../core/best.ts";
import { D20, meanOf } from "../../../core/dice.ts";
import { copyFighter } from "../../../core/bout.ts";
import { isInReach, mapUnder } from "../../../core/map/on-map.ts";
import { TOUCHING } from "../../../core/map/reach.ts";
import type { Policy } from "../../../core/ruleset.ts";
import { type Choice, isLegal, sensibleOptions } from "../../../core/table.ts";
import { hitPointsIn, isFoe } from "../status.ts";
import { spendAttacks } from "../costs.ts";
import { chanceOf, LEAST_BLINDING, leastToSave, leastToStop } from "../d20.ts";
import type { OffHandUse } from "../fields.ts";
import { leadingHand } from "../hands.ts";
import { applyCatch, BREAKING_ROLL } from "../holds.ts";
import { MAP } from "../map.ts";
import { menuOf } from "../menu.ts";
import { changeStyle } from "../style.ts";
import { catchOdds, expectedDamage, evaluate, damageShare } from "./evaluation.ts";
import { withOffHandPlan } from "./policies.ts";
import { d20Roll } from "../events.ts";
import type { Action, AskAction, AskDefence, Court, CourtBout, Defence, CourtFighter, CostedMove } from "../types.ts";
import { basicAction, rearm } from "./tactics.ts";
import { blindFor, roundsBlinded, saveRating } from "../tricks.ts";

/** The forecast overrates a catch: the foe often rearms before a blow can profit by it. Found by simulation. */
const CATCH_DISCOUNT = 0.6;

/** Evaluates the position after a change, which is made to copies of the two fighters. */
function evaluateAfter(
  bout: CourtBout,
  me: CourtFighter,
  foe: CourtFighter,
  change: (me: CourtFighter, foe: CourtFighter) => unknown,
): number {
  const [mine, theirs] = [copyFighter(me), copyFighter(foe)];
  change(mine, theirs);
  return evaluate(bout, mine, theirs);
}

function afterSpending(fighter: CourtFighter, move: CostedMove): CourtFighter {
  const paid = copyFighter(fighter);
  spendAttacks(paid.state, move);
  return paid;
}

function scoreAction(bout: CourtBout, fighter: CourtFighter, foe: CourtFighter, action: Action): number {
  const me = afterSpending(fighter, action);
  const otherwise = evaluate(bout, me, foe);
  const expectedValue = (chance: number, change: (me: CourtFighter, foe: CourtFighter) => unknown): number =>
    otherwise + chance * (evaluateAfter(bout, me, foe, change) - otherwise);
  if (action.type === "strike") return otherwise + expectedDamage(bout, fighter, foe, action);
  if (action.type === "disarm" || action.type === "entangle") {
    const { breaking, other, natural } = catchOdds(bout, me, foe, action);
    const caught = (chance: number, roll: number): number =>
      expectedValue(chance, (by, victim) =>
        applyCatch(by, victim, leadingHand(victim)!, action.type, d20Roll(roll, action.rating)),
      );
    return otherwise + CATCH_DISCOUNT * (caught(other, natural) + caught(breaking, BREAKING_ROLL) - 2 * otherwise);
  }
  const saves = chanceOf(leastToSave(saveRating(bout, foe, me).total));
  const rounds = roundsBlinded(bout, me, (dice) => Math.floor(meanOf(dice)));
  return expectedValue(chanceOf(LEAST_BLINDING) * (1 - saves), (_, victim) => blindFor(victim, rounds));
}

function scoreDefence(bout: CourtBout, { fighter, threat }: AskDefence, defence: Defence): number {
  const { by, strike, total, critical } = threat;
  const { type, rating } = defence;
  const me = afterSpending(fighter, defence);
  const least = leastToStop(threat, defence, bout.settings);
  const otherwise = evaluate(bout, me, by);
  const typical = d20Roll(Math.floor((least + D20.sides) / 2), rating);
  const stopped =
    type === "disarm" || type === "entangle"
      ? evaluateAfter(bout, me, by, (holder, victim) => applyCatch(holder, victim, strike.hand, type, typical))
      : otherwise;
  const landed = otherwise - damageShare(bout, by, fighter, strike, total, critical);
  return landed + chanceOf(least) * (stopped - landed);
}

/** Where nothing ties a fighter to one foe, the foe who is nearest to falling: on a map, of those in reach. */
function chooseTarget(bout: CourtBout, { fighter, opponent }: AskAction): CourtFighter | undefined {
  if (fighter.assignedFoe || fighter.state.holds || (fighter.place && !mapUnder(bout))) return opponent;
  const isAtHand = (foe: CourtFighter): boolean =>
    !fighter.place || (!foe.hidden && isInReach(bout, fighter, foe, TOUCHING));
  const foes = bout.fighters.filter((other) => isFoe(fighter, other) && isAtHand(other));
  return bestBy(foes, (foe) => -hitPointsIn(bout, foe)) ?? opponent;
}

function attack(bout: CourtBout, question: AskAction, foe: CourtFighter): Choice | undefined {
  const { fighter, options } = question;
  const open = menuOf(bout, fighter, foe).actions.filter(
    (action) =>
      action.aimed &&
      isLegal(action) &&
      !question.targetRefusal?.(action, foe) &&
      !(action.hand === "off" && fighter.state.holds),
  );
  const chosen = bestBy(open, (action) => scoreAction(bout, fighter, foe, action));
  return chosen && { option: options.find(({ id }) => id === chosen.id)!, target: foe };
}

/** The change of style that gains most, if any does. */
function bestTurn(bout: CourtBout, { fighter, options }: AskAction, foe: CourtFighter): Action | undefined {
  const turns = options.filter((action) => action.type === "turn");
  return bestBy([undefined, ...turns], (turn) =>
    evaluateAfter(bout, fighter, foe, (me) => turn && changeStyle(me, turn.style)),
  );
}

const USES: readonly OffHandUse[] = ["parry", "attacks"];

/** Scores each move by what it should cost either fighter up to the end of the next round. It breaks style only after its foe has. */
export const master: Policy<Court> = {
  answer(question, bout): Choice {
    if (question.kind === "defence") {
      const sensible = sensibleOptions(question) as Defence[];
      return { option: bestBy(sensible, (defence) => scoreDefence(bout, question, defence))! };
    }
    const foe = chooseTarget(bout, question);
    if (!foe || !MAP.arrivedAt(bout, question.fighter, foe)) return basicAction(question);
    const turn = foe.state.breach ? bestTurn(bout, question, foe) : undefined;
    if (turn) return { option: turn };
    const choice = (rearm(question) ? undefined : attack(bout, question, foe)) ?? basicAction(question);
    if (!choice.option.subOptions) return choice;
    const use = bestBy(USES, (plan) => evaluateAfter(bout, question.fighter, foe, (me) => (me.state.plan = plan)));
    return withOffHandPlan(choice, use!);
  },
};
