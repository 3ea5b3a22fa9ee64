import type { Fighter } from "../core/bout.ts";
import { isSamePlace } from "../core/map/place.ts";
import { amend } from "./card.ts";
import { type Fight, pendingFor, poolsOf, stampOf } from "./fight.ts";
import { FORMAT } from "./ledger.ts";
import type { OptionalWrite } from "./optional-writes.ts";
import { statusesFor } from "./statuses.ts";
import type { CombatantSnapshot, Store } from "./store.ts";

/** Core's own. It outlasts the fight. */
const DEAD = "dead";

function cardWrites({ id: combat, ledger }: Fight, store: Store): OptionalWrite[] {
  const { outbox, revision, ruleset } = ledger;
  return [...new Set(outbox.cards.map(({ id }) => id))].flatMap((id) => {
    const old = store.card(id);
    if (old && old.revision >= revision) return [];
    const entries = outbox.cards.filter((change) => change.id === id).reduce(amend, old?.entries ?? []);
    const run = (): Promise<void> => store.post(id, { format: FORMAT, ruleset, combat, revision, entries });
    return entries.length > 0 ? [{ kind: "card", key: `${id} ${revision}`, run }] : [];
  });
}

async function writePools({ loadedRuleset, ledger, snapshots }: Fight, store: Store, id: string): Promise<void> {
  const snapshot = snapshots.get(id)!;
  const differences = pendingFor(ledger, snapshot);
  if (!differences) return;
  const effects = ledger.outbox.effects?.[id];
  if (effects) await store.changeEffects(id, effects);
  const pools = Object.entries(poolsOf(loadedRuleset, ledger, snapshot)).filter(
    ([name]) => name in differences || (effects && loadedRuleset.ruleset.pools[name]!.hitPoints),
  );
  const gear = ledger.outbox.gear?.[id];
  if (gear) await store.changeGear(id, gear);
  await store.applyPools(id, Object.fromEntries(pools), stampOf(ledger));
}

/** By store, the revision whose moves have been made. A token that someone then drags back must stay there. */
const movedAt = new WeakMap<Store, number>();

/** One write for all the tokens that still stand where their moves begin. */
function moveWrites({ ledger: { outbox, revision }, snapshots }: Fight, store: Store): OptionalWrite[] {
  const due = Object.entries(outbox.places).filter(
    ([id, { from, to }]) => isSamePlace(from, snapshots.get(id)?.place) && !isSamePlace(from, to),
  );
  if (due.length === 0 || movedAt.get(store) === revision) return [];
  const run = async (): Promise<void> => {
    await store.move(Object.fromEntries(due));
    movedAt.set(store, revision);
  };
  return [{ kind: "move", key: `moves ${revision}`, run }];
}

/** By store, the revision whose fighters have been shown or hidden. What the GM then does to them must stand. */
const shownAt = new WeakMap<Store, number>();

function showWrites({ ledger: { outbox, revision }, snapshots }: Fight, store: Store): OptionalWrite[] {
  const visible = !outbox.hidden;
  const due = (outbox.hidden ?? outbox.shown)?.filter((id) => snapshots.get(id)?.hidden === visible) ?? [];
  if (due.length === 0 || shownAt.get(store) === revision) return [];
  const run = async (): Promise<void> => {
    await store.show(due, visible);
    shownAt.set(store, revision);
  };
  return [{ kind: "show", key: `shown ${revision}`, run }];
}

function statusWrites(fight: Fight, store: Store, fighter: Fighter): OptionalWrite[] {
  const { ledger, snapshots } = fight;
  const { id } = fighter;
  const snapshot = snapshots.get(id)!;
  const writes: OptionalWrite[] = [];
  const setStatus = (status: string, active: boolean): void => {
    const key = `${id} ${status} ${active} ${ledger.board.round}`;
    writes.push({ kind: "status", key, run: () => store.setStatus(id, status, active) });
  };
  if (ledger.stage === "setup") return writes;
  if (ledger.stage === "ended" && fight.feature.slain?.(fight).includes(id) && !snapshot.defeated)
    setStatus(DEAD, true);
  const wanted = statusesFor(fight, fighter);
  for (const status of new Set([...wanted, ...snapshot.statuses])) {
    const active = wanted.includes(status);
    if (active !== snapshot.statuses.includes(status)) setStatus(status, active);
  }
  return writes;
}

/** The combatants whose actors have not yet had the outbox's changes to their pools. */
export function pendingIn({ ledger, snapshots }: Fight): CombatantSnapshot[] {
  return Object.keys(ledger.outbox.pools)
    .flatMap((id) => snapshots.get(id) ?? [])
    .filter((snapshot) => pendingFor(ledger, snapshot));
}

/**
 * Brings cards, actors and tokens into line with the ledger. Each write is worked out from what is there, so this can
 * be cut short and run again. Writes to different cards and fighters go side by side. All but pools go through `make`.
 */
export async function drain(
  fight: Fight,
  store: Store,
  make = (write: OptionalWrite): Promise<void> => write.run(),
): Promise<void> {
  const inTurn = async (writes: readonly OptionalWrite[]): Promise<void> => {
    for (const write of writes) await make(write);
  };
  // Tokens are seen to move before their blows land.
  await inTurn([...moveWrites(fight, store), ...showWrites(fight, store)]);
  const results = await Promise.allSettled([
    inTurn(cardWrites(fight, store)),
    ...fight.start.fighters.map(async (fighter) => {
      await writePools(fight, store, fighter.id);
      await inTurn(statusWrites(fight, store, fighter));
    }),
  ]);
  const failed = results.find((result) => result.status === "rejected");
  if (failed) throw failed.reason;
  if (fight.ledger.stage === "ended") await store.close();
}
