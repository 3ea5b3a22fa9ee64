import { statsBefore } from "../../src/core/gear-changes.ts";
import { seeded, throwDice } from "../../src/core/random.ts";
import { createFighter, loadRuleset } from "../../src/core/ruleset.ts";
import { duelFeatureFor } from "../../src/features/duel/feature.ts";
import { snapshotWith } from "../../src/referee/changed-effects.ts";
import { readFight } from "../../src/referee/fight.ts";
import { freshLedger, type Ledger } from "../../src/referee/ledger.ts";
import { pack } from "../../src/referee/packed.ts";
import { ledgerUpdate, parseLedger } from "../../src/referee/stored-ledger.ts";
import type { Store } from "../../src/referee/store.ts";
import { rulesetNamed } from "../../src/rulesets/index.ts";
import { toStats } from "../../tools/packs/catalogue.ts";
import { readShelf } from "../../tools/packs/sources.ts";

export const GM = { id: "gm", isGM: true };
export const player = (id: string) => ({ id, isGM: false });

/** One combat's documents, in memory. A role is `{ from, team, owners, ... }`, with any other field of a snapshot. */
export async function documentsFor(ruleset: string, roles: Record<string, any>, more = {}) {
  const loadedRuleset = await loadRuleset(rulesetNamed(ruleset));
  const { fencers } = readShelf(loadedRuleset.ruleset);
  const snapshots: Record<string, any> = {};
  for (const [id, { from, ...role }] of Object.entries(roles)) {
    const stats = toStats(fencers.find(({ identifier }) => identifier === from)!);
    const { pools } = createFighter(loadedRuleset, id, "", stats);
    const usual = {
      appliedStamp: 0,
      place: null,
      hidden: false,
      defeated: false,
      spars: false,
      rollVisibility: "public",
    };
    const lists = { owners: [], manualDice: [], statuses: [] };
    const orders = role.owners ? null : "plain";
    snapshots[id] = { id, name: id, actor: id, team: "foes", stats, pools, orders, ...usual, ...lists, ...role };
  }
  let parsed: { text: string; ledger: Ledger } | undefined;
  const documents = {
    loadedRuleset,
    snapshots,
    ledger: JSON.stringify({ ...freshLedger(ruleset), ...more }),
    parts: {} as Record<string, string>,
    /** The size of all the ledgers and cards written so far. */
    bytes: 0,
    cards: new Map<string, any>(),
    closed: false,
    /** Totals for the next rolls. After them, dice depend only on the position, so a retry rolls the same. */
    dice: [] as number[],
    seed: 0,
    /** Stands between each write and its effect. */
    write: async (_name: string, apply: () => void) => apply(),
    fight() {
      if (parsed?.text !== documents.ledger)
        parsed = { text: documents.ledger, ledger: parseLedger(documents.ledger, documents.parts) };
      return readFight("combat", loadedRuleset, parsed.ledger, Object.values(snapshots), duelFeatureFor(parsed.ledger));
    },
    store,
  };

  function store(): Store {
    let random = seeded(0);
    const write = (name: string, apply: () => void) => documents.write(name, apply);
    const change = (id: string, changes: object) => void (snapshots[id] = { ...snapshots[id], ...changes });
    return {
      id: "combat",
      async read() {
        const fight = documents.fight();
        random = seeded(documents.seed * 1_000_003 + fight.ledger.revision);
        return documents.closed ? undefined : fight;
      },
      commit(ledger) {
        const update = ledgerUpdate(ledger, documents.parts);
        documents.bytes += JSON.stringify(update).length;
        return write(`commit ${ledger.revision}`, () => {
          documents.ledger = update.ledger;
          Object.assign(documents.parts, update.parts);
        });
      },
      applyPools: (id, pools, appliedStamp) =>
        write(`pools ${id} ${appliedStamp}`, () =>
          change(id, { pools: { ...snapshots[id].pools, ...pools }, appliedStamp }),
        ),
      changeGear: (id, changes) =>
        write(`gear ${id} ${documents.fight().ledger.revision}`, () => {
          const reversed = changes.map((one) => ({ ...one, from: one.to }));
          change(id, { stats: statsBefore(snapshots[id].stats, reversed) });
        }),
      changeEffects: (id, changes) =>
        write(`effects ${id} ${documents.fight().ledger.revision}`, () =>
          change(id, snapshotWith(loadedRuleset, snapshots[id], changes)),
        ),
      move: (moves) =>
        write(`move ${JSON.stringify(moves)}`, () => {
          for (const [id, { to }] of Object.entries(moves)) change(id, { place: to });
        }),
      setStatus: (id, status, active) =>
        write(`status ${id} ${status} ${documents.fight().ledger.revision}`, () => {
          const others = snapshots[id].statuses.filter((one: string) => one !== status);
          change(id, { statuses: active ? [...others, status].sort((a, b) => a.localeCompare(b)) : others });
        }),
      show: (ids, visible) => write(`show ${ids.join()}`, () => ids.forEach((id) => change(id, { hidden: !visible }))),
      card: (id) => documents.cards.get(id),
      post(id, card) {
        documents.bytes += JSON.stringify(pack(card)).length;
        return write(`post ${id} ${card.revision}`, () => documents.cards.set(id, JSON.parse(JSON.stringify(card))));
      },
      close: () => write("close", () => (documents.closed = true)),
      roll: async (dice) => ({ total: documents.dice.shift() ?? throwDice(dice, random), record: "" }),
      random: () => random(),
      timeLimit: () => 0,
    };
  }
  return documents;
}

export const quiet = () => new Promise((resolve) => setImmediate(resolve));
