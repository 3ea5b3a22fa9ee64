import { copyFighter } from "../../core/bout.ts";
import { isLegal } from "../../core/table.ts";
import { chanceOf } from "./d20.ts";
import { menuOf } from "./menu.ts";
import { sidesOf } from "./pair.ts";
import { initialState } from "./profile.ts";
import type { Lull } from "./prospects.ts";
import { hasAction, responsesTo } from "./responses.ts";
import type { TempoFighter } from "./types.ts";
import { bestDefence, potency } from "./tactics.ts";

// Rules of thumb for what lies beyond one exchange of a brawl, each counted in ordinary attacks.
const PLIGHT_LASTS = 2;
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
  readonly peril: number;
  /** How many more attacks they can expect this round. */
  readonly expected: number;
}

/** For each answer to an attack, the chance that it fails and the chance that it strikes back. */
type Cover = readonly { readonly open: number; readonly counters: number }[];

interface Stance {
  readonly ready: boolean;
  readonly leads: boolean;
  /** The share of their usual damage that their plight leaves them. */
  readonly edge: number;
  readonly first: Cover;
  readonly later: Cover;
}

const stances = new WeakMap<Lull, readonly Stance[]>();

function stanceOf({ bout }: Lull, fighter: TempoFighter, foe: TempoFighter): Stance {
  const thrust = { by: foe, attack: menuOf(foe).attacks[0]!, roll: 1, success: true, occasion: "phase" } as const;
  const coverOf = (target: TempoFighter): Cover =>
    responsesTo(target, thrust)
      .filter(isLegal)
      .map(({ rating, riposte }) => {
        const stops = rating ? chanceOf(rating.total) : 0;
        return { open: 1 - stops, counters: riposte ? COUNTER * (rating ? stops : 1) : 0 };
      });
  const tried = copyFighter(fighter);
  if (hasAction(tried.state)) {
    tried.state.guard = bestDefence(responsesTo(fighter, thrust)).defence?.id ?? null;
    tried.state.action = "defended";
  }
  tried.state.parried = tried.state.riposted = true;
  const free = { ...fighter, state: initialState() };
  return {
    ready: fighter.state.action === "ready",
    leads: bout.fighters[0] === fighter,
    edge: (potency(fighter, foe) + 1) / (potency(free, foe) + 1),
    first: coverOf(fighter),
    later: coverOf(tried),
  };
}

function coverWorth(cover: Cover, { peril, attack }: Stakes): number {
  let best = -Infinity;
  for (const { open, counters } of cover) best = Math.max(best, counters * attack - open * peril);
  return best;
}

export function stanceWorth({ ready, leads, edge, first, later }: Stance, stakes: Stakes): number {
  const once = Math.min(1, stakes.expected);
  const attacks = (ready ? 1 - once * LOST_TO_DEFENDING : 0) + (leads ? LEAD : 0) + (edge - 1) * PLIGHT_LASTS;
  return (
    attacks * stakes.attack + once * coverWorth(first, stakes) + (stakes.expected - once) * coverWorth(later, stakes)
  );
}

/** How each side of a pair stands, by side. */
export function stancesAt(lull: Lull): readonly Stance[] {
  let both = stances.get(lull);
  if (!both) {
    const [first, second] = sidesOf(lull.bout);
    stances.set(lull, (both = [stanceOf(lull, first, second), stanceOf(lull, second, first)]));
  }
  return both;
}
