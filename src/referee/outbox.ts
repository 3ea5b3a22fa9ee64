import type { Fighter } from "../core/bout.ts";
import { amend } from "./card.ts";
import { type Fight, pendingFor, poolsOf, stampOf } from "./fight.ts";
import { FORMAT } from "./ledger.ts";
import { same } from "../core/same.ts";
import type { Store } from "./store.ts";

export const DOWN = "tempo-fencing-down";
export const SURRENDERED = "tempo-fencing-surrendered";

/** Core's own. It outlasts the fight. */
const DEAD = "dead";

export function statusId(ruleset: string, condition: string): string {
  return `${ruleset}-${condition}`;
}

function statusesFor({ loadedRuleset, ledger }: Fight, fighter: Fighter): string[] {
  if (ledger.stage !== "fight") return [];
  if (loadedRuleset.rules.isDown(fighter)) return [DOWN];
  const conditions = loadedRuleset.rules.conditions(fighter).map((condition) => statusId(ledger.ruleset, condition));
  return ledger.board.fighters[fighter.id]?.surrendered ? [SURRENDERED, ...conditions] : conditions;
}

type Write = () => Promise<void>;

async function inTurn(writes: readonly Write[]): Promise<void> {
  for (const write of writes) await write();
}

function cardWrites({ id: combat, ledger }: Fight, store: Store): Write[] {
  const { outbox, revision, ruleset } = ledger;
  return [...new Set(outbox.cards.map(({ id }) => id))].flatMap((id) => {
    const old = store.card(id);
    if (old && old.revision >= revision) return [];
    const entries = outbox.cards.filter((change) => change.id === id).reduce(amend, old?.entries ?? []);
    return entries.length > 0 ? [() => store.post(id, { format: FORMAT, ruleset, combat, revision, entries })] : [];
  });
}

function fighterWrites(fight: Fight, store: Store, fighter: Fighter): Write[] {
  const { loadedRuleset, ledger, snapshots } = fight;
  const { id } = fighter;
  const snapshot = snapshots.get(id)!;
  const writes: Write[] = [];
  const differences = pendingFor(ledger, snapshot);
  if (differences) {
    const pools = Object.entries(poolsOf(loadedRuleset, ledger, snapshot)).filter(([name]) => name in differences);
    writes.push(() => store.applyPools(id, Object.fromEntries(pools), stampOf(ledger)));
  }
  const step = ledger.outbox.places[id];
  if (step && same(step.from, snapshot.place) && !same(step.to, snapshot.place))
    writes.push(() => store.move(id, step.to));
  if (ledger.stage === "setup") return writes;
  if (ledger.stage === "ended" && fight.feature.slain?.(fight).includes(id) && !snapshot.defeated)
    writes.push(() => store.setStatus(id, DEAD, true));
  const wanted = statusesFor(fight, fighter);
  for (const status of new Set([...wanted, ...snapshot.statuses])) {
    const active = wanted.includes(status);
    if (active !== snapshot.statuses.includes(status)) writes.push(() => store.setStatus(id, status, active));
  }
  return writes;
}

/**
 * Brings cards, actors and tokens into line with the ledger. Each write is worked out from what is there, so this can
 * be cut short and run again. Writes to different cards and fighters go side by side.
 */
export async function drain(fight: Fight, store: Store): Promise<void> {
  const chains = [
    cardWrites(fight, store),
    ...fight.start.fighters.map((fighter) => fighterWrites(fight, store, fighter)),
  ];
  const results = await Promise.allSettled(chains.filter((writes) => writes.length > 0).map(inTurn));
  const failed = results.find((result) => result.status === "rejected");
  if (failed) throw failed.reason;
  if (fight.ledger.stage === "ended") await store.close();
}
