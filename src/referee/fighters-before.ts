/*
 * What a bout script needs, beyond answers and dice, to follow a fight: all that was changed from outside the rules.
 * Nothing that makes such a change has to report it. Each exchange leaves a checksum on the board for every fighter, and
 * one for the bout, and the next exchange logs whatever no longer fits its checksum. An undo takes both back together.
 */
import type { ActorStats, Carry, Gear } from "../core/actor-stats.ts";
import type { Bout, Fighter } from "../core/bout.ts";
import type { Effect } from "../core/effects.ts";
import { readValues, type Values } from "../core/fields.ts";
import { type GearChange, statsAfter, statsBefore, withGearChanges } from "../core/gear-changes.ts";
import type { MapFacts } from "../core/map/facts.ts";
import type { Place } from "../core/map/place.ts";
import type { Reply } from "../core/resume.ts";
import type { Rulings } from "../core/rulings.ts";
import { changedValues } from "../core/same.ts";
import type { Log } from "./card.ts";
import { type Fight, freshFighter } from "./fight.ts";
import { hashOf } from "./hash.ts";
import type { Board, Ledger, Provocation } from "./ledger.ts";

export interface FighterBefore {
  readonly team: string;
  readonly pools: Readonly<Record<string, number>>;
  /** By item id, what was not stowed. */
  readonly inUse: Readonly<Record<string, Carry>>;
  /** What differs from a fresh fighter's. */
  readonly state?: Values;
  readonly assignedFoe?: string;
  readonly withdrawn?: true;
  readonly effects?: readonly Effect[];
  /** A key of `sheets`, here or earlier. A card from before these were kept has only the fields above, and of `state` only what a GM can set. */
  readonly sheet?: string;
  /** What the fight has done to that sheet's items. */
  readonly gear?: readonly GearChange[];
  readonly score?: number;
  readonly hidden?: true;
  /** Only the first time, in case they are removed before the end. */
  readonly name?: string;
}

export interface BoutBefore extends Pick<Bout, "round" | "shared" | "scene" | "halted" | "acting"> {
  /** Those that differ from the defaults. */
  readonly settings: Values;
  readonly order: readonly string[];
}

/** The fight at one moment, or those parts of it that a replay could not know. */
export interface Situation {
  /** By fighter id. */
  readonly before?: Readonly<Record<string, FighterBefore>>;
  readonly bout?: BoutBefore;
  /** By fighter id, where the tokens of those concerned stood. */
  readonly places?: Readonly<Record<string, Place>>;
  /** By checksum, each with no effects and all its gear stowed. */
  readonly sheets?: Readonly<Record<string, ActorStats>>;
}

export interface ExchangeLog extends Log, Situation {
  readonly map?: MapFacts;
  readonly provocation?: Provocation;
  readonly rulings?: Rulings;
  readonly featureDice?: readonly Reply[];
}

interface Sheet {
  readonly checksum: string;
  readonly stats: ActorStats;
}

function checksumOf(value: unknown): string {
  return hashOf(JSON.stringify(value)).slice(0, 8);
}

const latestSheets = new WeakMap<ActorStats, Sheet & { readonly changes: string }>();

/** Without what changes often, so that a sheet is logged again only when someone edits it. */
function sheetOf(own: ActorStats, pending: readonly GearChange[] = [], made: readonly GearChange[] = []): Sheet {
  const changes = JSON.stringify([pending, made]);
  let known = latestSheets.get(own);
  if (known?.changes !== changes) {
    const { effects: _effects, weapon, armor, ...rest } = statsBefore(statsAfter(own, pending), made);
    const stowed = (item: Gear): Gear => ({ ...item, carry: "stowed" });
    const stats = { ...rest, weapon: weapon.map(stowed), armor: armor.map(stowed) };
    latestSheets.set(own, (known = { changes, stats, checksum: checksumOf(stats) }));
  }
  return known;
}

/** `next` is the revision being made, whose outbox may hold changes to items that the snapshot lacks. */
function described(fight: Fight, next: Ledger, fighter: Fighter): { before: FighterBefore; sheet: Sheet } {
  const { stats } = fight.snapshots.get(fighter.id)!;
  const [pending, made] = [next.outbox.gear?.[fighter.id], next.board.fighters[fighter.id]?.gear];
  const { weapon, armor } = pending ? statsAfter(stats, pending) : stats;
  const items = [...weapon, ...armor];
  // The GM may have mended what the fight had broken.
  const asItIs = (change: GearChange): GearChange => ({
    ...change,
    to: (items.find(({ id }) => id === change.item)?.values[change.field] ?? change.to) as GearChange["to"],
  });
  const gear = withGearChanges(made?.map(asItIs), fighter.gear);
  const sheet = sheetOf(stats, pending, made);
  const before: FighterBefore = {
    team: fighter.team,
    pools: fighter.pools,
    inUse: Object.fromEntries(items.filter(({ carry }) => carry !== "stowed").map(({ id, carry }) => [id, carry])),
    state: changedValues(fighter.state, freshFighter(fight.loadedRuleset, stats).state),
    assignedFoe: fighter.assignedFoe ?? undefined,
    withdrawn: fighter.withdrawn || undefined,
    effects: fighter.effects?.length ? fighter.effects : undefined,
    sheet: sheet.checksum,
    gear: gear.length > 0 ? gear : undefined,
    score: fighter.score ?? undefined,
    hidden: fighter.hidden || undefined,
  };
  return { before, sheet };
}

/** It begins with the sheet's, which shows that the sheet has been logged. */
function fighterChecksum(before: FighterBefore): string {
  return `${before.sheet} ${checksumOf(before)}`;
}

function boutBefore({ loadedRuleset }: Fight, bout: Bout): BoutBefore {
  const { round, fighters, shared, scene, halted, acting } = bout;
  const settings = changedValues(bout.settings, readValues(loadedRuleset.ruleset.fields.settings)) ?? {};
  return { round, order: fighters.map(({ id }) => id), shared, scene, settings, halted, acting: acting || undefined };
}

/** `board` with the checksums of a bout that the log accounts for. */
export function withChecksums(fight: Fight, next: Ledger, board: Board, logged: Bout): Board {
  const fighters = logged.fighters.map((fighter) => {
    const checksum = fighterChecksum(described(fight, next, fighter).before);
    return [fighter.id, { ...board.fighters[fighter.id]!, checksum }] as const;
  });
  return { ...board, fighters: Object.fromEntries(fighters), checksum: checksumOf(boutBefore(fight, logged)) };
}

/**
 * The fight before its open step: where those concerned stand and, with `findsChanges`,
 * all about them and about whoever no longer fits their checksum. So a click costs no more bytes in a crowd.
 */
export function situationOf(fight: Fight, next: Ledger, concerned: Iterable<unknown>, findsChanges = true): Situation {
  const { board, atStart } = next;
  const wanted = new Set(concerned);
  const placed = fight.start.fighters.filter(({ id, place }) => place && wanted.has(id));
  const places = placed.length > 0 ? Object.fromEntries(placed.map(({ id, place }) => [id, place!])) : undefined;
  if (!findsChanges) return { places };
  const before: Record<string, FighterBefore> = {};
  const sheets: Record<string, ActorStats> = {};
  for (const fighter of fight.start.fighters) {
    const { id } = fighter;
    const [now, checksum] = [described(fight, next, fighter), board.fighters[id]?.checksum];
    if (!wanted.has(id) && checksum === fighterChecksum(now.before)) continue;
    before[id] = checksum ? now.before : { ...now.before, name: fight.snapshots.get(id)!.name };
    const isLogged = checksum?.startsWith(now.sheet.checksum) || atStart?.sheets?.[now.sheet.checksum];
    if (!isLogged) sheets[now.sheet.checksum] = now.sheet.stats;
  }
  const bout = boutBefore(fight, fight.start);
  return {
    before,
    places,
    bout: checksumOf(bout) === board.checksum ? undefined : bout,
    sheets: Object.keys(sheets).length > 0 ? sheets : undefined,
  };
}

/** Everyone and everything, but for sheets that have been logged. */
export function wholeSituationOf(fight: Fight, next: Ledger): Situation {
  return {
    ...situationOf(fight, next, fight.snapshots.keys()),
    places: undefined,
    bout: boutBefore(fight, fight.start),
  };
}
