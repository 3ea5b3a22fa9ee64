import type { Card, Ending, Entry } from "../../referee/card.ts";

/** A finished fight, as its cards tell it. */
export interface FightRecord {
  readonly combat: string;
  readonly ruleset: string;
  /** What still stands, oldest first, less the summary. */
  readonly entries: readonly Entry[];
  readonly summary: Entry;
  readonly ending: Ending;
  /** The number of exchanges whose cards have been deleted. */
  readonly missing: number;
}

export function summaryOn(card: Card | undefined): Entry | undefined {
  return card?.entries.find(({ ending }) => ending);
}

/** Undefined unless the fight's summary is among the cards. */
export function fightRecordOf(combat: string, cards: readonly Card[]): FightRecord | undefined {
  const own = cards.filter((card) => card.combat === combat);
  const last = own.find(summaryOn);
  if (!last) return undefined;
  const summary = summaryOn(last)!;
  const ending = summary.ending!;
  // A duel's action, such as a halt, shares its serial with the exchange that was open, whose card is written after it.
  const entries = own
    .sort((a, b) => a.revision - b.revision)
    .flatMap((card) => card.entries)
    .filter((entry) => entry.state === "done" && entry !== summary)
    .sort((a, b) => a.serial - b.serial)
    .map((entry) =>
      entry.log?.exchange === 0 && ending.opening ? { ...entry, log: { ...entry.log, board: ending.opening } } : entry,
    );
  const missing = ending.exchanges - entries.filter(isExchange).length;
  return { combat, ruleset: last.ruleset, entries, summary, ending, missing };
}

export function isExchange({ log }: Entry): boolean {
  return log?.exchange !== undefined;
}

/** By fighter, their pools before anything on a card changed them. */
export function openingPools({ entries, ending }: FightRecord): Map<string, Record<string, number>> {
  const opening = new Map(ending.fighters.map(({ id, pools }) => [id, { ...pools }]));
  for (const { log } of entries.toReversed()) {
    for (const [id, changes] of Object.entries(log?.changes ?? {})) {
      const pools = opening.get(id) ?? {};
      for (const [name, [from]] of Object.entries(changes)) pools[name] = from;
    }
  }
  return opening;
}
