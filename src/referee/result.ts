import { victorOf } from "../core/ruleset.ts";
import { say, type Text } from "../core/text.ts";
import type { Fight } from "./fight.ts";
import { isKnown, victorIn } from "./leaving.ts";

export function teamName(team: string): Text {
  return { key: `team.${team}`, raw: team };
}

/** A team of whom the players know only one goes by that fighter's name. */
export function sideName(fight: Fight, team: string): Text {
  const [only, ...others] = fight.start.fighters.filter((one) => one.team === team && isKnown(fight, one.id));
  return only && others.length === 0 ? { raw: fight.snapshots.get(only.id)!.name } : teamName(team);
}

/** `named` is the GM's word: a team, or null for none. */
export function fightResult(fight: Fight, named?: string | null): Text {
  const { loadedRuleset, start, feature } = fight;
  if (named) return say("leaving.result.named", { side: sideName(fight, named) });
  if (named === null) return say("summary.undecided");
  const result = feature.result?.(fight);
  if (result) return result;
  const team = victorOf(loadedRuleset.rules, start);
  if (team === undefined) return say("summary.undecided");
  return say(victorIn(fight) === undefined ? "leaving.result.field" : "summary.won", { team: teamName(team) });
}
