import { defaultTarget } from "../../core/bout.ts";
import type { Policy } from "../../core/ruleset.ts";
import { type Choice, isLegal, type Option } from "../../core/table.ts";
import { fences, isUp } from "./board.ts";
import { rerollPays } from "./fencing-roll.ts";
import type { Posture } from "./fields.ts";
import { GROUND, HOLD_GROUND } from "./menu.ts";
import { KEEP_ROLL, REROLL, SPARE } from "./questions.ts";
import { fallsOn } from "./retreat.ts";
import type { AskMove, AttackMove, Energy, EnergyBout, EnergyFighter, Move, PostureMove } from "./types.ts";
import { likelyDamage } from "./strikes.ts";

export interface Plan {
  readonly move: PostureMove;
  readonly bid?: number;
  readonly holds?: boolean;
}

export interface Facing {
  readonly bout: EnergyBout;
  readonly fighter: EnergyFighter;
  readonly foe: EnergyFighter;
  /** The legal postures. */
  readonly moves: readonly PostureMove[];
  readonly random: () => number;
}

export function legalPostures(options: readonly Move[]): PostureMove[] {
  return options.filter((option): option is PostureMove => option.type === "posture" && isLegal(option));
}

function bestAttack({ options }: AskMove, foe: EnergyFighter): AttackMove {
  const worth = ({ strikes }: AttackMove): number => likelyDamage(strikes, foe.profile);
  return options.filter((option) => option.type === "attack").reduce((a, b) => (worth(b) > worth(a) ? b : a));
}

/** A bid is cut to what the fencer can pay. */
function toChoice({ move, bid = 0, holds }: Plan, fighter: EnergyFighter, foe: EnergyFighter): Choice {
  const dials: Record<string, Option> = holds ? { [GROUND.id]: HOLD_GROUND } : {};
  if (move.bids) dials[move.bids.id] = move.bids.options[Math.min(bid, fighter.pools.energy - move.cost)]!;
  return { option: move, target: foe, subOptions: dials };
}

/** Policies differ only in how they fence. */
export function fencingBy(plan: (facing: Facing) => Plan): Policy<Energy> {
  return {
    answer(question, bout, random): Choice {
      const { fighter } = question;
      if (question.kind === "reroll")
        return { option: rerollPays(fighter.profile, question.natural) ? REROLL : KEEP_ROLL };
      if (question.kind === "fallen")
        return { option: fighter.profile.values.chivalrous ? SPARE : question.options[1]! };
      const foe = defaultTarget(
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

/** Any posture that is free to take, so that it cannot be read, and no bids. It presses a foe who is out of Energy. */
export const plain = fencingBy(({ moves, foe, random }) => {
  if (foe.pools.energy === 0) return { move: towards(moves, "offensive") };
  const free = moves.filter(({ cost }) => cost === 0);
  return { move: free[Math.floor(random() * free.length)]! };
});

/** Mostly defensive, never offensive, and pays to hold ground sooner than risk a likely fall. */
export const cautious = fencingBy(({ bout, fighter, moves, random }) => ({
  move: towards(moves, random() < 2 / 3 ? "defensive" : "neutral"),
  holds: (fallsOn(bout, fighter) ?? 0) >= 10,
}));

/** Always offensive, and bids while there is Energy to spare. */
export const reckless = fencingBy(({ fighter, foe, moves }) => ({
  move: moves.find(({ id }) => id === "offensive") ?? towards(moves, "neutral"),
  bid: foe.pools.energy > 0 && fighter.pools.energy > 3 ? 1 : 0,
}));
