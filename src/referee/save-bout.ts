/*
 * The reverse of fight.ts. It compares a bout before and after a change, and splits the difference three ways: the
 * board for the ledger, an outbox of writes to actors and tokens, and an undo record that takes both back.
 */
import { hasBled } from "./moments.ts";
import type { Bout, Fighter } from "../core/bout.ts";
import type { Blow } from "../core/events.ts";
import { isSamePlace } from "../core/map/place.ts";
import { gearChangesBetween, withGearChanges } from "../core/gear-changes.ts";
import { changedValues, same } from "../core/same.ts";
import { effectChangesTo, snapshotUnder, withEffectChanges } from "./effects.ts";
import { type Fight, freshFighter, poolsOf, shifted } from "./fight.ts";
import { withChecksums } from "./fighters-before.ts";
import {
  type Board,
  type Differences,
  type EntryAddress,
  type Ledger,
  type Outbox,
  type StoredFighter,
  type Undo,
  withBoard,
} from "./ledger.ts";
import { changedLinks } from "./links.ts";
import { HISTORY_SLOTS } from "./stored-ledger.ts";

const UNDO_DEPTH = 25;

/** What led from one bout to another: steps of the rules, or a change by hand. */
export interface Change extends Pick<Undo, "undoPoint" | "label" | "entries" | "shown"> {
  readonly start: Bout;
  readonly end: Bout;
  readonly blows: readonly Blow[];
  readonly exchanges: number;
  /** The bout as the opening, or the last of those exchanges, left it. */
  readonly logged?: Bout;
  /** By fighter, what the board keeps that is no part of a bout. */
  readonly boardFields?: Readonly<Record<string, Partial<StoredFighter>>>;
}

function imaginedBy(fight: Fight, { id, pools }: Fighter): StoredFighter["imagined"] {
  const names = fight.feature.imaginaryPools?.(fight) ?? [];
  if (names.length === 0) return undefined;
  const real = poolsOf(fight.loadedRuleset, fight.ledger, fight.snapshots.get(id)!);
  return Object.fromEntries(names.map((name) => [name, pools[name]! - real[name]!]));
}

function toStoredFighter(
  fight: Fight,
  fighter: Fighter,
  old: StoredFighter | undefined,
  blows: readonly Blow[],
): StoredFighter {
  const { loadedRuleset, snapshots } = fight;
  const sum = (before: number | undefined, side: "by" | "target"): number | undefined =>
    blows.reduce(
      (total, blow) => total + (blow[side] === fighter.id ? (blow.damage ?? blow.amount) : 0),
      before ?? 0,
    ) || undefined;
  return {
    team: fighter.team,
    score: fighter.score ?? undefined,
    state: changedValues(fighter.state, freshFighter(loadedRuleset, snapshots.get(fighter.id)!.stats).state),
    // The GM's mark of defeat lives on the token. The rules can withdraw a fighter too, and that is kept here.
    surrendered: (snapshots.get(fighter.id)!.defeated ? old?.surrendered : fighter.withdrawn) || undefined,
    left: fighter.withdrawn ? old?.left : undefined,
    seen: old?.seen,
    assignedFoe: fighter.assignedFoe ?? undefined,
    walked: fighter.walked,
    imagined: imaginedBy(fight, fighter),
    gear: fighter.gear ? withGearChanges(old?.gear, fighter.gear) : old?.gear,
    dealt: sum(old?.dealt, "by"),
    taken: sum(old?.taken, "target"),
    checksum: old?.checksum,
  };
}

function boardOf(fight: Fight, board: Board, change: Change): Board {
  const { fighters: stored, exchanges, gone } = board;
  const { end: bout, blows, boardFields } = change;
  const toStored = (fighter: Fighter): StoredFighter => {
    const old = stored[fighter.id];
    const now = { ...toStoredFighter(fight, fighter, old, blows), ...boardFields?.[fighter.id] };
    if (now.seen || fighter.hidden || change.exchanges === 0) return now;
    // Marking only those whom the exchange touched keeps a click in a crowd small.
    const touched = !same(now, old) || blows.some(({ by, target }) => [by, target].includes(fighter.id));
    return touched ? { ...now, seen: true } : now;
  };
  const removed = Object.entries(stored).filter(([id, { left }]) => left && !fight.snapshots.has(id));
  return {
    round: bout.round,
    order: bout.fighters.map(({ id }) => id),
    fighters: Object.fromEntries(bout.fighters.map((fighter) => [fighter.id, toStored(fighter)])),
    gone: removed.length > 0 ? { ...gone, ...Object.fromEntries(removed) } : (gone ?? null),
    shared: bout.shared,
    features: bout.features ?? {},
    scene: bout.scene,
    halted: bout.halted,
    acting: bout.acting ?? null,
    exchanges: exchanges + change.exchanges,
    bled: hasBled(board) || blows.some(({ blood }) => blood),
    checksum: board.checksum,
  };
}

export function boardBefore({ fighters: stored, order, ...before }: Board, after: Board): Undo["board"] {
  const ids = [...new Set([...Object.keys(stored), ...Object.keys(after.fighters)])];
  const changed = ids.filter((id) => !same(stored[id], after.fighters[id]));
  return {
    ...changedValues(before, after),
    links: changedLinks(after.order, order),
    fighters: Object.fromEntries(changed.map((id) => [id, stored[id] ?? null])),
  };
}

/** What actors and tokens must be given to go from one bout to the other. */
function changesIn(fight: Fight, { start, end }: Change): Pick<Outbox, "pools" | "places"> {
  const imaginary = fight.feature.imaginaryPools?.(fight) ?? [];
  const before = new Map(start.fighters.map((fighter) => [fighter.id, fighter]));
  const pools: Record<string, Differences[string]> = {};
  const places: Record<string, Outbox["places"][string]> = {};
  for (const fighter of end.fighters) {
    const old = before.get(fighter.id);
    if (!old) continue;
    for (const [name, value] of Object.entries(fighter.pools)) {
      if (value !== old.pools[name] && !imaginary.includes(name))
        pools[fighter.id] = { ...pools[fighter.id], [name]: value - old.pools[name]! };
    }
    if (old.place && fighter.place && !isSamePlace(old.place, fighter.place))
      places[fighter.id] = { from: old.place, to: fighter.place };
  }
  return { pools, places };
}

function trimmed(history: readonly Undo[]): readonly Undo[] {
  const stops = history.flatMap(({ undoPoint }, index) => (undoPoint ? [index] : []));
  return history.slice(Math.max(stops.at(-UNDO_DEPTH) ?? 0, history.length - HISTORY_SLOTS));
}

/** An outbox with further changes to actors and tokens after its own. */
export function withChanges(outbox: Outbox, changes: Pick<Outbox, "pools" | "places">): Outbox {
  const [pools, places] = [{ ...outbox.pools }, { ...outbox.places }];
  for (const [fighter, differences] of Object.entries(changes.pools)) {
    for (const [name, difference] of Object.entries(differences))
      pools[fighter] = { ...pools[fighter], [name]: (pools[fighter]?.[name] ?? 0) + difference };
  }
  for (const [fighter, move] of Object.entries(changes.places))
    places[fighter] = { ...move, from: places[fighter]?.from ?? move.from };
  return { ...outbox, pools, places };
}

/** An outbox with the writes to items that lead from one board to the other. */
export function withGear({ snapshots }: Fight, given: Outbox, before: Board, after: Board): Outbox {
  let outbox = given;
  for (const [id, { sharesGear }] of snapshots) {
    const [old, now] = [before.fighters[id], after.fighters[id]];
    if (sharesGear || !now || old?.gear === now.gear) continue;
    const changes = gearChangesBetween(old?.gear, now.gear);
    if (changes.length === 0) continue;
    const gear = { ...outbox.gear, [id]: withGearChanges(outbox.gear?.[id], changes) };
    outbox = { ...outbox, gear, pools: { [id]: {}, ...outbox.pools } };
  }
  return outbox;
}

/** The pools that a combatant will have once the next revision's outbox is written. */
export function poolsAfter(fight: Fight, { pools, effects }: Outbox, id: string): Fighter["pools"] {
  const snapshot = snapshotUnder(fight, effects, id);
  return shifted(fight.loadedRuleset, snapshot, snapshot.pools, pools[id]);
}

/** What really happens to the actors. It is less than `differences` where an edit has left one near a limit. */
export function poolsToUndo(
  fight: Fight,
  before: Outbox,
  outbox: Outbox,
  differences: Differences,
): Pick<Undo, "pools" | "after"> {
  const pools: Record<string, Differences[string]> = {};
  const after: Record<string, Differences[string]> = {};
  for (const [id, changed] of Object.entries(differences)) {
    const [from, to] = [poolsAfter(fight, before, id), poolsAfter(fight, outbox, id)];
    pools[id] = Object.fromEntries(Object.keys(changed).map((name) => [name, to[name]! - from[name]!]));
    after[id] = Object.fromEntries(Object.keys(changed).map((name) => [name, to[name]!]));
  }
  return { pools, after };
}

export function withUndo(ledger: Ledger, undo: Omit<Undo, "slot">): Ledger {
  const slot = ((ledger.history.at(-1)?.slot ?? -1) + 1) % HISTORY_SLOTS;
  return { ...ledger, history: trimmed([...ledger.history, { slot, ...undo }]) };
}

/** Writes a change into the ledger, with what it does to actors and tokens, and how to take it back. */
export function saveChange(fight: Fight, ledger: Ledger, change: Change): Ledger {
  const { undoPoint, label, entries, shown } = change;
  const changed = boardOf(fight, ledger.board, change);
  const board = change.logged ? withChecksums(fight, ledger, changed, change.logged) : changed;
  const changes = changesIn(fight, change);
  const effects = effectChangesTo(fight, ledger.outbox, change.end);
  const affected = withEffectChanges(fight, ledger.outbox, effects.made);
  const outbox = withGear(fight, withChanges(affected, changes), ledger.board, board);
  const undo = {
    undoPoint,
    label,
    entries,
    shown,
    ...changes,
    ...poolsToUndo(fight, ledger.outbox, outbox, changes.pools),
    effects: effects.undone,
    board: boardBefore(ledger.board, board),
  };
  // With nothing a person did before it, there is nowhere for an undo to stop.
  const kept = fight.ledger.stage === "fight" && (undoPoint || ledger.history.length > 0);
  const saved = { ...withBoard(ledger, board), outbox };
  return kept ? withUndo(saved, undo) : { ...saved, history: [] };
}

/** Saves a change that is no exchange. */
export function saveBout(
  fight: Fight,
  ledger: Ledger,
  end: Bout,
  { card, ...how }: Pick<Change, "undoPoint" | "label" | "boardFields" | "logged"> & { readonly card?: EntryAddress },
): Ledger {
  const entries = card ? [card] : [];
  return saveChange(fight, ledger, { ...how, entries, start: fight.start, end, blows: [], exchanges: 0 });
}
