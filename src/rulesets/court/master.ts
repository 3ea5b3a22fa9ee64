import { copyFighter } from "../../core/bout.ts";
import type { Policy } from "../../core/ruleset.ts";
import { type Choice, isLegal, sensibleOptions } from "../../core/table.ts";
import { hitPointsIn, isFoe } from "./board.ts";
import { pay } from "./costs.ts";
import { BLINDING_SAVE, chanceOf, isOnTarget, LEAST_BLINDING, leastToMatch, leastToStop } from "./d20.ts";
import type { OffHandUse } from "./fields.ts";
import { leadingHand } from "./hands.ts";
import { seize } from "./holds.ts";
import { menuOf } from "./menu.ts";
import { harmOf, outlook, shareTaken } from "./outlook.ts";
import { planning } from "./policies.ts";
import { throwOf } from "./rolls.ts";
import type { Action, AskAction, AskDefence, Catch, Court, CourtBout, Defence, CourtFighter, Priced } from "./types.ts";
import { press, rearm } from "./tactics.ts";
import { blindFor, dazzles, keepRating } from "./tricks.ts";

function best<T>(options: readonly T[], worth: (option: T) => number): T | undefined {
  if (options.length < 2) return options[0];
  const worths = options.map(worth);
  return options[worths.indexOf(Math.max(...worths))];
}

/** The outlook after a change, made to copies of the two fighters. */
function supposing(
  bout: CourtBout,
  me: CourtFighter,
  foe: CourtFighter,
  change: (me: CourtFighter, foe: CourtFighter) => unknown,
): number {
  const [mine, theirs] = [copyFighter(me), copyFighter(foe)];
  change(mine, theirs);
  return outlook(bout, mine, theirs);
}

function havingPaid(fighter: CourtFighter, move: Priced): CourtFighter {
  const paid = copyFighter(fighter);
  pay(paid.state, move);
  return paid;
}

/** The chance that an opposed roll is won, and the natural roll that typically wins it. */
function contest(
  bout: CourtBout,
  me: CourtFighter,
  foe: CourtFighter,
  { rating }: Catch,
): [chance: number, natural: number] {
  const keep = keepRating(bout, foe, me).total;
  let [chance, sum] = [0, 0];
  for (let natural = 1; natural <= 20; natural++) {
    const thrown = throwOf(natural, rating);
    const wins = isOnTarget(thrown, bout.settings) ? (1 - chanceOf(leastToMatch(thrown, keep))) / 20 : 0;
    [chance, sum] = [chance + wins, sum + wins * natural];
  }
  return [chance, Math.floor(sum / chance)];
}

function worthOfAction(bout: CourtBout, fighter: CourtFighter, foe: CourtFighter, action: Action): number {
  const me = havingPaid(fighter, action);
  const otherwise = outlook(bout, me, foe);
  const gamble = (chance: number, change: (me: CourtFighter, foe: CourtFighter) => unknown): number =>
    otherwise + chance * (supposing(bout, me, foe, change) - otherwise);
  if (action.type === "strike") return otherwise + harmOf(bout, fighter, foe, action);
  if (action.type === "disarm" || action.type === "entangle") {
    const [chance, natural] = contest(bout, me, foe, action);
    return gamble(chance, (by, victim) =>
      seize(by, victim, leadingHand(victim)!, action.type, throwOf(natural, action.rating)),
    );
  }
  const saves = chanceOf(BLINDING_SAVE - menuOf(bout, foe, me).initiative.total);
  return gamble(chanceOf(LEAST_BLINDING) * (1 - saves), (_, victim) => blindFor(victim, dazzles(bout, me) ? 2 : 1));
}

function worthOfDefence(bout: CourtBout, { fighter, threat }: AskDefence, defence: Defence): number {
  const { by, strike, total, critical } = threat;
  const { type, rating } = defence;
  const me = havingPaid(fighter, defence);
  const least = leastToStop(threat, defence, bout.settings);
  const otherwise = outlook(bout, me, by);
  const typical = throwOf(Math.floor((least + 20) / 2), rating);
  const stopped =
    type === "disarm" || type === "entangle"
      ? supposing(bout, me, by, (holder, victim) => seize(holder, victim, strike.hand, type, typical))
      : otherwise;
  const landed = otherwise - shareTaken(bout, fighter, strike, total, critical);
  return landed + chanceOf(least) * (stopped - landed);
}

/** Where nothing ties a fighter to one foe, the foe who is nearest to falling. */
function preyOf(bout: CourtBout, { fighter, opponent }: AskAction): CourtFighter | undefined {
  if (fighter.assignedFoe || fighter.place || fighter.state.holds) return opponent;
  return best(
    bout.fighters.filter((other) => isFoe(fighter, other)),
    (foe) => -hitPointsIn(bout, foe),
  );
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
  const chosen = best(open, (action) => worthOfAction(bout, fighter, foe, action));
  return chosen && { option: options.find(({ id }) => id === chosen.id)!, target: foe };
}

const USES: readonly OffHandUse[] = ["parry", "attacks"];

/** Weighs each move by what it should cost either fighter up to the end of the next round. It never breaks style. */
export const master: Policy<Court> = {
  answer(question, bout): Choice {
    if (question.kind === "defence") {
      const sensible = sensibleOptions(question) as Defence[];
      return { option: best(sensible, (defence) => worthOfDefence(bout, question, defence))! };
    }
    const foe = preyOf(bout, question);
    if (!foe) return press(question);
    const choice = (rearm(question) ? undefined : attack(bout, question, foe)) ?? press(question);
    if (!choice.option.subOptions) return choice;
    const use = best(USES, (plan) => supposing(bout, question.fighter, foe, (me) => (me.state.plan = plan)));
    return planning(choice, use!);
  },
};
