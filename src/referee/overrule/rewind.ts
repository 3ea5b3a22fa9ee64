// Going back to just before an exchange, as a change of its own. Undoing that change brings the exchange back.
import { statsBefore } from "../../core/gear-changes.ts";
import { isSamePlace } from "../../core/map/place.ts";
import { Refusal, say } from "../../core/text.ts";
import type { CardChange, Entry } from "../card.ts";
import { statsWith } from "../changed-effects.ts";
import { effectChangesBetween } from "../effects.ts";
import { type Fight, readFight } from "../fight.ts";
import { EMPTY_OUTBOX, type EntryAddress, type Ledger, type Outbox, type Undo } from "../ledger.ts";
import { boardBefore, poolsToUndo, withUndo } from "../save-bout.ts";
import type { CombatantSnapshot } from "../store.ts";
import { takeBack } from "../undo.ts";

export interface Rewound {
  /** The next revision, with the exchange and all after it taken back. Its history still holds them. */
  readonly ledger: Ledger;
  /** As it was before the exchange. Its snapshots are the present ones, which the outbox works from. */
  readonly fight: Fight;
  /** The finished changes that were taken back, oldest first. */
  readonly undos: readonly Undo[];
}

function snapshotAfter({ places, gear }: Outbox, snapshot: CombatantSnapshot): CombatantSnapshot {
  const [move, changes] = [places[snapshot.id], gear?.[snapshot.id]?.map((one) => ({ ...one, from: one.to }))];
  return {
    ...snapshot,
    place: move && isSamePlace(move.from, snapshot.place) ? move.to : snapshot.place,
    stats: changes ? statsBefore(snapshot.stats, changes) : snapshot.stats,
  };
}

export function rewind(fight: Fight, given: Ledger, { serial }: EntryAddress): Rewound {
  const { history, step } = given;
  const index = history.findLastIndex(({ entries }) => entries.some((entry) => entry.serial === serial));
  const undos = step.serial === serial ? [] : history.slice(index);
  const edited = new Set<string>();
  const ledger = takeBack(fight, given, undos.toReversed(), edited);
  const [id] = edited;
  if (id) throw new Refusal(say("overrule.refusal.edited", { name: { raw: fight.snapshots.get(id)!.name } }));
  const snapshots = [...fight.snapshots.values()].map((one) => snapshotAfter(ledger.outbox, one));
  // No actor has this stamp, so the differences count as still to be written.
  const pending = { ...ledger, outbox: { ...ledger.outbox, gear: undefined, stamp: -1 } };
  const feature = { ...fight.feature, equip: undefined };
  const { start } = undos.length > 0 ? readFight(fight.id, fight.loadedRuleset, pending, snapshots, feature) : fight;
  const before = { ...fight.ledger, board: ledger.board, step: ledger.step };
  return { ledger, undos, fight: { ...fight, ledger: before, start: start.map ? { ...start, facts: {} } : start } };
}

function inState(state: Entry["state"]): (address: EntryAddress) => CardChange {
  return ({ id, serial }) => ({ id, entry: { serial, state } });
}

/** Hides the overruled entry, and makes the rewinding an undo point. The ledger's step takes that entry's place. */
export function saveRewind(fight: Fight, { ledger, undos }: Rewound, address: EntryAddress): Ledger {
  const { outbox } = ledger;
  const { step, board } = fight.ledger;
  const effects = Object.entries(outbox.effects ?? {}).map(([id, changes]) => {
    const { stats } = fight.snapshots.get(id)!;
    return [id, effectChangesBetween(statsWith(stats, changes).effects, stats.effects) ?? {}] as const;
  });
  const replaced = [{ id: address.id, serial: ledger.step.serial }, ...(step.card ? [{ ...step, id: step.card }] : [])];
  const saved = withUndo(ledger, {
    undoPoint: true,
    label: say("overrule.undo"),
    entries: [],
    board: boardBefore(board, ledger.board),
    places: outbox.places,
    ...poolsToUndo(fight, EMPTY_OUTBOX, outbox, outbox.pools),
    effects: Object.fromEntries(effects),
    restores: {
      cards: [...undos.flatMap(({ entries }) => entries).map(inState("done")), ...replaced.map(inState("overruled"))],
      step: { ...step, seals: {} },
      events: (step.card && fight.progress?.events) || [],
    },
  });
  return { ...saved, outbox: { ...outbox, cards: [...outbox.cards, inState("overruled")(address)] } };
}
