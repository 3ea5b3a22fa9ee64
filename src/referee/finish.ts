import type { Bout } from "../core/bout.ts";
import { type LineEvent, note, outcome, title } from "../core/events.ts";
import { endEffects, endsWith } from "../core/fighter-effects.ts";
import { statsBefore } from "../core/gear-changes.ts";
import type { ActorStats } from "../core/actor-stats.ts";
import { victorOf } from "../core/ruleset.ts";
import { nameOf, say, type Text } from "../core/text.ts";
import type { Ending, Log } from "./card.ts";
import { type Fight, poolsOf } from "./fight.ts";
import { cardId } from "./hash.ts";
import type { Ledger } from "./ledger.ts";
import { rollOut } from "./play.ts";
import { saveBout } from "./save-bout.ts";
import type { Store } from "./store.ts";
import { logOf, participantOf, tell } from "./tell.ts";
import { abandon } from "./undo.ts";

export function teamName(team: string): Text {
  return { key: `team.${team}`, raw: team };
}

export function fightResult(fight: Fight): Text {
  const { loadedRuleset, start, feature } = fight;
  const result = feature.result?.(fight);
  if (result) return result;
  const victor = victorOf(loadedRuleset.rules, start);
  return victor === undefined ? say("summary.undecided") : say("summary.won", { team: teamName(victor) });
}

function summaryOf(fight: Fight): LineEvent[] {
  const { start, ledger, loadedRuleset } = fight;
  const lines = start.fighters.flatMap((fighter) => {
    const { dealt = 0, taken = 0 } = ledger.board.fighters[fighter.id] ?? {};
    const fate = loadedRuleset.rules.isDown(fighter) ? "fell" : fighter.withdrawn ? "withdrew" : "stood";
    return dealt || taken || fate !== "stood"
      ? [note(say(`summary.${fate}`, { name: nameOf(fighter), dealt, taken }))]
      : [];
  });
  return [title(say("summary.title")), ...lines, outcome(fightResult(fight))];
}

/** `after` has the real pools once the feature has had its last word, and `changes` is what that did. */
function endingOf(fight: Fight, after: Bout, changes: Log["changes"]): Ending {
  const {
    loadedRuleset: { rules },
    start,
    snapshots,
    ledger: { board },
  } = fight;
  const sheets = new Map<string, number>();
  const slain = fight.feature.slain?.(fight) ?? [];
  const fighters = start.fighters.map((fighter, place) => {
    const { id, team, limits } = fighter;
    const pools = { ...fighter.pools };
    for (const [name, [from, to]] of Object.entries(changes[id] ?? {})) pools[name]! += to - from;
    const dead = slain.includes(id) || rules.conditions(after.fighters[place]!).includes("dead") || undefined;
    const snapshot = snapshots.get(id)!;
    const sheet = JSON.stringify(statsBefore(snapshot.stats, board.fighters[id]?.gear));
    if (!sheets.has(sheet)) sheets.set(sheet, sheets.size);
    const [down, fencer] = [rules.isDown(fighter), sheets.get(sheet)!];
    return { ...participantOf(snapshot), id, actor: snapshot.actor, team, pools, limits, down, dead, fencer };
  });
  return {
    round: start.round,
    exchanges: board.exchanges,
    fighters,
    fencers: [...sheets.keys()].map((sheet) => JSON.parse(sheet) as ActorStats),
    victor: victorOf(rules, start),
    ...fight.feature.ending?.(fight),
  };
}

/** The fight without its feature, and so with nothing imaginary in it. */
function withRealPools(fight: Fight): Fight {
  const { loadedRuleset, ledger, snapshots, start } = fight;
  const fighters = start.fighters.map((one) => ({
    ...one,
    pools: poolsOf(loadedRuleset, ledger, snapshots.get(one.id)!),
  }));
  return { ...fight, feature: {}, start: { ...start, fighters } };
}

/** The last revision: the summary, and what comes back to the fighters. The outbox then closes the combat. */
export async function finish(fight: Fight, store: Store, given: Ledger, restore: boolean): Promise<Ledger> {
  const { ruleset } = fight.loadedRuleset;
  const real = withRealPools(fight);
  const { bout, events } = await rollOut(store, real.start, (copy, table) => {
    if (!restore) fight.feature.beforeEnd?.(fight, copy, table);
  });
  const { log } = logOf(real, bout, []);
  const ending = endingOf(fight, bout, log!.changes);
  for (const fighter of bout.fighters) {
    if (given.stage === "fight") endEffects(fighter, endsWith(restore ? "rest" : "fight"));
    const { id, pools, limits } = fighter;
    if (restore) fighter.gear = given.board.fighters[id]?.gear?.map((change) => ({ ...change, to: change.from }));
    for (const [name, pool] of Object.entries(ruleset.pools)) {
      if (restore || pool.recovers) pools[name] = pool.startsEmpty ? 0 : limits[name]!;
    }
  }
  let ledger = saveBout(real, abandon(given, "interrupted"), bout, { undoPoint: false });
  // On the summary, even a secret roll would be heard by everyone.
  if (events.length > 0) ledger = tell(fight, ledger, cardId(fight.id, "before end"), "done", events, { log });
  if (given.stage === "fight")
    ledger = tell(fight, ledger, cardId(fight.id, "summary"), "done", summaryOf(fight), { ending });
  return { ...ledger, stage: "ended", history: [] };
}
