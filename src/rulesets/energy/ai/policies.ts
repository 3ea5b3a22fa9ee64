import { bestBy } from "../../../core/best.ts";
import type { Policy } from "../../../core/ruleset.ts";
import { type Choice, isLegal, type Option } from "../../../core/table.ts";
import { fences, isUp } from "../turn-order.ts";
import { shouldReroll } from "../fencing-roll.ts";
import type { Posture } from "../fields.ts";
import { MAP } from "../map.ts";
import { GROUND, HOLD_GROUND } from "../menu.ts";
import { KEEP_ROLL, REROLL, SPARE } from "../questions.ts";
import { fallChance } from "../retreat.ts";
import type { AskMove, AttackMove, Energy, EnergyBout, EnergyFighter, Move, PostureMove } from "../types.ts";
import { likelyDamage } from "./odds.ts";

export interface Plan {
  readonly move: PostureMove;
  readonly bid?: number;
  readonly holds?: boolean;
}

export interface Situation {
  readonly bout: EnergyBout;
  readonly fighter: EnergyFighter;
  readonly foe: EnergyFighter;
  /** The legal postures. */
  readonly moves: readonly PostureMove[];
  readonly random: () => number;
}

const posturesIn = new WeakMap<readonly Move[], readonly PostureMove[]>();

export function legalPostures(options: readonly Move[]): readonly PostureMove[] {
  let postures = posturesIn.get(options);
  if (!postures) {
    postures = options.filter((option): option is PostureMove => option.type === "posture" && isLegal(option));
    posturesIn.set(options, postures);
  }
  return postures;
}

function bestAttack({ options }: AskMove, foe: EnergyFighter): AttackMove {
  const attacks = options.filter((option) => option.type === "attack");
  return bestBy(attacks, ({ strikes }) => likelyDamage(strikes, foe.profile))!;
}

/** A bid is cut to what the fencer can pay. */
function toChoice({ move, bid = 0, holds }: Plan, fighter: EnergyFighter, foe: EnergyFighter): Choice {
  const subOptions: Record<string, Option> = holds ? { [GROUND.id]: HOLD_GROUND } : {};
  if (move.bids) subOptions[move.bids.id] = move.bids.options[Math.min(bid, fighter.pools.energy - move.cost)]!;
  return { option: move, target: foe, subOptions };
}

/** Policies differ only in how they fence. */
export function policyFrom(plan: (situation: Situation) => Plan): Policy<Energy> {
  return {
    answer(question, bout, random): Choice {
      const { fighter } = question;
      if (question.kind === "reroll")
        return { option: shouldReroll(fighter.profile, question.natural) ? REROLL : KEEP_ROLL };
      if (question.kind === "fallen")
        return { option: fighter.profile.values.chivalrous ? SPARE : question.options[1]! };
      const foe = MAP.chooseFoe(
        bout,
        fighter,
        (other) => isUp(other) && (question.kind === "posture" || !fences(fighter, other)),
      )!;
      if (!fences(fighter, foe)) return { option: bestAttack(question, foe), target: foe };
      return toChoice(plan({ bout, fighter, foe, moves: legalPostures(question.options), random }), fighter, foe);
    },
  };
}

/** The wanted posture if it is free to take, or else neutral on the way to it. */
function towards(moves: readonly PostureMove[], wanted: Posture): PostureMove {
  return moves.find(({ id, cost }) => id === wanted && cost === 0) ?? moves.find(({ id }) => id === "neutral")!;
}

/** A random posture that costs nothing, and no bids. It goes on the offensive against a foe who is out of Energy. */
export const plain = policyFrom(({ moves, foe, random }) => {
  if (foe.pools.energy === 0) return { move: towards(moves, "offensive") };
  const free = moves.filter(({ cost }) => cost === 0);
  return { move: free[Math.floor(random() * free.length)]! };
});

/** Mostly defensive, never offensive, and pays to hold ground sooner than risk a likely fall. */
export const cautious = policyFrom(({ bout, fighter, moves, random }) => ({
  move: towards(moves, random() < 2 / 3 ? "defensive" : "neutral"),
  holds: fallChance(bout, fighter) >= 0.5,
}));

/** Always offensive, and bids while there is Energy to spare. */
export const reckless = policyFrom(({ fighter, foe, moves }) => ({
  move: moves.find(({ id }) => id === "offensive") ?? towards(moves, "neutral"),
  bid: foe.pools.energy > 0 && fighter.pools.energy > 3 ? 1 : 0,
}));
