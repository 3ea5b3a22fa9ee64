// What was said, rolled and ruled at the table, in a script's fields.
import { fighterIn } from "../../../core/bout.ts";
import { canShow } from "../../../core/dice.ts";
import type { MapFacts } from "../../../core/map/facts.ts";
import type { ExchangeLog } from "../../../referee/fighters-before.ts";
import { type FightRecord, isExchange } from "../../record/fight-record.ts";
import type { ScriptBout } from "../replay.ts";
import { ScriptTable } from "../script-table.ts";
import type { Rolls, ScriptAnswer, ScriptStep } from "../script.ts";
import { type Ids, renamed } from "./ids.ts";

export function unlessEmpty<T>(entries: readonly (readonly [string, T])[]): Record<string, T> | undefined {
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

/** A key with one value has that value, and a key with several has the list. */
function grouped<T>(pairs: readonly (readonly [string, T])[]): Record<string, T | T[]> | undefined {
  const lists = new Map<string, T[]>();
  for (const [key, value] of pairs) lists.set(key, [...(lists.get(key) ?? []), value]);
  return unlessEmpty([...lists].map(([key, list]) => [key, list.length === 1 ? list[0]! : list]));
}

/** A fact's key ends with a fighter's id. */
function factsOf(facts: MapFacts, ids: Ids): ScriptStep["map"] {
  const entries = Object.entries(facts).map(([key, fact]) => [
    key.replace(/\S+$/, (id) => ids.get(id)!),
    renamed(fact, ids),
  ]);
  return Object.fromEntries(entries) as ScriptStep["map"];
}

export function exchangeOf(
  { replies, map, provocation, rulings = {} }: ExchangeLog,
  ids: Ids,
  isPresent: (id: string) => boolean,
): ScriptStep {
  const answers: [string, ScriptAnswer][] = [];
  const rolls: [string, number][] = [];
  for (const reply of replies) {
    const id = ids.get(reply.fighter)!;
    if ("total" in reply) rolls.push([`${id}.${reply.asked}`, reply.total]);
    else {
      const { option, target = "", dials = {}, modifier, stunt } = reply.answer;
      const settings = Object.entries(dials).map(([name, setting]) => [name, renamed(setting, ids)] as const);
      const details = stunt && { ...stunt, friend: ids.get(stunt.friend ?? "") };
      // A macro may give any target to a move that needs none.
      const at = isPresent(target) ? ids.get(target) : undefined;
      answers.push([id, { do: option, at, dials: unlessEmpty(settings), modifier, stunt: details }]);
    }
  }
  const ruled = Object.entries(rulings).map(
    ([id, { damage, hits }]) => [ids.get(id)!, { damage: damage && [...damage], hits }] as const,
  );
  return {
    provoke: renamed(provocation, ids),
    map: map && factsOf(map, ids),
    say: grouped(answers) ?? {},
    rolls: grouped(rolls),
    ruled: unlessEmpty(ruled),
  };
}

/**
 * Opens the script's bout, and gives the rolls that it took. A roll that no card has, as after that card was deleted,
 * is made up. The first step then sets the order and the scores.
 */
export function openAsAtTable(
  { loadedRuleset, bout }: ScriptBout,
  { entries }: FightRecord,
  ids: Ids,
): Rolls | undefined {
  const first = entries.findIndex(isExchange);
  const unused = (first < 0 ? entries : entries.slice(0, first))
    .flatMap(({ log }) => log?.replies ?? [])
    .flatMap((reply) => ("total" in reply ? { ...reply, by: fighterIn(bout, ids.get(reply.fighter)) } : []));
  const rolls: [string, number][] = [];
  const table = new ScriptTable(bout, {});
  table.roll = (fighter, purpose, dice) => {
    const fitting = unused.filter(({ asked, total }) => asked === purpose && canShow(dice, total));
    const reply = fitting.find(({ by }) => by === fighter) ?? fitting.find(({ by }) => by?.team === fighter.team);
    if (reply) unused.splice(unused.indexOf(reply), 1);
    // A tie may be rolled again until it is broken.
    const total = reply?.total ?? dice.count + (rolls.length % (dice.count * (dice.sides - 1) + 1));
    rolls.push([`${fighter.id}.${purpose}`, total]);
    return total;
  };
  loadedRuleset.rules.open(bout, table);
  return grouped(rolls);
}
