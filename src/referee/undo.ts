import type { Event } from "../core/events.ts";
import { nameOf, say, type Text } from "../core/text.ts";
import type { Entry } from "./card.ts";
import { withEffectChanges } from "./effects.ts";
import type { Fight } from "./fight.ts";
import {
  type Board,
  type Differences,
  freshStep,
  isUndoPoint,
  type Ledger,
  nextRevision,
  type OpenStep,
  type Outbox,
  type StoredFighter,
  type Undo,
  withBoard,
} from "./ledger.ts";
import { linksOf, orderOf } from "./links.ts";
import { poolsAfter, withChanges, withGear } from "./save-bout.ts";
import { tell } from "./tell.ts";
import { canUndo, takenBack } from "./undo-history.ts";

export function isUnderWay({ step }: Ledger): boolean {
  return (
    step.replies.length > 0 || (step.provocation ?? step.rulings) !== undefined || Object.keys(step.seals).length > 0
  );
}

function movesBack(moves: Outbox["places"]): Outbox["places"] {
  return Object.fromEntries(Object.entries(moves).map(([id, { from, to }]) => [id, { from: to, to: from }]));
}

/** Forgets the open step, and puts back the tokens that it has moved. Nothing else in it has been applied. */
export function abandon(ledger: Ledger, state: Entry["state"]): Ledger {
  const { card, serial, map } = ledger.step;
  const outbox = withChanges(ledger.outbox, { pools: {}, places: movesBack(map?.moves ?? {}) });
  const cards = card ? [...ledger.outbox.cards, { id: card, entry: { serial, state } }] : ledger.outbox.cards;
  return { ...ledger, step: freshStep(serial + 1), outbox: { ...outbox, cards } };
}

function boardWith(board: Board, { links, ...before }: Undo["board"]): Board {
  const fighters = Object.entries({ ...board.fighters, ...before.fighters }).filter(
    (entry): entry is [string, StoredFighter] => entry[1] !== null,
  );
  const order = links ? orderOf({ ...linksOf(board.order), ...links }) : board.order;
  return { ...board, ...before, order, fighters: Object.fromEntries(fighters) };
}

/** `edited` collects the fighters with a pool that has been changed by hand since, and so is left as it is. */
function reversed(fight: Fight, outbox: Outbox, undo: Undo, edited: Set<string>): Outbox {
  const pools: Record<string, Differences[string]> = {};
  for (const [id, differences] of Object.entries(undo.pools)) {
    if (!fight.snapshots.has(id)) continue;
    const now = poolsAfter(fight, outbox, id);
    for (const [name, difference] of Object.entries(differences)) {
      if (undo.after && undo.after[id]?.[name] !== now[name]) edited.add(id);
      else pools[id] = { ...pools[id], [name]: -difference };
    }
  }
  const cards = undo.entries.map(({ id, serial }) => ({ id, entry: { serial, state: "undone" as const } }));
  const affected = withEffectChanges(fight, outbox, undo.effects);
  return { ...withChanges(affected, { pools, places: movesBack(undo.places) }), cards: [...outbox.cards, ...cards] };
}

/** Reverses the open step and these changes, latest first. They stay in the history. */
export function takeBack(fight: Fight, given: Ledger, undos: readonly Undo[], edited = new Set<string>()): Ledger {
  const ledger = abandon(given, "undone");
  const board = undos.reduce((later, one) => boardWith(later, one.board), ledger.board);
  const outbox = undos.reduce((later, one) => reversed(fight, later, one, edited), ledger.outbox);
  return { ...withBoard(ledger, board), outbox: withGear(fight, outbox, ledger.board, board) };
}

/** Brings back what a ruling had taken back. */
function restored(fight: Fight, given: Ledger, { cards, step, events }: NonNullable<Undo["restores"]>): Ledger {
  const outbox = { ...given.outbox, cards: [...given.outbox.cards, ...cards] };
  const ledger = { ...given, outbox, step: { ...step, serial: given.step.serial } };
  const start = { ...fight.start, round: ledger.board.round };
  return step.card ? tell({ ...fight, start }, ledger, step.card, "open", [...events, ...(step.notes ?? [])]) : ledger;
}

/** Goes back to before the last thing that a person did. What followed by itself would only happen again. */
export function undo(fight: Fight, given: Ledger): Ledger {
  const undos = takenBack(given);
  const history = given.history.slice(0, given.history.length - undos.length);
  const back = takeBack(fight, given, undos);
  const hidden = [given.step, ...undos].flatMap(({ shown }) => shown ?? []);
  const outbox = hidden.length > 0 ? { ...back.outbox, hidden } : back.outbox;
  const ledger = { ...back, outbox, history, autoPlay: null, provocations: [] };
  const restores = undos.at(-1)?.restores;
  return restores ? restored(fight, ledger, restores) : ledger;
}

/** What the Undo button calls a step. */
export function labelOf(step: OpenStep, events: readonly Event[]): Text {
  if (step.autoPlayed) return say("undo.autoPlay");
  const title = events.find((event) => event.type === "line" && event.tone === "title");
  return title?.type === "line" ? title.text : say("undo.step");
}

/** Sentences that say what an undo would take back, and what it would leave. */
export function describeUndo(fight: Fight): Text[] {
  const { ledger, progress } = fight;
  if (!canUndo(ledger)) return [];
  const undos = takenBack(ledger);
  const edited = new Set<string>();
  undos.reduce((outbox, one) => reversed(fight, outbox, one, edited), nextRevision(ledger).outbox);
  const what = isUndoPoint(ledger.step) ? labelOf(ledger.step, progress?.events ?? []) : undos.at(-1)!.label;
  const left = [...edited].map((id) => say("undo.edited", { name: nameOf({ id }) }));
  return [say("undo.takesBack", { what: what ?? say("undo.change") }), ...left];
}
