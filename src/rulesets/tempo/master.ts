import { type Answer, toAnswer, toChoice } from "../../core/answer.ts";
import { defaultTarget } from "../../core/bout.ts";
import type { Policy } from "../../core/ruleset.ts";
import type { Choice } from "../../core/table.ts";
import { isUp, swapPlaces } from "./board.ts";
import { Brawl, lookaheadOf } from "./brawl.ts";
import { duelStateOf } from "./duel.ts";
import { pairOf, positionKey, sheetNumber, sidesOf } from "./pair.ts";
import { settle } from "./phase.ts";
import { plain } from "./policies.ts";
import { type Move, moveWorth, outcomesOf, reactionWorth } from "./prospects.ts";
import { DECLINE_TEMPO, KEEP_ROLL, SPEND_FATE, TAKE_TEMPO } from "./questions.ts";
import { isFoe, reaches } from "./reach.ts";
import type { AskAction, AskDefence, AskFate, AskTempo, TempoFighter, Tempo, TempoBout } from "./types.ts";
import { bestOf, hold, isOpen, potency } from "./tactics.ts";

const MOST_TARGETS = 4;

function isDuel(bout: TempoBout, fighter: TempoFighter, foe: TempoFighter): boolean {
  return bout.fighters.every((other) => other === fighter || other === foe || !isUp(other));
}

/** The assigned foe, else those in reach, else the nearest. Of many, the few unlike ones who are most worth a blow. */
function targetsOf(bout: TempoBout, fighter: TempoFighter, nearest: TempoFighter, brawl: Brawl): TempoFighter[] {
  const { place } = fighter;
  if (nearest.id === fighter.assignedFoe) return [nearest];
  const foes = bout.fighters
    .filter((foe) => isFoe(fighter, foe) && isOpen(foe) && (!place || !foe.place || reaches(place, foe.place)))
    .map((foe) => ({ foe, appeal: brawl.appeal(foe) }));
  const targets = new Map<string, TempoFighter>();
  for (const { foe } of foes.sort((a, b) => b.appeal - a.appeal)) {
    const likeness = `${sheetNumber(foe)} ${foe.pools.hp} ${positionKey(bout, fighter, foe)}`;
    if (!targets.has(likeness)) targets.set(likeness, foe);
    if (targets.size === MOST_TARGETS) break;
  }
  return targets.size > 0 ? [...targets.values()] : [nearest];
}

function aim({ choice }: Move, foe: TempoFighter): Answer {
  return {
    option: choice.option.id,
    target: foe.id,
    dials: choice.subOptions && { guard: choice.subOptions.guard!.id },
  };
}

function actInDuel(bout: TempoBout, fighter: TempoFighter, foe: TempoFighter): Answer {
  const duel = duelStateOf(bout, fighter, foe);
  const moves = duel.lookahead.movesAt(duel.lookahead.lullIn(bout, fighter, foe));
  const weigh = duel.scales(outcomesOf(moves), fighter.pools.hp, foe.pools.hp);
  return aim(
    bestOf(moves, (move) => weigh((worths) => moveWorth(move, worths))),
    foe,
  );
}

function actInBrawl(bout: TempoBout, fighter: TempoFighter, nearest: TempoFighter): Answer {
  const brawl = new Brawl(bout, fighter);
  const plans = targetsOf(bout, fighter, nearest, brawl).flatMap((foe) => {
    const lookahead = lookaheadOf(fighter, foe);
    const now = lookahead.lullIn(bout, fighter, foe);
    const moves = lookahead.movesAt(now);
    const weigh = brawl.scales(outcomesOf(moves), foe, now);
    return moves.map((move) => {
      const stalls = move.choice.option.type === "hold" && brawl.foesToAct === 0;
      return { move, foe, worth: stalls ? -Infinity : weigh((worths) => moveWorth(move, worths)) };
    });
  });
  const { move, foe } = bestOf(plans, ({ worth }) => worth);
  return aim(move, foe);
}

function act(question: AskAction, bout: TempoBout): Choice {
  const { fighter } = question;
  const nearest = defaultTarget(bout, fighter, isOpen);
  if (!nearest) return hold(question);
  return toChoice(bout, question, (isDuel(bout, fighter, nearest) ? actInDuel : actInBrawl)(bout, fighter, nearest));
}

function defend(question: AskDefence, bout: TempoBout): Choice {
  const { fighter, thrust } = question;
  const { by: foe, roll, success } = thrust;
  const duel = isDuel(bout, fighter, foe) ? duelStateOf(bout, fighter, foe) : undefined;
  const clash = (duel?.lookahead ?? lookaheadOf(fighter, foe)).clashIn(bout, fighter, thrust);
  const weigh = duel?.scales([clash], fighter.pools.hp, foe.pools.hp) ?? new Brawl(bout, fighter).scales([clash], foe);
  const reactions = success ? clash.toHit : clash.toMiss;
  const { choice } = bestOf(reactions, (reaction) => weigh((worths) => reactionWorth(reaction, roll, worths)));
  return toChoice(bout, question, toAnswer(choice));
}

/** In a duel, following is now and then the better place. A riposte in hand may need the tempo, so it takes it. */
function wantsTempo({ fighter, foe }: AskTempo, bout: TempoBout): boolean {
  if (fighter.state.riposted || !isUp(foe) || !isDuel(bout, fighter, foe)) return true;
  const duel = duelStateOf(bout, fighter, foe);
  const [behind, ahead] = [false, true].map((taken) => {
    const pair = pairOf(bout, fighter, foe);
    if (taken) swapPlaces(pair, ...sidesOf(pair));
    settle(pair);
    const lull = duel.lookahead.lullIn(pair, ...sidesOf(pair));
    return duel.scales([lull], fighter.pools.hp, foe.pools.hp)((worths) => worths[lull.slot]!);
  });
  return ahead! >= behind!;
}

/** Fate is for turning a hit. It goes on other rolls only when there is more than the blows still to come will need. */
function wantsFate({ fighter, saves }: AskFate, bout: TempoBout): boolean {
  if (saves) return true;
  const foe = defaultTarget(bout, fighter, isUp);
  return !foe || fighter.pools.fate * potency(foe, fighter) > fighter.pools.hp + potency(foe, fighter);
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
