/*
 * Reads a fight. The ledger holds the board and the replies of the open step, and actors and tokens hold the rest. This
 * file joins them into a bout, and runs the open step as far as its replies go, which gives the question now asked.
 * Every client does the same from the same documents, so questions are never stored or sent.
 */
import { type Bout, type Fighter, fighterIn } from "../core/bout.ts";
import type { ActorStats } from "../core/actor-stats.ts";
import { readValues } from "../core/fields.ts";
import { type Progress, type Reply, resume, type Step } from "../core/resume.ts";
import { createFighter, isOver, type LoadedRuleset } from "../core/ruleset.ts";
import { underRulings } from "../core/rulings.ts";
import { Refusal, say } from "../core/text.ts";
import { snapshotWith } from "./changed-effects.ts";
import type { Feature } from "./feature.ts";
import { hasRolled, type Ledger, type OpenStep, type StoredFighter } from "./ledger.ts";
import type { CombatantSnapshot } from "./store.ts";

/** A combat as every client works it out for itself from the same documents. */
export interface Fight {
  readonly id: string;
  /** As the feature has wrapped it. */
  readonly loadedRuleset: LoadedRuleset;
  readonly feature: Feature;
  readonly ledger: Ledger;
  readonly snapshots: ReadonlyMap<string, CombatantSnapshot>;
  /** The bout before the open step. */
  readonly start: Bout;
  /** Combatants who are not on the board yet. */
  readonly latecomers: readonly Fighter[];
  readonly over: boolean;
  /** An edit would have cancelled rolled dice, so players' fighters are as `ledger.frozen` has them. */
  readonly isFrozen?: boolean;
  /** Undefined before the fight, after it, and when the open step no longer fits the documents. In a pause it needs nothing. */
  readonly progress: Progress | undefined;
}

const freshFighters = new WeakMap<ActorStats, { settings: LoadedRuleset["settings"]; fighter: Fighter }>();

/** An unhurt fighter in the initial state. It is shared, so copy before changing it. */
export function freshFighter(loadedRuleset: LoadedRuleset, stats: ActorStats): Fighter {
  let known = freshFighters.get(stats);
  const { settings } = loadedRuleset;
  if (known?.settings !== settings)
    freshFighters.set(stats, (known = { settings, fighter: createFighter(loadedRuleset, "", "", stats) }));
  return known.fighter;
}

/** Pools with differences added, within their limits. */
export function shifted(
  loadedRuleset: LoadedRuleset,
  snapshot: CombatantSnapshot,
  given: CombatantSnapshot["pools"],
  by: CombatantSnapshot["pools"] = {},
): Fighter["pools"] {
  const pools = { ...given };
  const { limits } = freshFighter(loadedRuleset, snapshot.stats);
  for (const [name, difference] of Object.entries(by)) {
    pools[name] = Math.max(loadedRuleset.ruleset.pools[name]!.min, Math.min(limits[name]!, pools[name]! + difference));
  }
  return pools;
}

/** The stamp that an actor has once it has had this outbox. Format 1 used the revision. */
export function stampOf({ outbox, revision }: Ledger): number {
  return outbox.stamp ?? revision;
}

/** The differences that a combatant has still to be given. */
export function pendingFor(ledger: Ledger, { id, appliedStamp }: CombatantSnapshot): Fighter["pools"] | undefined {
  return appliedStamp === stampOf(ledger) ? undefined : ledger.outbox.pools[id];
}

/** A combatant's pools once the outbox has been written. An actor's own write may arrive a moment after the combat's. */
export function poolsOf(
  loadedRuleset: LoadedRuleset,
  ledger: Ledger,
  snapshot: CombatantSnapshot,
): Record<string, number> {
  return shifted(loadedRuleset, snapshot, snapshot.pools, pendingFor(ledger, snapshot));
}

function fighterFrom(loadedRuleset: LoadedRuleset, ledger: Ledger, snapshot: CombatantSnapshot): Fighter {
  const fresh = freshFighter(loadedRuleset, snapshot.stats);
  const stored: StoredFighter = ledger.board.fighters[snapshot.id] ?? { team: snapshot.team };
  const pools = poolsOf(loadedRuleset, ledger, snapshot);
  return {
    ...fresh,
    id: snapshot.id,
    team: stored.team,
    pools: stored.imagined ? shifted(loadedRuleset, snapshot, pools, stored.imagined) : pools,
    state: { ...fresh.state, ...stored.state },
    gear: snapshot.sharesGear ? stored.gear : pendingFor(ledger, snapshot) && ledger.outbox.gear?.[snapshot.id],
    score: stored.score ?? null,
    withdrawn: snapshot.defeated || stored.surrendered === true,
    assignedFoe: stored.assignedFoe ?? null,
    place: ledger.step.map?.moves[snapshot.id]?.from ?? snapshot.place,
    walked: stored.walked,
    hidden: snapshot.hidden,
  };
}

export function stepFor(
  { rules }: LoadedRuleset,
  { provocation, rulings }: Pick<OpenStep, "provocation" | "rulings">,
): Step {
  if (!provocation) return underRulings((bout, table) => rules.step(bout, table), rulings);
  return underRulings((bout, table) => {
    const [mover, foe] = [provocation.mover, provocation.foe].map((id) => bout.fighters.find((f) => f.id === id));
    if (mover && foe) rules.provoke?.(bout, table, mover, foe);
  }, rulings);
}

/** The ratings rolled against so far, and the weapons of those who rolled or chose. */
export function fingerprintOf(snapshots: Fight["snapshots"], replies: readonly Reply[], { events }: Progress): string {
  const ratings = events.flatMap((event) => (event.type === "roll" ? [event.rating?.total ?? 0] : []));
  const choosers = new Set(replies.filter((reply) => "answer" in reply).map(({ fighter }) => fighter));
  const weapons = [...choosers].flatMap(
    (id) => snapshots.get(id)?.stats.weapon.filter(({ carry }) => carry === "main") ?? [],
  );
  return [...ratings, ...weapons.map(({ id }) => id)].join();
}

export function dealtIn({ blows }: Progress): number {
  return blows.reduce((sum, { amount }) => sum + amount, 0);
}

function progressOf(
  loadedRuleset: LoadedRuleset,
  { step }: Ledger,
  snapshots: Fight["snapshots"],
  start: Bout,
  feature: Feature,
): Progress | undefined {
  try {
    const progress = resume(stepFor(loadedRuleset, step), start, step.replies);
    if (step.fingerprint !== undefined && step.fingerprint !== fingerprintOf(snapshots, step.replies, progress))
      return undefined;
    if (step.dealt !== undefined && step.dealt !== dealtIn(progress)) return undefined;
    return feature.pauseReason?.(start) ? { ...progress, needed: undefined } : progress;
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** The fight as the documents have it, unless that would take back dice because of what a player has edited. */
export function readFight(
  id: string,
  given: LoadedRuleset,
  ledger: Ledger,
  own: readonly CombatantSnapshot[],
  feature: Feature = {},
): Fight {
  const loadedRuleset = feature.wrapRules?.(given, ledger) ?? given;
  const present = own.map((one) => {
    const snapshot = snapshotWith(loadedRuleset, one, pendingFor(ledger, one) && ledger.outbox.effects?.[one.id]);
    return feature.equip?.(snapshot, ledger) ?? snapshot;
  });
  const live = assemble(id, loadedRuleset, ledger, present, feature);
  if (live.progress || !hasRolled(ledger)) return live;
  const frozen = assemble(id, loadedRuleset, ledger, present, feature, ledger.frozen);
  return frozen.progress ? { ...frozen, isFrozen: true } : live;
}

/** What `Ledger.frozen` keeps of this fight. */
export function freeze({ start, snapshots }: Fight): Ledger["frozen"] {
  return Object.fromEntries(
    start.fighters.flatMap(({ id, pools, place }) => {
      const { owners, stats, defeated } = snapshots.get(id)!;
      return owners.length > 0 ? [[id, { stats, defeated, pools, place }]] : [];
    }),
  );
}

function assemble(
  id: string,
  loadedRuleset: LoadedRuleset,
  ledger: Ledger,
  live: readonly CombatantSnapshot[],
  feature: Feature,
  frozen: Ledger["frozen"] = {},
): Fight {
  const { rules, ruleset, settings } = loadedRuleset;
  const { board, stage } = ledger;
  // A snapshot keeps its real pools and place, which the outbox works from.
  const present = live.map((one) => {
    const kept = frozen[one.id];
    return kept ? { ...one, stats: kept.stats, defeated: kept.defeated } : one;
  });
  const fighterFor = (snapshot: CombatantSnapshot): Fighter => {
    const [fighter, kept] = [fighterFrom(loadedRuleset, ledger, snapshot), frozen[snapshot.id]];
    return kept ? { ...fighter, pools: { ...kept.pools }, place: kept.place } : fighter;
  };
  const snapshots = new Map(present.map((snapshot) => [snapshot.id, snapshot]));
  const placed = new Set(board.order);
  const fighters = board.order.flatMap((fighter) => snapshots.get(fighter) ?? []).map(fighterFor);
  const others = present.filter((one) => !placed.has(one.id)).map(fighterFor);
  const map = rules.map && present.find((one) => one.map)?.map;
  const start: Bout = {
    round: board.round,
    fighters: stage === "setup" ? [...fighters, ...others] : fighters,
    shared: { ...rules.initialShared(), ...board.shared },
    features: board.features,
    settings,
    scene: readValues(ruleset.fields.scene, board.scene),
    halted: board.halted,
    acting: board.acting ?? undefined,
    ...(map && { map, facts: { ...ledger.step.map?.facts } }),
  };
  if (stage === "fight") rules.settle(start);
  const over = stage !== "setup" && isOver(rules, start);
  const progress =
    stage === "fight" && !over ? progressOf(loadedRuleset, ledger, snapshots, start, feature) : undefined;
  return {
    id,
    loadedRuleset,
    feature,
    ledger,
    snapshots,
    start,
    latecomers: stage === "fight" ? others : [],
    over,
    progress,
  };
}

export function fighterOf(bout: Bout, id: string): Fighter {
  const fighter = fighterIn(bout, id);
  if (!fighter) throw new Refusal(say("refusal.noFighter"));
  return fighter;
}
