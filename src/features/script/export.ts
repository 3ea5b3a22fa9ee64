// Writes a finished fight as a bout script. Each exchange's replies become a step, which is played at once and checked
// against its card. Whatever the replay cannot know, such as a change of band or healing by hand, shows up as a
// difference from what the card logged, and is written into the step's `set`.
import type { ActorStats, Carry, Gear } from "../../core/actor-stats.ts";
import { type Fighter, fighterIn } from "../../core/bout.ts";
import { canShow } from "../../core/dice.ts";
import { bonusOf, type HasEffects, LONGEST_NAME } from "../../core/effects.ts";
import type { Event } from "../../core/events.ts";
import { readValues, toIdentifier, type Values } from "../../core/fields.ts";
import type { MapFacts, Walk } from "../../core/map/facts.ts";
import type { Reply } from "../../core/resume.ts";
import type { LoadedRuleset } from "../../core/ruleset.ts";
import { same } from "../../core/same.ts";
import { APPROACHES } from "../../core/stunt-details.ts";
import { Refusal, say, type Text } from "../../core/text.ts";
import type { Ending, Entry } from "../../referee/card.ts";
import type { ExchangeLog, FighterBefore } from "../../referee/fighters-before.ts";
import { type FightRecord, isExchange, openingPools } from "../record/fight-record.ts";
import { differences, sheetFields } from "./export-fighter.ts";
import type { Catalogue } from "./items.ts";
import { type Played, playStep, type ScriptBout, setUp, summaryOf } from "./replay.ts";
import { BadReply, ScriptTable } from "./script-table.ts";
import type { Change, Script, ScriptAnswer, ScriptFighter, ScriptStep } from "./script.ts";

export type Exported = Script & { readonly title: string; readonly steps: readonly ScriptStep[] };

/** From a fighter's id at the table to their id in the script. */
type Ids = ReadonlyMap<string, string>;

function cannot(why: string, args?: Text["args"]): Refusal {
  return new Refusal(say("record.script.cannot", { why: say(`record.script.why.${why}`, args) }));
}

function idsFor(fighters: Ending["fighters"]): Ids {
  const taken = new Set<string>(["constructor", "prototype"]);
  return new Map(
    fighters.map(({ id, name }) => {
      const stem = toIdentifier(name) || "fighter";
      let unused = stem;
      for (let copy = 2; taken.has(unused); copy++) unused = `${stem}-${copy}`;
      taken.add(unused);
      return [id, unused];
    }),
  );
}

function unlessEmpty<T>(entries: readonly (readonly [string, T])[]): Record<string, T> | undefined {
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

/** A key with one value has that value, and a key with several has the list. */
function grouped<T>(pairs: readonly (readonly [string, T])[]): Record<string, T | T[]> | undefined {
  const lists = new Map<string, T[]>();
  for (const [key, value] of pairs) lists.set(key, [...(lists.get(key) ?? []), value]);
  return unlessEmpty([...lists].map(([key, list]) => [key, list.length === 1 ? list[0]! : list]));
}

function stepOf(replies: readonly Reply[], ids: Ids): Pick<ScriptStep, "say" | "rolls"> {
  const answers: [string, ScriptAnswer][] = [];
  const rolls: [string, number][] = [];
  for (const reply of replies) {
    const id = ids.get(reply.fighter)!;
    if ("total" in reply) rolls.push([`${id}.${reply.asked}`, reply.total]);
    else {
      const { option, target = "", dials = {}, modifier, stunt } = reply.answer;
      const settings = Object.entries(dials).map(([name, setting]) => [name, ids.get(setting) ?? setting] as const);
      const details = stunt && { ...stunt, friend: ids.get(stunt.friend ?? "") };
      answers.push([id, { do: option, at: ids.get(target), dials: unlessEmpty(settings), modifier, stunt: details }]);
    }
  }
  return { say: grouped(answers) ?? {}, rolls: grouped(rolls) };
}

/** A fact's key ends with a fighter's id, and a walk names the foes whom it offers a free attack. */
function renamed(facts: MapFacts, ids: Ids): ScriptStep["map"] {
  const entries = Object.entries(facts).map(([key, fact]) => {
    const provokes = (fact as Walk | null)?.provokes?.map(([foe, steps]) => [ids.get(foe), steps]);
    return [key.replace(/\S+$/, (id) => ids.get(id)!), provokes ? { ...(fact as Walk), provokes } : fact] as const;
  });
  return Object.fromEntries(entries) as ScriptStep["map"];
}

function ratingsIn(events: readonly Event[]): string {
  return events.flatMap((event) => (event.type === "roll" ? (event.rating?.total ?? []) : [])).join();
}

function poolChanges({ pools }: Fighter, wanted: Readonly<Record<string, number>>): Change["pools"] {
  return unlessEmpty(Object.entries(wanted).filter(([name, value]) => pools[name] !== value));
}

/** By name, since an actor need not keep them in the order that the rules gave them. */
function scriptEffects({ effects = [] }: HasEffects): NonNullable<Change["effects"]> {
  return effects
    .toSorted((a, b) => a.name.localeCompare(b.name))
    .map(({ name, key, bonus, lasts, rounds }) => ({
      name: name.slice(0, LONGEST_NAME),
      key,
      bonus,
      lasts,
      rounds,
    }));
}

/** No other skill plays a part in a fight. */
function stuntSkills({ skills = [] }: ActorStats): ScriptFighter["skills"] {
  const used = skills.filter(({ identifier }) => APPROACHES.some((approach) => approach === identifier));
  if (used.length === 0) return undefined;
  return used.map(({ identifier, name, attribute, bonus }) => ({ identifier, name, attribute, bonus }));
}

function carryIn({ inUse }: FighterBefore, { id }: Gear): Carry {
  return inUse[id] ?? "stowed";
}

/** The sheet as it was when an exchange began. */
function sheetAt(before: FighterBefore | undefined, stats: ActorStats): ActorStats {
  const moved = (items: readonly Gear[]): Gear[] => items.map((item) => ({ ...item, carry: carryIn(before!, item) }));
  return before ? { ...stats, weapon: moved(stats.weapon), armor: moved(stats.armor) } : stats;
}

/** Everything but the steps. */
function headOf(
  record: FightRecord,
  { ruleset, settings }: LoadedRuleset,
  catalogue: Catalogue,
  ids: Ids,
): Omit<Script, "title"> {
  const { ending, entries } = record;
  const logs: ExchangeLog[] = entries.flatMap(({ log }) => log ?? []);
  const board = logs.find(({ exchange }) => exchange !== undefined)!.board!;
  const opening = openingPools(record);
  const answers = JSON.stringify(logs.flatMap(({ replies }) => replies.filter((reply) => "answer" in reply)));
  const fighters = board.order.map((id): ScriptFighter => {
    const { fencer, limits } = ending.fighters.find((fighter) => fighter.id === id)!;
    const history = logs.flatMap(({ before }) => before?.[id] ?? []);
    const needsId = (item: Gear): boolean =>
      answers.includes(item.id) || history.some((before) => carryIn(before, item) !== carryIn(history[0]!, item));
    // The limits are those at the end of the fight.
    const isResized = [history[0] ?? {}, ending.fencers[fencer]!].some((one) => bonusOf(one, "hitPoints") !== 0);
    const isFresh = (name: string, value: number): boolean =>
      value === (ruleset.pools[name]!.startsEmpty ? 0 : limits[name]);
    return {
      id: ids.get(id)!,
      team: board.fighters[id]!.team,
      ...sheetFields(ruleset, catalogue, sheetAt(history[0], ending.fencers[fencer]!), needsId),
      skills: stuntSkills(ending.fencers[fencer]!),
      effects: history[0]?.effects && scriptEffects(history[0]),
      pools: unlessEmpty(
        Object.entries(opening.get(id)!).filter(([name, value]) => isResized || !isFresh(name, value)),
      ),
      state: differences(ruleset.fields.state, board.fighters[id]!.state ?? {}),
    };
  });
  return {
    ruleset: ruleset.id,
    settings: differences(ruleset.fields.settings, settings),
    scene: differences(ruleset.fields.scene, board.scene),
    terms: ending.agreement?.terms,
    fighters,
  };
}

/**
 * Opens the script's bout, and gives the rolls that it took. The script lists the fighters in the order that they fought
 * in, so the rules may ask someone else than at the table: a team's roll goes to whoever is now its first fighter, and a
 * tie may be broken anew. The first step's `order` mends what that changes.
 */
function openAsAtTable({ loadedRuleset, bout }: ScriptBout, { entries }: FightRecord, ids: Ids): ScriptStep["rolls"] {
  const unused = entries
    .slice(0, entries.findIndex(isExchange))
    .flatMap(({ log }) => log?.replies ?? [])
    .flatMap((reply) => ("total" in reply ? { ...reply, by: fighterIn(bout, ids.get(reply.fighter)) } : []));
  const rolls: [string, number][] = [];
  const table = new ScriptTable(bout, {});
  table.roll = (fighter, purpose, dice) => {
    const fitting = unused.filter(({ asked, total }) => asked === purpose && canShow(dice, total));
    const reply = fitting.find(({ by }) => by === fighter) ?? fitting.find(({ by }) => by?.team === fighter.team);
    if (reply) unused.splice(unused.indexOf(reply), 1);
    const total = reply?.total ?? dice.count;
    rolls.push([`${fighter.id}.${purpose}`, total]);
    return total;
  };
  loadedRuleset.rules.open(bout, table);
  return grouped(rolls);
}

/** Follows a fight's cards with a replay of the steps written so far. */
class StepWriter {
  readonly steps: ScriptStep[] = [];
  readonly #ids: Ids;
  /** An item that the script gives another id has never been moved. */
  readonly #tableItems: ReadonlySet<string>;
  #now: ScriptBout;

  constructor(start: ScriptBout, ids: Ids, sheets: readonly ActorStats[]) {
    this.#tableItems = new Set(sheets.flatMap(({ weapon, armor }) => [...weapon, ...armor].map(({ id }) => id)));
    this.#now = start;
    this.#ids = ids;
  }

  exchange(entry: Entry): void {
    const { replies, changes, before = {}, board, map, rulings = {} }: ExchangeLog = entry.log!;
    const involved = [...new Set([...Object.keys(before), ...Object.keys(changes)])];
    const set = this.#setOf(involved, (id, fighter) => {
      const pools = Object.entries(changes[id] ?? {}).map(([name, [from]]) => [name, from] as const);
      const wanted = { ...before[id]?.pools, ...Object.fromEntries(pools) };
      const isResized = before[id] && bonusOf(before[id], "hitPoints") !== bonusOf(fighter, "hitPoints");
      return {
        ...(before[id] && this.#changeTo(fighter, before[id])),
        pools: isResized ? wanted : poolChanges(fighter, wanted),
      };
    });
    const step = {
      set,
      order: board && this.#orderOf(board.order),
      map: map && renamed(map, this.#ids),
      ...stepOf(replies, this.#ids),
      ruled: unlessEmpty(
        Object.entries(rulings).map(([id, { damage, hits }]) => [
          this.#ids.get(id)!,
          { damage: damage && [...damage], hits },
        ]),
      ),
    };
    // A card does not say whether it is a free attack, so that is tried when an ordinary step does not fit.
    for (const provoke of [undefined, ...this.#freeAttacksIn(entry)]) {
      if (this.#write({ provoke, ...step }, (played) => this.#matches(played, entry))) return;
    }
    throw cannot("differs", { round: entry.round ?? 1 });
  }

  /** What came after the last exchange, such as poison, a surrender or the judge's verdict, takes a last step. */
  end({ fighters, victor }: Ending): void {
    const byId = new Map(fighters.map((fighter) => [fighter.id, fighter]));
    const change = (id: string, fighter: Fighter): Change => {
      const { pools, left, down } = byId.get(id)!;
      return { pools: poolChanges(fighter, pools), withdrawn: (left && !down && !fighter.withdrawn) || undefined };
    };
    const set = this.#setOf([...byId.keys()], change);
    if (set) this.#write({ set });
    if (summaryOf(this.#now).winner !== (victor ?? null)) this.#write({ verdict: victor ?? null });
    const { round, winner, over, pools } = summaryOf(this.#now);
    const values = Object.entries(pools).flatMap(([id, own]) =>
      Object.entries(own).map(([name, value]) => [`${id}.${name}`, value] as const),
    );
    this.steps.at(-1)!.expect = { round, over, winner, ...Object.fromEntries(values) };
  }

  #write(step: ScriptStep, fits = (_played: Played): boolean => true): boolean {
    try {
      const played = playStep(this.#now, step);
      if ("refused" in played || !fits(played)) return false;
      this.#now = played.after;
      this.steps.push(step);
      return true;
    } catch (error) {
      if (error instanceof BadReply) return false;
      throw error;
    }
  }

  #matches({ after: { bout }, events }: Played, { log, events: told }: Entry): boolean {
    const hurt = Object.entries(log!.changes).every(([id, pools]) =>
      Object.entries(pools).every(([name, [, to]]) => fighterIn(bout, this.#ids.get(id))!.pools[name] === to),
    );
    const unhurt = Object.entries((log as ExchangeLog).before ?? {}).every(([id, { pools }]) =>
      Object.entries(fighterIn(bout, this.#ids.get(id))!.pools).every(
        ([name, value]) => log!.changes[id]?.[name] ?? value === pools[name],
      ),
    );
    return hurt && unhurt && ratingsIn(events) === ratingsIn(told);
  }

  #freeAttacksIn({ log, participants }: Entry): ScriptStep["provoke"][] {
    const foe = this.#ids.get(log!.replies[0]?.fighter ?? "");
    if (!foe || !this.#now.loadedRuleset.rules.provoke) return [];
    const others = Object.keys(participants).flatMap((id) => this.#ids.get(id) ?? []);
    return others.filter((mover) => mover !== foe).map((mover) => ({ mover, foe }));
  }

  #orderOf(order: readonly string[]): string[] | undefined {
    const wanted = order.map((id) => this.#ids.get(id)!);
    return this.#now.bout.fighters.every(({ id }, place) => id === wanted[place]) ? undefined : wanted;
  }

  /** Leaves out the fighters for whom nothing changes. */
  #setOf(ids: readonly string[], changeFor: (id: string, fighter: Fighter) => Change): ScriptStep["set"] {
    const changes = ids.map((id) => {
      const fighter = fighterIn(this.#now.bout, this.#ids.get(id))!;
      return [fighter.id, changeFor(id, fighter)] as const;
    });
    return unlessEmpty(changes.filter(([, change]) => Object.values(change).some((value) => value !== undefined)));
  }

  #changeTo(fighter: Fighter, before: FighterBefore): Change {
    const { fields } = this.#now.loadedRuleset.ruleset;
    const { weapon, armor } = this.#now.stats.get(fighter.id)!;
    const ifNew = <T>(wanted: T, current: T): T | undefined => (same(wanted, current) ? undefined : wanted);
    const moved = [...weapon, ...armor].filter(
      (item) => this.#tableItems.has(item.id) && item.carry !== carryIn(before, item),
    );
    return {
      team: ifNew(before.team, fighter.team),
      effects: ifNew(scriptEffects(before), scriptEffects(fighter)),
      withdrawn: ifNew(before.withdrawn ?? false, fighter.withdrawn),
      assignedFoe: ifNew(this.#ids.get(before.assignedFoe ?? "") ?? null, fighter.assignedFoe),
      state: differences(fields.state, readValues(fields.state, before.state), fighter.state as Values),
      carry: unlessEmpty(moved.map((item) => [item.id, carryIn(before, item)])),
    };
  }
}

/** The fight as a bout script that plays to the same end. Throws a Refusal that says why, if there is none. */
export function exportScript(
  record: FightRecord,
  loadedRuleset: LoadedRuleset,
  catalogue: Catalogue,
  title: string,
): Exported {
  const { ending, entries, missing } = record;
  if (missing > 0) throw cannot("deleted");
  const exchanges = entries.filter(isExchange);
  const board = exchanges[0]?.log!.board;
  if (!board) throw cannot("empty");
  const stayed = board.order.flatMap((id) => ending.fighters.find((fighter) => fighter.id === id) ?? []);
  if (stayed.length < Math.max(board.order.length, ending.fighters.length)) throw cannot("cast");
  const ids = idsFor(stayed);
  const head = headOf(record, loadedRuleset, catalogue, ids);
  const start = setUp(head, loadedRuleset, catalogue);
  const rolls = openAsAtTable(start, record, ids);
  const writer = new StepWriter(start, ids, ending.fencers);
  for (const entry of exchanges) writer.exchange(entry);
  writer.end(ending);
  return { title, ...head, open: rolls && { rolls }, steps: writer.steps };
}
