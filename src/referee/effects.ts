// Actors own their effects. The outbox takes the changes to them, ahead of the pools and under the same stamp.
import type { Bout } from "../core/bout.ts";
import type { Effect } from "../core/effects.ts";
import { same } from "../core/same.ts";
import { snapshotWith, statsWith } from "./changed-effects.ts";
import { type Fight, poolsOf } from "./fight.ts";
import type { EffectChanges, Outbox } from "./ledger.ts";
import type { CombatantSnapshot } from "./store.ts";

/** What leads from one list of effects to the other. Undefined if they are alike. */
export function effectChangesBetween(
  from: readonly Effect[] = [],
  to: readonly Effect[] = [],
): EffectChanges | undefined {
  const ended = from.filter(({ id }) => !to.some((effect) => effect.id === id)).map(({ id }) => [id, null] as const);
  const changed = to.filter((effect) => !from.some((old) => same(old, effect))).map((one) => [one.id, one] as const);
  return ended.length + changed.length > 0 ? Object.fromEntries([...ended, ...changed]) : undefined;
}

/** A combatant of this fight with the next revision's changes to effects, and before its differences to pools. */
export function snapshotUnder(fight: Fight, effects: Outbox["effects"], id: string): CombatantSnapshot {
  const { loadedRuleset, ledger, snapshots } = fight;
  const snapshot = snapshots.get(id)!;
  return snapshotWith(loadedRuleset, { ...snapshot, pools: poolsOf(loadedRuleset, ledger, snapshot) }, effects?.[id]);
}

/** An outbox with further changes to effects. A pool's differences make up for what its new limit does to it by itself. */
export function withEffectChanges(fight: Fight, given: Outbox, changes: Outbox["effects"] = {}): Outbox {
  let outbox = given;
  for (const id of Object.keys(changes).filter((one) => fight.snapshots.has(one))) {
    const effects = { ...outbox.effects, [id]: { ...outbox.effects?.[id], ...changes[id] } };
    const [before, after] = [outbox.effects, effects].map((ones) => snapshotUnder(fight, ones, id).pools);
    const differences = { ...outbox.pools[id] };
    for (const [name, value] of Object.entries(before!))
      if (value !== after![name]) differences[name] = (differences[name] ?? 0) + value - after![name]!;
    outbox = { ...outbox, effects, pools: { ...outbox.pools, [id]: differences } };
  }
  return outbox;
}

/** What gives the actors the effects that they have in a bout, and what takes that back. */
export function effectChangesTo(
  { snapshots }: Fight,
  outbox: Outbox,
  { fighters }: Bout,
): Partial<Record<"made" | "undone", Outbox["effects"]>> {
  const made: Record<string, EffectChanges> = {};
  const undone: Record<string, EffectChanges> = {};
  for (const { id, effects } of fighters) {
    if (!effects) continue;
    const old = statsWith(snapshots.get(id)!.stats, outbox.effects?.[id]).effects;
    const changes = effectChangesBetween(old, effects);
    if (changes) [made[id], undone[id]] = [changes, effectChangesBetween(effects, old)!];
  }
  return Object.keys(made).length > 0 ? { made, undone } : {};
}
