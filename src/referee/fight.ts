import type { Bout, Fighter } from "../core/bout.ts";
import type { ActorStats } from "../core/actor-stats.ts";
import { readValues } from "../core/fields.ts";
import { type Progress, type Reply, resume, type Step } from "../core/resume.ts";
import { createFighter, isOver, type LoadedRuleset } from "../core/ruleset.ts";
import { Refusal } from "../core/text.ts";
import { duelStateOf, isPaused } from "../features/duel/state.ts";
import { equipped } from "../features/duel/rack.ts";
import { underTerms } from "../features/duel/under-terms.ts";
import type { Ledger, Provocation, StoredFighter } from "./ledger.ts";
import type { CombatantSnapshot } from "./store.ts";

/** A combat as every seat works it out for itself from the same documents. */
export interface Fight {
  readonly id: string;
  /** Under the duel's terms, if it has any. */
  readonly loadedRuleset: LoadedRuleset;
  readonly ledger: Ledger;
  readonly snapshots: ReadonlyMap<string, CombatantSnapshot>;
  /** The bout before the open step. */
  readonly start: Bout;
  /** Entrants who are not on the board yet. */
  readonly latecomers: readonly Fighter[];
  readonly over: boolean;
  /** Undefined before the fight, after it, and when the open step no longer fits the documents. In a pause it wants nothing. */
  readonly progress: Progress | undefined;
}

const recruits = new WeakMap<ActorStats, { settings: LoadedRuleset["settings"]; fighter: Fighter }>();

/** An unhurt, unmarked fighter. It is shared, so copy before changing it. */
export function freshFighter(loadedRuleset: LoadedRuleset, fencer: ActorStats): Fighter {
  let known = recruits.get(fencer);
  const { settings } = loadedRuleset;
  if (known?.settings !== settings)
    recruits.set(fencer, (known = { settings, fighter: createFighter(loadedRuleset, "", "", fencer) }));
  return known.fighter;
}

function shifted(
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

/** An entrant's pools once the outbox is paid. An actor's own write may arrive a moment after the combat's. */
export function poolsOf(
  loadedRuleset: LoadedRuleset,
  { outbox, revision }: Ledger,
  snapshot: CombatantSnapshot,
): Record<string, number> {
  return shifted(
    loadedRuleset,
    snapshot,
    snapshot.pools,
    snapshot.appliedRevision < revision ? outbox.pools[snapshot.id] : undefined,
  );
}

function seated(loadedRuleset: LoadedRuleset, ledger: Ledger, snapshot: CombatantSnapshot): Fighter {
  const fresh = freshFighter(loadedRuleset, snapshot.stats);
  const seat: StoredFighter = ledger.board.fighters[snapshot.id] ?? { team: snapshot.team };
  const pools = poolsOf(loadedRuleset, ledger, snapshot);
  return {
    ...fresh,
    id: snapshot.id,
    team: seat.team,
    pools: seat.imagined ? shifted(loadedRuleset, snapshot, pools, seat.imagined) : pools,
    state: { ...fresh.state, ...seat.state },
    score: seat.score ?? null,
    withdrawn: snapshot.defeated || seat.surrendered === true,
    assignedFoe: seat.assignedFoe ?? null,
    place: snapshot.place,
    spot: snapshot.spot,
  };
}

export function stepFor({ rules }: LoadedRuleset, provocation: Provocation | undefined): Step {
  if (!provocation) return (bout, table) => rules.step(bout, table);
  return (bout, table) => {
    const [mover, foe] = [provocation.mover, provocation.foe].map((id) => bout.fighters.find((f) => f.id === id));
    if (mover && foe) rules.provoke?.(bout, table, mover, foe);
  };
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

function progressOf(
  loadedRuleset: LoadedRuleset,
  { step }: Ledger,
  snapshots: Fight["snapshots"],
  start: Bout,
): Progress | undefined {
  try {
    const progress = resume(stepFor(loadedRuleset, step.provocation), start, step.replies);
    if (step.fingerprint !== undefined && step.fingerprint !== fingerprintOf(snapshots, step.replies, progress))
      return undefined;
    return isPaused(start) ? { ...progress, needed: undefined } : progress;
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

function withLoans({ agreement, board }: Ledger, snapshot: CombatantSnapshot): CombatantSnapshot {
  if (!agreement?.duellists.includes(snapshot.id)) return snapshot;
  return { ...snapshot, stats: equipped(agreement, duelStateOf(board).picks[snapshot.id], snapshot.stats) };
}

export function readFight(id: string, given: LoadedRuleset, ledger: Ledger, own: readonly CombatantSnapshot[]): Fight {
  const loadedRuleset = ledger.agreement ? underTerms(given, ledger.agreement.terms) : given;
  const present = own.map((snapshot) => withLoans(ledger, snapshot));
  const { rules, ruleset, settings } = loadedRuleset;
  const { board, stage } = ledger;
  const snapshots = new Map(present.map((snapshot) => [snapshot.id, snapshot]));
  const placed = new Set(board.order);
  const fighters = board.order
    .flatMap((fighter) => snapshots.get(fighter) ?? [])
    .map((one) => seated(loadedRuleset, ledger, one));
  const others = present.filter((one) => !placed.has(one.id)).map((one) => seated(loadedRuleset, ledger, one));
  const start: Bout = {
    round: board.round,
    fighters: stage === "setup" ? [...fighters, ...others] : fighters,
    shared: { ...rules.initialShared(), ...board.shared },
    settings,
    scene: readValues(ruleset.fields.scene, board.scene),
    halted: board.halted,
  };
  if (stage === "fight") rules.settle(start);
  const over = stage !== "setup" && isOver(rules, start);
  const progress = stage === "fight" && !over ? progressOf(loadedRuleset, ledger, snapshots, start) : undefined;
  return {
    id,
    loadedRuleset,
    ledger,
    snapshots,
    start,
    latecomers: stage === "fight" ? others : [],
    over,
    progress,
  };
}
