import { type Bout, type Fighter, fighterIn } from "../core/bout.ts";
import type { Blow } from "../core/events.ts";
import type { Values } from "../core/fields.ts";
import { same } from "../core/same.ts";
import { Refusal, say } from "../core/text.ts";
import { type Fight, poolsOf, freshFighter } from "./fight.ts";
import type { Board, Differences, Ledger, Outbox, StoredFighter, Undo } from "./ledger.ts";

const UNDO_DEPTH = 25;
const LONGEST_HISTORY = 200;

function changedValues(now: object, before: object): Values | undefined {
  const changed = Object.entries(now).filter(([name, value]) => !same(value, (before as Values)[name]));
  return changed.length > 0 ? Object.fromEntries(changed) : undefined;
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
    blows.reduce((total, blow) => total + (blow[side] === fighter.id ? blow.amount : 0), before ?? 0) || undefined;
  return {
    team: fighter.team,
    score: fighter.score ?? undefined,
    state: changedValues(fighter.state, freshFighter(loadedRuleset, snapshots.get(fighter.id)!.stats).state),
    // The GM's mark of defeat lives on the token. The rules can withdraw a fighter too, and that is kept here.
    surrendered: (snapshots.get(fighter.id)!.defeated ? old?.surrendered : fighter.withdrawn) || undefined,
    assignedFoe: fighter.assignedFoe ?? undefined,
    imagined: imaginedBy(fight, fighter),
    dealt: sum(old?.dealt, "by"),
    taken: sum(old?.taken, "target"),
  };
}

export function boardOf(fight: Fight, bout: Bout, blows: readonly Blow[] = []): Board {
  const { fighters: stored, exchanges } = fight.ledger.board;
  return {
    round: bout.round,
    order: bout.fighters.map(({ id }) => id),
    fighters: Object.fromEntries(
      bout.fighters.map((fighter) => [fighter.id, toStoredFighter(fight, fighter, stored[fighter.id], blows)]),
    ),
    shared: bout.shared,
    features: bout.features ?? {},
    scene: bout.scene,
    halted: bout.halted,
    exchanges,
  };
}

function boardBefore({ fighters: stored, ...before }: Board, after: Board): Undo["board"] {
  const ids = [...new Set([...Object.keys(stored), ...Object.keys(after.fighters)])];
  const changed = ids.filter((id) => !same(stored[id], after.fighters[id]));
  return {
    ...changedValues(before, after),
    fighters: Object.fromEntries(changed.map((id) => [id, stored[id] ?? null])),
  };
}

/** What actors and tokens must be given to go from one bout to the other. */
function changesTo(fight: Fight, end: Bout): Pick<Outbox, "pools" | "places"> {
  const imaginary = fight.feature.imaginaryPools?.(fight) ?? [];
  const before = new Map(fight.start.fighters.map((fighter) => [fighter.id, fighter]));
  const pools: Record<string, Differences[string]> = {};
  const places: Record<string, Outbox["places"][string]> = {};
  for (const fighter of end.fighters) {
    const old = before.get(fighter.id);
    if (!old) continue;
    for (const [name, value] of Object.entries(fighter.pools)) {
      if (value !== old.pools[name] && !imaginary.includes(name))
        pools[fighter.id] = { ...pools[fighter.id], [name]: value - old.pools[name]! };
    }
    if (old.place && fighter.place && !same(old.place, fighter.place))
      places[fighter.id] = { from: old.place, to: fighter.place };
  }
  return { pools, places };
}

function trimmed(history: readonly Undo[]): readonly Undo[] {
  const stops = history.flatMap(({ undoPoint }, index) => (undoPoint ? [index] : []));
  return history.slice(Math.max(stops.at(-UNDO_DEPTH) ?? 0, history.length - LONGEST_HISTORY));
}

/** Writes a changed bout into the ledger, with the changes to actors and tokens, and how to take it back. */
export function saveBout(
  fight: Fight,
  ledger: Ledger,
  bout: Bout,
  how: Pick<Undo, "undoPoint" | "card">,
  blows?: readonly Blow[],
): Ledger {
  const exchanges = fight.ledger.board.exchanges + Number(blows !== undefined && how.card !== undefined);
  const board = { ...boardOf(fight, bout, blows), exchanges };
  const changes = changesTo(fight, bout);
  const undo: Undo = { ...how, ...changes, board: boardBefore(ledger.board, board) };
  // With nothing a person did before it, there is nowhere for an undo to stop.
  const kept = fight.ledger.stage === "fight" && (how.undoPoint || ledger.history.length > 0);
  return {
    ...ledger,
    board,
    history: kept ? trimmed([...ledger.history, undo]) : [],
    outbox: { ...ledger.outbox, ...changes },
  };
}

export function fighterOf(bout: Bout, id: string): Fighter {
  const fighter = fighterIn(bout, id);
  if (!fighter) throw new Refusal(say("refusal.noFighter"));
  return fighter;
}
