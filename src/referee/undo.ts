import type { Entry } from "./card.ts";
import { type Board, freshStep, type Ledger, type Outbox, type StoredFighter, type Undo } from "./ledger.ts";

export function isUnderWay({ step }: Ledger): boolean {
  return step.replies.length > 0 || step.provocation !== undefined || Object.keys(step.seals).length > 0;
}

/** Forgets the open step. Nothing in it has been applied, so there is nothing else to put back. */
export function abandon(ledger: Ledger, state: Entry["state"]): Ledger {
  const { card, serial } = ledger.step;
  const cards = card ? [...ledger.outbox.cards, { id: card, entry: { serial, state } }] : ledger.outbox.cards;
  return { ...ledger, step: freshStep(serial + 1), outbox: { ...ledger.outbox, cards } };
}

function boardWith(board: Board, before: Undo["board"]): Board {
  const fighters = Object.entries({ ...board.fighters, ...before.fighters }).filter(
    (entry): entry is [string, StoredFighter] => entry[1] !== null,
  );
  return { ...board, ...before, fighters: Object.fromEntries(fighters) };
}

function reversed(outbox: Outbox, undo: Undo): Outbox {
  const pools = { ...outbox.pools };
  for (const [fighter, differences] of Object.entries(undo.pools)) {
    for (const [name, difference] of Object.entries(differences)) {
      pools[fighter] = { ...pools[fighter], [name]: (pools[fighter]?.[name] ?? 0) - difference };
    }
  }
  const places = { ...outbox.places };
  for (const [fighter, { from, to }] of Object.entries(undo.places))
    places[fighter] = { from: places[fighter]?.from ?? to, to: from };
  const cards = undo.card
    ? [...outbox.cards, { id: undo.card.id, entry: { serial: undo.card.serial, state: "undone" as const } }]
    : outbox.cards;
  return { pools, places, cards };
}

export function canUndo(ledger: Ledger): boolean {
  return (
    ledger.stage === "fight" && (ledger.step.undoPoint === true || ledger.history.some(({ undoPoint }) => undoPoint))
  );
}

/** The card entry that an undo would take back. */
export function undoable({ step, history }: Ledger): Undo["card"] {
  if (!step.undoPoint) return history.findLast(({ undoPoint }) => undoPoint)?.card;
  return step.card ? { id: step.card, serial: step.serial } : undefined;
}

/** Goes back to before the last thing that a person did. What followed by itself would only happen again. */
export function undo(given: Ledger): Ledger {
  let ledger: Ledger = { ...abandon(given, "undone"), autoPlay: null, provocations: [] };
  for (let done = given.step.undoPoint === true; !done;) {
    const last = ledger.history.at(-1)!;
    ledger = {
      ...ledger,
      board: boardWith(ledger.board, last.board),
      history: ledger.history.slice(0, -1),
      outbox: reversed(ledger.outbox, last),
    };
    done = last.undoPoint;
  }
  return ledger;
}
