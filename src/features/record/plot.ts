import type { Ruleset } from "../../core/ruleset.ts";
import { isBlunted } from "../duel/terms.ts";
import type { Ending, Entry } from "../../referee/card.ts";
import { eventsSeen, knowsOf } from "../../referee/visibility.ts";
import type { Sender } from "../../referee/store.ts";
import { type FightRecord, isExchange, openingPools } from "./fight-record.ts";

/** With more fighters than this, each team gets one line. */
const MOST_LINES = 6;

type Member = Ending["fighters"][number];

export interface Side {
  /** Absent for a whole team. */
  readonly fighter?: Member;
  readonly team: string;
  readonly members: readonly Member[];
}

export interface Curve {
  readonly side: Side;
  /** One for each column. Without a limit they count from 0 at the start, and so give no total away. */
  readonly values: readonly number[];
  readonly limit?: number;
}

/** Column 0 is the start, and each of the others is what one step left. */
export interface Plot {
  readonly rounds: readonly number[];
  readonly pools: readonly { readonly name: string; readonly curves: readonly Curve[] }[];
  /** With blunted blades. */
  readonly touches?: readonly Curve[];
  /** Where there is no order, or it never changed, the lead goes to whoever has struck the most. */
  readonly ledBy: "order" | "damage" | "touches";
  readonly leads: readonly { readonly side: Side; readonly led: readonly boolean[] }[];
}

interface Column {
  readonly round: number;
  readonly lead?: string;
  readonly blows: NonNullable<Entry["log"]>["blows"];
  /** By fighter, then by pool: how far each moved. */
  readonly moves: Record<string, Record<string, number>>;
}

function sidesFor(reader: Sender, { fighters, agreement }: Ending): Side[] {
  const place = ({ id }: Member): number => agreement?.duellists.indexOf(id) ?? 0;
  const known = fighters.filter((fighter) => knowsOf(reader, fighter)).sort((a, b) => place(a) - place(b));
  if (known.length <= MOST_LINES) return known.map((fighter) => ({ fighter, team: fighter.team, members: [fighter] }));
  const teams = [...new Set(known.map(({ team }) => team))];
  return teams.map((team) => ({ team, members: known.filter((fighter) => fighter.team === team) }));
}

/** A step that the reader may not see, such as poison taking effect, moves nothing on their plot. */
function columnsFor(reader: Sender, fightRecord: FightRecord): Column[] {
  const real = openingPools(fightRecord);
  const opening = fightRecord.entries[0];
  const columns: Column[] = [{ round: opening?.round ?? 1, blows: [], moves: {} }];
  for (const entry of fightRecord.entries) {
    const { log, round = 1 } = entry;
    const moves: Column["moves"] = {};
    for (const [id, changes] of Object.entries(log?.changes ?? {})) {
      const pools = real.get(id);
      if (!pools) continue;
      // Measured from the last value known, so that a change made by hand in between is not lost.
      moves[id] = Object.fromEntries(Object.entries(changes).map(([name, [, to]]) => [name, to - pools[name]!]));
      for (const [name, [, to]] of Object.entries(changes)) pools[name] = to;
    }
    if (log?.board && columns.length === 1) columns[0] = { ...columns[0]!, lead: log.lead && log.board.order[0] };
    const counts = isExchange(entry) || Object.keys(moves).length > 0;
    if (counts && eventsSeen(reader, entry).length > 0)
      columns.push({ round, lead: log?.lead, blows: log?.blows, moves });
  }
  return columns;
}

function sum<T>(items: readonly T[], of: (item: T) => number): number {
  return items.reduce((total, item) => total + of(item), 0);
}

function running(columns: readonly Column[], start: number, step: (column: Column) => number): number[] {
  let total = start;
  return columns.map((column) => (total += step(column)));
}

function has({ members }: Side, id: string | undefined): boolean {
  return members.some((member) => member.id === id);
}

function struck(columns: readonly Column[], side: Side, worth: (amount: number) => number): number[] {
  return running(columns, 0, ({ blows = [] }) => sum(blows, ({ by, amount }) => (has(side, by) ? worth(amount) : 0)));
}

function leadsOf(columns: readonly Column[], sides: readonly Side[], blunted: boolean): Pick<Plot, "ledBy" | "leads"> {
  // The last blow may fell the leader, which is no change in the order.
  if (new Set(columns.slice(0, -1).map(({ lead }) => lead)).size > 1)
    return { ledBy: "order", leads: sides.map((side) => ({ side, led: columns.map(({ lead }) => has(side, lead)) })) };
  const scores = sides.map((side) => struck(columns, side, (amount) => (blunted ? 1 : amount)));
  const ahead = (own: number[]): boolean[] =>
    own.map((total, at) => total > 0 && scores.every((other) => other === own || other[at]! < total));
  const leads = sides.map((side, index) => ({ side, led: ahead(scores[index]!) }));
  return { ledBy: blunted ? "touches" : "damage", leads };
}

export function plotOf(reader: Sender, ruleset: Ruleset, fightRecord: FightRecord): Plot {
  const sides = sidesFor(reader, fightRecord.ending);
  const columns = columnsFor(reader, fightRecord);
  const opening = openingPools(fightRecord);
  const blunted = isBlunted(fightRecord.ending.agreement?.terms);
  const curve = (name: string, side: Side): Curve => {
    const { members } = side;
    // As on the tracker, an NPC's totals are for the GM. So are those of every duel, poisoned or not: beside a fall or a
    // wound, a total that the blows do not explain would give poison away.
    const told = reader.isGM || (!fightRecord.ending.agreement && members.every(({ owners }) => owners.length > 0));
    const start = told ? sum(members, ({ id }) => opening.get(id)![name]!) : 0;
    const values = running(columns, start, ({ moves }) => sum(members, ({ id }) => moves[id]?.[name] ?? 0));
    return { side, values, limit: told ? sum(members, ({ limits }) => limits[name]!) : undefined };
  };
  const pools = Object.entries(ruleset.pools).flatMap(([name, { tracked, blunts, recovers }], index) => {
    const curves = sides.map((side) => curve(name, side));
    const moved = curves.some(({ values }) => values.some((value) => value !== values[0]));
    const shown = moved ? index === 0 || tracked || (blunts && recovers) : index === 0 && !blunted;
    return shown ? [{ name, curves }] : [];
  });
  const touches = blunted ? sides.map((side) => ({ side, values: struck(columns, side, () => 1) })) : undefined;
  return { rounds: columns.map(({ round }) => round), pools, touches, ...leadsOf(columns, sides, blunted) };
}
