import type { ActorStats } from "../core/actor-stats.ts";
import { refitted } from "../core/fighter-effects.ts";
import { limitsOf, type LoadedRuleset } from "../core/ruleset.ts";
import type { EffectChanges } from "./ledger.ts";
import type { CombatantSnapshot } from "./store.ts";

const changedStats = new WeakMap<ActorStats, Map<string, ActorStats>>();

/** The same object for the same changes, so that its profile is kept. */
export function statsWith(stats: ActorStats, changes: EffectChanges | undefined): ActorStats {
  if (!changes) return stats;
  if (!changedStats.has(stats)) changedStats.set(stats, new Map());
  const [known, key] = [changedStats.get(stats)!, JSON.stringify(changes)];
  if (!known.has(key)) {
    const byId = { ...Object.fromEntries((stats.effects ?? []).map((effect) => [effect.id, effect])), ...changes };
    known.set(key, { ...stats, effects: Object.values(byId).filter((effect) => effect !== null) });
  }
  return known.get(key)!;
}

/** A combatant as they will be once they have had these changes. It makes no difference if they already have. */
export function snapshotWith(
  loadedRuleset: LoadedRuleset,
  snapshot: CombatantSnapshot,
  changes: EffectChanges | undefined,
): CombatantSnapshot {
  if (!changes) return snapshot;
  const stats = statsWith(snapshot.stats, changes);
  const [from, to] = [snapshot.stats, stats].map((one) => limitsOf(loadedRuleset, one));
  return { ...snapshot, stats, pools: refitted(snapshot.pools, from!, to!) };
}
