import { type Answer, toAnswer, toChoice } from "../../../core/answer.ts";
import { defaultTarget } from "../../../core/bout.ts";
import { bestBy } from "../../../core/best.ts";
import { blowsWanted } from "../../../core/goal.ts";
import { isInReach } from "../../../core/map/on-map.ts";
import { BESIDE } from "../../../core/map/reach.ts";
import type { Policy } from "../../../core/ruleset.ts";
import type { Choice } from "../../../core/table.ts";
import { isFoe, isUp, swapPlaces } from "../board.ts";
import { BrawlEstimator, isInvolved, lookaheadOf } from "./brawl-estimator.ts";
import { solverFor } from "./duel-solver.ts";
import { pairOf, positionKey, sheetId, sidesOf } from "./pair.ts";
import { settle } from "../phase.ts";
import { plain } from "./policies.ts";
import { type Move, moveValue, outcomesOf, reactionValue } from "./game-tree.ts";
import { DECLINE_TEMPO, KEEP_ROLL, SPEND_FATE, TAKE_TEMPO } from "../questions.ts";
import { MAP } from "../map.ts";
import type { AskAction, AskDefence, AskFate, AskTempo, TempoFighter, Tempo, TempoBout } from "../types.ts";
import { attackDefaultTarget, awaitRoom, isAttackable, bestExpectedDamage, rankedAttacks } from "./tactics.ts";

const MOST_TARGETS = 4;

function isDuel(bout: TempoBout, fighter: TempoFighter, foe: TempoFighter): boolean {
  return bout.fighters.every((other) => other === fighter || other === foe || !isInvolved(bout, other, fighter, foe));
}

/** The assigned foe, else those in reach, else the nearest. Of many, only the few best that differ from each other. */
function targetsOf(
  bout: TempoBout,
  fighter: TempoFighter,
  nearest: TempoFighter,
  brawl: BrawlEstimator,
): TempoFighter[] {
  if (nearest.id === fighter.assignedFoe) return [nearest];
  const foes = bout.fighters
    .filter(
      (foe) =>
        isFoe(fighter, foe) &&
        (!foe.hidden || foe === nearest) &&
        isAttackable(foe) &&
        isInReach(bout, fighter, foe, BESIDE),
    )
    .map((foe) => ({ foe, damageValue: brawl.damageValue(foe) }));
  const targets = new Map<string, TempoFighter>();
  for (const { foe } of foes.sort((a, b) => b.damageValue - a.damageValue)) {
    const key = `${sheetId(foe)} ${foe.pools.hp} ${positionKey(bout, fighter, foe)}`;
    if (!targets.has(key)) targets.set(key, foe);
    if (targets.size === MOST_TARGETS) break;
  }
  return targets.size > 0 ? [...targets.values()] : [nearest];
}

function answerFor({ choice }: Move, foe: TempoFighter): Answer {
  return {
    option: choice.option.id,
    target: foe.id,
    dials: choice.subOptions && { guard: choice.subOptions.guard!.id },
  };
}

function actInDuel(bout: TempoBout, fighter: TempoFighter, foe: TempoFighter): Answer {
  const solver = solverFor(bout, fighter, foe);
  const moves = solver.lookahead.movesAt(solver.lookahead.decisionIn(bout, fighter, foe));
  const evaluate = solver.evaluator(outcomesOf(moves), bout, fighter, foe);
  return answerFor(
    bestBy(moves, (move) => evaluate((values) => moveValue(move, values)))!,
    foe,
  );
}

function actInBrawl(bout: TempoBout, fighter: TempoFighter, nearest: TempoFighter, arrived: TempoFighter): Answer {
  const brawl = new BrawlEstimator(bout, arrived, nearest);
  const plans = targetsOf(bout, fighter, nearest, brawl).flatMap((foe) => {
    const lookahead = lookaheadOf(fighter, foe);
    const now = lookahead.decisionIn(bout, fighter, foe);
    const moves = lookahead.movesAt(now);
    const evaluate = brawl.evaluator(outcomesOf(moves), foe, now);
    return moves.map((move) => {
      const stalls = move.choice.option.type === "hold" && brawl.foesToAct === 0;
      return { move, foe, value: stalls ? -Infinity : evaluate((values) => moveValue(move, values)) };
    });
  });
  const { move, foe } = bestBy(plans, ({ value }) => value)!;
  return answerFor(move, foe);
}

/** With a missile weapon in the off hand, at a foe whom no blade can get to in this phase. */
function shotAt({ fighter, menu }: AskAction, bout: TempoBout, target: TempoFighter): Choice | undefined {
  const option = rankedAttacks(menu, target).find(({ missile }) => missile);
  return option && MAP.approach(bout, fighter, { option, target }) ? { option, target } : undefined;
}

function act(question: AskAction, bout: TempoBout): Choice {
  const { fighter } = question;
  // The look-ahead does not go as far as a reload, so it would keep a last shot for ever.
  if (question.menu.hands.main.kind === "missile") return attackDefaultTarget(question, bout, false);
  const nearest = MAP.chooseFoe(bout, fighter, isAttackable);
  if (!nearest) return awaitRoom(question, bout);
  const arrived = MAP.arrivedAt(bout, fighter, nearest);
  if (!arrived) return shotAt(question, bout, nearest) ?? attackDefaultTarget(question, bout, false);
  const answer = isDuel(bout, fighter, nearest)
    ? actInDuel(bout, fighter, nearest)
    : actInBrawl(bout, fighter, nearest, arrived);
  return toChoice(bout, question, answer);
}

function defend(question: AskDefence, bout: TempoBout): Choice {
  const { fighter, thrust } = question;
  const { by: foe, roll, success } = thrust;
  const solver = isDuel(bout, fighter, foe) ? solverFor(bout, fighter, foe) : undefined;
  const attackNode = (solver?.lookahead ?? lookaheadOf(fighter, foe)).attackNodeIn(bout, fighter, thrust);
  const evaluate =
    solver?.evaluator([attackNode], bout, fighter, foe) ??
    new BrawlEstimator(bout, fighter, foe).evaluator([attackNode], foe);
  const reactions = success ? attackNode.toHit : attackNode.toMiss;
  const { choice } = bestBy(reactions, (reaction) => evaluate((values) => reactionValue(reaction, roll, values)))!;
  return toChoice(bout, question, toAnswer(choice));
}

/** In a duel it is sometimes better to act second. A riposte under way may need the tempo, so then it always takes it. */
function wantsTempo({ fighter, foe }: AskTempo, bout: TempoBout): boolean {
  if (fighter.state.riposted || !isUp(foe) || !isDuel(bout, fighter, foe)) return true;
  const solver = solverFor(bout, fighter, foe);
  const [behind, ahead] = [false, true].map((taken) => {
    const pair = pairOf(bout, fighter, foe);
    if (taken) swapPlaces(pair, ...sidesOf(pair));
    settle(pair);
    const decision = solver.lookahead.decisionIn(pair, ...sidesOf(pair));
    return solver.evaluator([decision], bout, fighter, foe)((values) => values[decision.slot]!);
  });
  return ahead! >= behind!;
}

/** Fate is kept for stopping a hit. It goes on other rolls only when it has more points than hits left to take. */
function wantsFate({ fighter, saves }: AskFate, bout: TempoBout): boolean {
  if (saves) return true;
  const foe = defaultTarget(bout, fighter, isUp);
  if (foe && bout.goal) return fighter.pools.fate > blowsWanted(bout.goal, foe);
  return (
    !foe || fighter.pools.fate * bestExpectedDamage(foe, fighter) > fighter.pools.hp + bestExpectedDamage(foe, fighter)
  );
}

/** Solves a duel, and in a brawl looks one exchange ahead. Both come from trying the rules themselves. */
export const master: Policy<Tempo> = {
  answer(question, bout, random): Choice {
    switch (question.kind) {
      case "action":
        return act(question, bout);
      case "defence":
        return defend(question, bout);
      case "tempo":
        return { option: wantsTempo(question, bout) ? TAKE_TEMPO : DECLINE_TEMPO };
      case "fate":
        return { option: wantsFate(question, bout) ? SPEND_FATE : KEEP_ROLL };
      case "free-attack":
        return plain.answer(question, bout, random);
    }
  },
};
