import type { Fighter } from "../core/bout.ts";
import type { Fight } from "./fight.ts";
import { markedAs } from "./leaving.ts";
import type { Departure } from "./ledger.ts";

export const DOWN = "tempo-fencing-down";

export const LEFT: Readonly<Record<Departure, string>> = {
  fled: "tempo-fencing-fled",
  yielded: "tempo-fencing-surrendered",
  taken: "tempo-fencing-taken",
};

export function statusId(ruleset: string, condition: string): string {
  return `${ruleset}-${condition}`;
}

export function statusesFor(fight: Fight, fighter: Fighter): string[] {
  const { loadedRuleset, ledger } = fight;
  if (ledger.stage !== "fight") return [];
  const how = markedAs(fight, fighter.id);
  const departure = how ? [LEFT[how]] : [];
  if (loadedRuleset.rules.isDown(fighter)) return [DOWN, ...departure];
  const conditions = loadedRuleset.rules.conditions(fighter).map((condition) => statusId(ledger.ruleset, condition));
  return [...departure, ...conditions];
}
