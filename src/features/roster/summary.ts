import { createFighter, createBout, type LoadedRuleset } from "../../core/ruleset.ts";
import { say, type Text } from "../../core/text.ts";
import { type Draft, toStats } from "./draft.ts";

export interface Reading {
  readonly label: Text;
  /** Undefined for a remark, such as the kind of damage die. */
  readonly value?: number;
}

/** The main numbers, as the rules work them out for the sheet. */
export function readingsOf(loadedRuleset: LoadedRuleset, draft: Draft): Reading[] {
  const { id, pools } = loadedRuleset.ruleset;
  const fighter = createFighter(loadedRuleset, "draft", "draft", toStats(draft));
  const { figures } = loadedRuleset.rules.sheet(createBout(loadedRuleset, [fighter]), fighter);
  const shown = Object.keys(pools).filter((name) => pools[name]!.tracked && fighter.pools[name]! > 0);
  return [
    ...shown.map((name) => ({ label: say(`${id}.pool.${name}`), value: fighter.pools[name] })),
    ...figures.map(({ label, rating }) => ({ label, value: rating?.total })),
  ];
}
