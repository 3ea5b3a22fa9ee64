import { enlist, muster, type School } from "../core/ruleset.ts";
import { say, type Text } from "../core/text.ts";
import { type Draft, toFencer } from "./draft.ts";

export interface Reading {
  readonly label: Text;
  /** Undefined for a remark, such as the kind of damage die. */
  readonly value?: number;
}

/** The main numbers, as the rules work them out for the sheet. */
export function readingsOf(school: School, draft: Draft): Reading[] {
  const { id, pools } = school.ruleset;
  const fighter = enlist(school, "draft", "draft", toFencer(draft));
  const { figures } = school.rules.sheet(muster(school, [fighter]), fighter);
  const shown = Object.keys(pools).filter((name) => pools[name]!.tracked && fighter.pools[name]! > 0);
  return [
    ...shown.map((name) => ({ label: say(`${id}.pool.${name}`), value: fighter.pools[name] })),
    ...figures.map(({ label, rating }) => ({ label, value: rating?.total })),
  ];
}
