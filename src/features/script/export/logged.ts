// What a fight's cards say of it at each moment, with the table's ids.
import type { ActorStats, Carry, Gear } from "../../../core/actor-stats.ts";
import type { Effect } from "../../../core/effects.ts";
import type { Values } from "../../../core/fields.ts";
import { statsAfter } from "../../../core/gear-changes.ts";
import type { Entry } from "../../../referee/card.ts";
import type { BoutBefore, ExchangeLog, FighterBefore, Situation } from "../../../referee/fighters-before.ts";
import type { Board } from "../../../referee/ledger.ts";
import { type FightRecord, isExchange, openingPools } from "../../record/fight-record.ts";

/** What is known of a fighter. Whatever is absent stays as the replay has it. */
export interface KnownFighter {
  readonly team?: string;
  readonly stats?: ActorStats;
  /** By item id, what is not stowed. */
  readonly inUse?: Readonly<Record<string, Carry>>;
  readonly effects?: readonly Effect[];
  readonly pools?: Readonly<Record<string, number>>;
  /** What differs from a fresh fighter's. With `fields`, only the fields that a GM can set are known. */
  readonly state?: { readonly values: Values; readonly covers: "all" | "fields" };
  readonly score?: number | null;
  readonly assignedFoe?: string | null;
  readonly withdrawn?: boolean;
  readonly hidden?: boolean;
}

export interface Known extends Partial<BoutBefore> {
  readonly fighters: Readonly<Record<string, KnownFighter>>;
}

const NO_SHEET: ActorStats = { rank: "star", values: {}, weapon: [], armor: [], proficiency: [], special: [] };

/** Oldest first. */
export function situationsIn({ entries, ending }: FightRecord): Situation[] {
  const logs: ExchangeLog[] = entries.flatMap(({ log }) => log ?? []);
  return [ending.atStart ?? {}, ...logs, ending.atEnd ?? {}];
}

export function carrying(stats: ActorStats, inUse: KnownFighter["inUse"]): ActorStats {
  const moved = (item: Gear): Gear => ({ ...item, carry: inUse![item.id] ?? "stowed" });
  return inUse ? { ...stats, weapon: stats.weapon.map(moved), armor: stats.armor.map(moved) } : stats;
}

/** The later's word counts. */
function merged(earlier: Known, later: Known): Known {
  const fighters = { ...earlier.fighters };
  for (const [id, fighter] of Object.entries(later.fighters)) {
    const old = fighters[id];
    const state = fighter.state?.covers === "fields" && old?.state?.covers === "all" ? { state: old.state } : {};
    const pools = (old?.pools ?? fighter.pools) && { ...old?.pools, ...fighter.pools };
    fighters[id] = { ...old, ...fighter, ...state, pools };
  }
  return { ...earlier, ...later, fighters };
}

function mapped<T>(record: Readonly<Record<string, T>>, read: (value: T) => KnownFighter): Known["fighters"] {
  return Object.fromEntries(Object.entries(record).map(([id, value]) => [id, read(value)]));
}

function onBoard({ order, shared, fighters }: Board): Known {
  const read = mapped(fighters, ({ team, state = {}, score = null }) => ({
    team,
    score,
    state: { values: state, covers: "all" },
  }));
  return { order, shared, fighters: read };
}

export class Logged {
  readonly #record: FightRecord;
  readonly #sheets: ReadonlyMap<string, ActorStats>;
  /** By fighter, the first that is logged of them. */
  readonly #earliest: ReadonlyMap<string, FighterBefore>;

  constructor(record: FightRecord) {
    const situations = situationsIn(record);
    this.#record = record;
    const { fighters, fencers, atEnd } = record.ending;
    // The card that had one of these may have been deleted.
    const last = fighters.map(({ id, fencer }) => [atEnd?.before?.[id]?.sheet ?? "", fencers[fencer]!] as const);
    this.#sheets = new Map([...last, ...situations.flatMap(({ sheets = {} }) => Object.entries(sheets))]);
    this.#earliest = new Map(situations.toReversed().flatMap(({ before = {} }) => Object.entries(before)));
  }

  /** All that it takes to bring a fighter in. Without a card that has their sheet, they have the one that they ended with. */
  entrant(id: string, known?: KnownFighter): KnownFighter & Required<Pick<KnownFighter, "team" | "stats">> {
    const { fighters, fencers, opening } = this.#record.ending;
    const [first, last] = [this.#earliest.get(id), fighters.find((one) => one.id === id)];
    const team = last?.team ?? opening?.fighters[id]?.team ?? "unknown";
    return { team, stats: last ? fencers[last.fencer]! : NO_SHEET, ...(first && this.#fighter(first)), ...known };
  }

  /** Before the rules opened the bout. */
  start(): Known & Pick<BoutBefore, "order"> {
    const { ending, entries } = this.#record;
    const first: ExchangeLog | undefined = entries.find(isExchange)?.log;
    const { atStart, opening = first?.board } = ending;
    if (atStart) {
      const known = this.#situation(atStart);
      // A house blade that nobody had picked is handed out as the duel opens.
      const armed = mapped(ending.agreement ? (first?.before ?? {}) : {}, (before) => {
        const { stats, inUse } = this.#fighter(before);
        return stats ? { stats, inUse } : {};
      });
      return { ...merged(known, { fighters: armed }), order: known.order! };
    }
    const pools = mapped(Object.fromEntries(openingPools(this.#record)), (own) => ({ pools: own }));
    return { order: opening?.order ?? ending.fighters.map(({ id }) => id), scene: opening?.scene, fighters: pools };
  }

  before({ log, round }: Entry): Known {
    const { board, changes } = log!;
    const pools = mapped(changes, (own) => ({
      pools: Object.fromEntries(Object.entries(own).map(([name, [from]]) => [name, from])),
    }));
    const start = { round, ...(board ? onBoard(board) : { fighters: {} }) };
    return merged(merged(start, this.#situation(log as ExchangeLog)), { fighters: pools });
  }

  /** Only the pools. */
  after({ log }: Entry): Known {
    const { before = {}, changes }: ExchangeLog = log!;
    const changed = mapped(changes, (own) => ({
      pools: Object.fromEntries(Object.entries(own).map(([name, [, to]]) => [name, to])),
    }));
    return merged({ fighters: mapped(before, ({ pools }) => ({ pools })) }, { fighters: changed });
  }

  /** With what a feature did as the fight was ended, such as poison. */
  end(): Known {
    const { atEnd, fighters, round } = this.#record.ending;
    const last = fighters.map(({ id, team, pools, left, down }) => {
      return [id, { team, pools, ...(left && !down && { withdrawn: true }) }] as const;
    });
    const order = fighters.map(({ id }) => id);
    return merged(this.#situation(atEnd ?? {}), { round, order, fighters: Object.fromEntries(last) });
  }

  #situation({ before = {}, bout }: Situation): Known {
    return {
      ...bout,
      ...(bout && { acting: bout.acting ?? "" }),
      fighters: mapped(before, (one) => this.#fighter(one)),
    };
  }

  #fighter(before: FighterBefore): KnownFighter {
    const { team, pools, inUse, effects = [], state = {}, assignedFoe = null, withdrawn = false, sheet } = before;
    const always = { team, pools, inUse, effects, assignedFoe, withdrawn };
    if (sheet === undefined) return { ...always, state: { values: state, covers: "fields" } };
    const { gear, score = null, hidden = false } = before;
    const stats = this.#sheets.get(sheet);
    return {
      ...always,
      state: { values: state, covers: "all" },
      score,
      hidden,
      ...(stats && { stats: statsAfter(stats, gear) }),
    };
  }
}
