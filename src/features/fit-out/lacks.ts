import { type ActorStats, GEAR_TYPES } from "../../core/actor-stats.ts";
import type { Ruleset } from "../../core/ruleset.ts";
import { same } from "../../core/same.ts";
import { RULESETS } from "../../rulesets/index.ts";

/** One fencer as each ruleset sees them. */
export type StatsIn = (ruleset: Ruleset) => ActorStats;

export interface Lacks {
  readonly statistics: boolean;
  readonly arms: boolean;
  /** The ruleset that the fencer was made for, if there is one. */
  readonly home?: Ruleset;
}

/** A trained fencer may really have the default statistics. */
function hasStatistics({ fields }: Ruleset, { values, proficiency }: ActorStats): boolean {
  return (
    proficiency.length > 0 || Object.entries(fields.fencer).some(([name, { initial }]) => !same(values[name], initial))
  );
}

function countItems(stats: ActorStats): number {
  return GEAR_TYPES.reduce((count, type) => count + stats[type].length, 0);
}

/** Undefined for a fencer who is ready. A brawler who carries no weapon in any ruleset is meant to be so. */
export function lacksIn(ruleset: Ruleset, statsIn: StatsIn): Lacks | undefined {
  const here = statsIn(ruleset);
  const [isRated, isArmed] = [hasStatistics(ruleset, here), here.weapon.length > 0];
  if (isRated && isArmed) return undefined;
  const detail = (other: Ruleset): number => countItems(statsIn(other)) + Number(hasStatistics(other, statsIn(other)));
  const [home] = RULESETS.filter((other) => other !== ruleset && detail(other) > 0).sort(
    (a, b) => detail(b) - detail(a),
  );
  const isBlank = !isRated && countItems(here) === 0;
  const statistics = isBlank || (!isRated && home !== undefined && hasStatistics(home, statsIn(home)));
  const arms = !isArmed && (home ? statsIn(home).weapon.length > 0 : isBlank);
  return statistics || arms ? { statistics, arms, home } : undefined;
}
