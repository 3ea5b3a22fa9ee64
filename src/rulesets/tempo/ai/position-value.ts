import { copyFighter } from "../../../core/bout.ts";
import { isLegal } from "../../../core/table.ts";
import { chanceOf } from "../d20.ts";
import { menuOf } from "../menu.ts";
import { sidesOf } from "./pair.ts";
import { initialState } from "../profile.ts";
import type { DecisionNode } from "./game-tree.ts";
import { bestDefence, defendAsAction, responsesTo } from "../responses.ts";
import type { TempoFighter } from "../types.ts";
import { bestExpectedDamage } from "./tactics.ts";

// Rules of thumb for what lies beyond one exchange of a brawl, each counted in ordinary attacks.
const CONDITION_LASTS = 2;
const LEAD = 0.1;
const COUNTER = 0.7;
const LOST_TO_DEFENDING = 0.5;

/** What one fighter stands to win and lose, as shares of their side's strength. */
export interface Stakes {
  readonly hp: number;
  readonly endurance: number;
  readonly life: number;
  readonly attack: number;
  /** One undefended attack on them. */
  readonly hitCost: number;
  /** How many more attacks they can expect this round. */
  readonly expected: number;
}

/** For each answer to an attack, the chance that it fails and the chance that it strikes back. */
type DefenceOdds = readonly { readonly open: number; readonly counters: number }[];

interface Position {
  /** They have yet to act this round. */
  readonly ready: boolean;
  readonly leads: boolean;
  /** The share of their usual damage that their lasting conditions leave them. */
  readonly damageShare: number;
  /** Against the first attack on them this round, and against any after it. */
  readonly first: DefenceOdds;
  readonly later: DefenceOdds;
}

const positions = new WeakMap<DecisionNode, readonly Position[]>();

function positionOf({ bout }: DecisionNode, fighter: TempoFighter, foe: TempoFighter): Position {
  const thrust = { by: foe, attack: menuOf(foe).attacks[0]!, roll: 1, success: true, occasion: "phase" } as const;
  const defenceOddsOf = (target: TempoFighter): DefenceOdds =>
    responsesTo(target, thrust)
      .filter(isLegal)
      .map(({ rating, riposte }) => {
        const stops = rating ? chanceOf(rating.total) : 0;
        return { open: 1 - stops, counters: riposte ? COUNTER * (rating ? stops : 1) : 0 };
      });
  const tried = copyFighter(fighter);
  defendAsAction(tried.state, bestDefence(responsesTo(fighter, thrust)).defence?.id ?? null);
  tried.state.parried = tried.state.riposted = true;
  const free = { ...fighter, state: initialState(fighter.profile) };
  return {
    ready: fighter.state.action === "ready",
    leads: bout.fighters[0] === fighter,
    damageShare: (bestExpectedDamage(fighter, foe) + 1) / (bestExpectedDamage(free, foe) + 1),
    first: defenceOddsOf(fighter),
    later: defenceOddsOf(tried),
  };
}

function defenceValue(defenceOdds: DefenceOdds, { hitCost, attack }: Stakes): number {
  let best = -Infinity;
  for (const { open, counters } of defenceOdds) best = Math.max(best, counters * attack - open * hitCost);
  return best;
}

export function positionValue({ ready, leads, damageShare, first, later }: Position, stakes: Stakes): number {
  const once = Math.min(1, stakes.expected);
  const attacks = (ready ? 1 - once * LOST_TO_DEFENDING : 0) + (leads ? LEAD : 0) + (damageShare - 1) * CONDITION_LASTS;
  return (
    attacks * stakes.attack +
    once * defenceValue(first, stakes) +
    (stakes.expected - once) * defenceValue(later, stakes)
  );
}

/** The position of each side of a pair, by side. */
export function positionsAt(decision: DecisionNode): readonly Position[] {
  let both = positions.get(decision);
  if (!both) {
    const [first, second] = sidesOf(decision.bout);
    positions.set(decision, (both = [positionOf(decision, first, second), positionOf(decision, second, first)]));
  }
  return both;
}
