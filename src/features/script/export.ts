import type { Bout } from "../../core/bout.ts";
import type { Event } from "../../core/events.ts";
import type { Reply } from "../../core/resume.ts";
import { isOver, type LoadedRuleset } from "../../core/ruleset.ts";
import { Refusal } from "../../core/text.ts";
import { touchesToWin } from "../duel/terms.ts";
import { type FightRecord, isExchange } from "../record/fight-record.ts";
import type { Entry } from "../../referee/card.ts";
import type { Armoury } from "./armoury.ts";
import { cannot, type Head, headOf, idsFor, type Source } from "./export-head.ts";
import { boutOf, stateOf } from "./replay.ts";
import { Scribe, type Written } from "./scribe.ts";
import { parseScript } from "./script.ts";
import { SCRIPTED } from "./scripted.ts";

export interface Exported extends Head {
  readonly title: string;
  readonly ruleset: string;
  readonly steps: Written[];
}

/** What a reply shows that a script has no field for. */
function beyondScripts(reply: Reply): string | undefined {
  if (!("answer" in reply)) return undefined;
  if (reply.asked === "free-attack") return "freeAttack";
  if (reply.answer.option === "spend-fate") return "fate";
  return reply.answer.modifier ? "modifier" : undefined;
}

function ratingsIn(events: readonly Event[]): string {
  return events.flatMap((event) => (event.type === "roll" && event.test === "under" ? event.rating!.total : [])).join();
}

/** Plays an exchange on the script's bout, and refuses unless it goes as it did at the table. */
function transcribe(
  { loadedRuleset: { rules }, ids, asksTempo }: Source,
  bout: Bout,
  { log, events, round = 1 }: Entry,
): Written {
  const { replies, changes, lead } = log!;
  const beyond = replies.map(beyondScripts).find(Boolean);
  if (beyond) throw cannot(beyond, { round });
  const renamed = replies.map((reply): Reply => {
    const fighter = ids.get(reply.fighter)!;
    if (!("answer" in reply)) return { ...reply, fighter };
    return { ...reply, fighter, answer: { ...reply.answer, target: ids.get(reply.answer.target ?? "") } };
  });
  if (isOver(rules, bout) || bout.round !== round || rules.next(bout)?.id !== renamed[0]?.fighter)
    throw cannot("byHand", { round });
  const before = bout.fighters.map((fighter) => [fighter, fighter.pools.hp] as const);
  const scribe = new Scribe(bout, renamed, asksTempo);
  try {
    rules.step(bout, scribe);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw scribe.unwritten ? cannot("move", { round, move: scribe.unwritten }) : cannot("differs", { round });
  }
  const hurt = new Map(Object.entries(changes).map(([id, { hp }]) => [ids.get(id), hp]));
  for (const [{ id, pools }, was] of before) {
    const [from, to] = hurt.get(id) ?? [was, was];
    if (from !== was) throw cannot("byHand", { round });
    if (to !== pools.hp) throw cannot("differs", { round });
  }
  if (ratingsIn(scribe.events) !== ratingsIn(events)) throw cannot("differs", { round });
  if (lead && bout.fighters.find((fighter) => !rules.isDown(fighter))?.id !== ids.get(lead))
    throw cannot("byHand", { round });
  return scribe.step;
}

function write(source: Source): Omit<Exported, "title"> {
  const { fightRecord, loadedRuleset, armoury, ids } = source;
  const head = { ruleset: SCRIPTED, ...headOf(source) };
  const bout = boutOf(parseScript(head), loadedRuleset, armoury);
  const steps = fightRecord.entries.flatMap((entry) => {
    if (isExchange(entry)) return [transcribe(source, bout, entry)];
    if (Object.keys(entry.log?.changes ?? {}).length > 0) throw cannot("poison");
    return [];
  });
  const { fighters, round } = fightRecord.ending;
  const differs = fighters.some(({ id, pools }, place) => {
    const replayed = bout.fighters[place]!;
    return replayed.id !== ids.get(id) || replayed.pools.hp !== pools.hp;
  });
  if (differs) throw cannot("byHand", { round });
  return { ...head, steps: steps.with(-1, { ...steps.at(-1)!, expect: stateOf(loadedRuleset.rules, bout) }) };
}

/** The fight as a bout script that plays to the same end. Throws a Refusal that says why, if there is none. */
export function exportScript(
  fightRecord: FightRecord,
  loadedRuleset: LoadedRuleset,
  armoury: Armoury,
  title: string,
): Exported {
  const { ruleset, ending, entries, missing } = fightRecord;
  if (ruleset !== SCRIPTED) throw cannot("ruleset");
  if (missing > 0) throw cannot("deleted");
  const board = entries.find(isExchange)?.log!.board;
  if (!board) throw cannot("empty");
  if (ending.agreement && touchesToWin(ending.agreement.terms) > 0) throw cannot("touches");
  const stayed = ending.fighters.filter(({ id }) => board.order.includes(id));
  if (stayed.length < Math.max(board.order.length, ending.fighters.length)) throw cannot("cast");
  const ids = idsFor(board.order.map((id) => stayed.find((fighter) => fighter.id === id)!));
  const asked = stayed.filter(({ fencer }) => ending.fencers[fencer]!.values.asksTempo);
  const source = {
    fightRecord,
    loadedRuleset,
    armoury,
    board,
    ids,
    asksTempo: new Set(asked.map(({ id }) => ids.get(id)!)),
  };
  return { title, ...write(source) };
}
