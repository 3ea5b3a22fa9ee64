import type { Bout } from "../core/bout.ts";
import { type LineEvent, note, outcome, title } from "../core/events.ts";
import { endEffects, endsWith } from "../core/fighter-effects.ts";
import { statsBefore } from "../core/gear-changes.ts";
import type { ActorStats } from "../core/actor-stats.ts";
import { isDead, restorePools } from "../core/ruleset.ts";
import { nameOf, Refusal, say } from "../core/text.ts";
import { rollOut } from "./between-steps.ts";
import type { Ending, Log } from "./card.ts";
import { type Fight, poolsOf } from "./fight.ts";
import { wholeSituationOf } from "./fighters-before.ts";
import { cardId } from "./hash.ts";
import { departureOf, isKnown, teamsIn, victorIn, withKnownNames } from "./leaving.ts";
import type { Ledger } from "./ledger.ts";
import { participantOf } from "./participants.ts";
import type { RequestOf } from "./requests.ts";
import { teamName, fightResult } from "./result.ts";
import { saveBout } from "./save-bout.ts";
import type { Store } from "./store.ts";
import { logOf, tell } from "./tell.ts";
import { abandon } from "./undo.ts";

function summaryOf(fight: Fight, named?: string | null): LineEvent[] {
  const { start, ledger, loadedRuleset } = fight;
  const lines = start.fighters.flatMap((fighter) => {
    const { dealt = 0, taken = 0 } = ledger.board.fighters[fighter.id] ?? {};
    const [args, how] = [{ name: nameOf(fighter), dealt, taken }, departureOf(fight, fighter)];
    if (how) return [note(say(`leaving.summary.${how}`, args))];
    const fate = loadedRuleset.rules.isDown(fighter) ? "fell" : fighter.withdrawn ? "withdrew" : "stood";
    return dealt || taken || fate !== "stood" ? [note(say(`summary.${fate}`, args))] : [];
  });
  const gone = Object.values(ledger.board.gone ?? {}).map(({ left, seen, dealt = 0, taken = 0 }) => ({
    ...note(say(`leaving.summary.${left!.how}`, { name: { raw: left!.name }, dealt, taken })),
    only: seen ? undefined : [],
  }));
  return [title(say("summary.title")), ...lines, ...gone, outcome(fightResult(fight, named))];
}

/** `after` has the real pools once the feature has had its last word, and `changes` is what that did. */
function endingOf(fight: Fight, after: Bout, changes: Log["changes"], named?: string | null): Ending {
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
    const dead = slain.includes(id) || isDead(rules, after.fighters[place]!) || undefined;
    const snapshot = snapshots.get(id)!;
    const sheet = JSON.stringify(statsBefore(snapshot.stats, board.fighters[id]?.gear));
    if (!sheets.has(sheet)) sheets.set(sheet, sheets.size);
    const [down, fencer] = [rules.isDown(fighter), sheets.get(sheet)!];
    const participant = { ...participantOf(snapshot), hidden: !isKnown(fight, id), left: departureOf(fight, fighter) };
    return { ...participant, id, actor: snapshot.actor, team, pools, limits, down, dead, fencer };
  });
  return {
    round: start.round,
    exchanges: board.exchanges,
    fighters,
    fencers: [...sheets.keys()].map((sheet) => JSON.parse(sheet) as ActorStats),
    victor: named === undefined ? victorIn(fight) : (named ?? undefined),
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
export async function finish(
  fight: Fight,
  store: Store,
  given: Ledger,
  { restore, victor }: RequestOf<"finish">,
): Promise<Ledger> {
  if (victor && !teamsIn(fight).includes(victor))
    throw new Refusal(say("leaving.refusal.noTeam", { team: teamName(victor) }));
  const { ruleset } = fight.loadedRuleset;
  const real = withRealPools(fight);
  const { bout, events } = await rollOut(store, real.start, (copy, table) => {
    if (!restore) fight.feature.beforeEnd?.(fight, copy, table);
  });
  const { log } = logOf(real, bout, []);
  const ending = { ...endingOf(fight, bout, log!.changes, victor), atEnd: wholeSituationOf(fight, given) };
  for (const fighter of bout.fighters) {
    if (given.stage === "fight") endEffects(fighter, endsWith(restore ? "rest" : "fight"));
    const { id } = fighter;
    if (restore) fighter.gear = given.board.fighters[id]?.gear?.map((change) => ({ ...change, to: change.from }));
    restorePools(ruleset, fighter, (_name, { recovers }) => restore || recovers);
  }
  let ledger = saveBout(real, abandon(given, "interrupted"), bout, { undoPoint: false });
  // On the summary, even a secret roll would be heard by everyone.
  if (events.length > 0) ledger = tell(fight, ledger, cardId(fight.id, "before end"), "done", events, { log });
  if (given.stage === "fight")
    ledger = withKnownNames(
      fight,
      tell(fight, ledger, cardId(fight.id, "summary"), "done", summaryOf(fight, victor), { ending }),
    );
  return { ...ledger, stage: "ended", history: [] };
}
