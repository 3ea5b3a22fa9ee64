// Writes a finished fight as a bout script. Each exchange's replies become a step, which is played at once and checked
// against its card. Whatever was changed from outside the rules, such as a latecomer or healing by hand, shows up as a
// difference between that replay and what the card logged, and is written into the step.
import { readValues } from "../../core/fields.ts";
import type { LoadedRuleset } from "../../core/ruleset.ts";
import { type FightRecord, isExchange } from "../record/fight-record.ts";
import { Differences } from "./export/differences.ts";
import { idsFor } from "./export/ids.ts";
import { Logged } from "./export/logged.ts";
import { openAsAtTable } from "./export/replies.ts";
import { differences, withoutSpareIds } from "./export/sheet.ts";
import { RESULT_ONLY, StepWriter } from "./export/steps.ts";
import type { Catalogue } from "./items.ts";
import { setUp } from "./replay.ts";
import type { Script, ScriptStep } from "./script.ts";

export type Exported = Omit<Script, "steps"> & { readonly title: string; readonly steps: readonly ScriptStep[] };

/** The fight as a bout script that plays to the same end. */
export function exportScript(
  record: FightRecord,
  current: LoadedRuleset,
  catalogue: Catalogue,
  title: string,
): Exported {
  const [logged, ids] = [new Logged(record), idsFor(record)];
  const [known, found] = [logged.start(), new Differences(logged, ids)];
  const { ruleset } = current;
  const loadedRuleset = {
    ...current,
    settings: readValues(ruleset.fields.settings, known.settings ?? current.settings),
  };
  const present = new Set(known.order);
  const head = {
    ruleset: ruleset.id,
    settings: differences(ruleset.fields.settings, loadedRuleset.settings),
    scene: differences(ruleset.fields.scene, known.scene ?? {}),
    terms: record.ending.agreement?.terms,
    fighters: known.order.map((id) => found.entry({ loadedRuleset, catalogue }, id, known, present)),
  };
  const start = setUp(head, loadedRuleset, catalogue);
  const rolls = openAsAtTable(start, record, ids);
  const writer = new StepWriter(start, logged, found, ids);
  for (const entry of record.entries.filter(isExchange)) writer.exchange(entry);
  writer.end(record.ending);
  const { steps } = writer;
  const rest = JSON.stringify([steps, head.fighters.map(({ state }) => state)]);
  const fighters = head.fighters.map((fighter) => withoutSpareIds(fighter, rest));
  return { title, ...head, fighters, open: rolls && { rolls }, steps };
}

/** How many of the fight's exchanges the script does not play, but only makes up for. */
export function unplayedIn({ missing }: FightRecord, { steps }: Exported): number {
  return missing + steps.filter(({ why }) => why === RESULT_ONLY).length;
}
