import { D20 } from "../../core/dice.ts";
import { spendEffects } from "../../core/fighter-effects.ts";
import { inSituation } from "../../core/rating.ts";
import type { Table } from "../../core/table.ts";
import { spendAttacks } from "./costs.ts";
import { isOnTarget, leastToStop } from "./d20.ts";
import { DefenceQuestion } from "./questions.ts";
import { d20Event, outcomeLine, withVerdict, d20Roll } from "./events.ts";
import type { CourtBout, CourtFighter, Strike, Threat } from "./types.ts";
import { catchWeapon } from "./tricks.ts";
import { wound } from "./wound.ts";

/** Rolls to strike. Undefined is a miss. */
export function rollToStrike(
  bout: CourtBout,
  table: Table,
  by: CourtFighter,
  target: CourtFighter | undefined,
  strike: Strike,
  modifier?: number,
): Threat | undefined {
  const rating = inSituation(spendEffects(by, strike.rating), modifier);
  const natural = table.roll(by, "strike", D20);
  const critical = natural >= strike.critical;
  const threat = { natural, total: natural + rating.total, by, strike, critical };
  const onTarget = isOnTarget(threat, bout.settings);
  const verdict = !onTarget ? "miss" : critical ? "critical" : "onTarget";
  table.tell?.({
    ...withVerdict(d20Event(by, { label: strike.label, rating }, natural), onTarget, verdict),
    against: target?.id,
  });
  return onTarget ? threat : undefined;
}

/** Whether the target's answer stops the strike. */
function defend(bout: CourtBout, table: Table, target: CourtFighter, threat: Threat): boolean {
  const { option: defence, modifier } = table.choose(new DefenceQuestion(bout, target, threat));
  const { type, label } = defence;
  if (type === "take") return false;
  spendAttacks(target.state, defence);
  const rating = defence.rating && inSituation(spendEffects(target, defence.rating), modifier);
  const least = leastToStop(threat, defence, bout.settings, modifier);
  const natural = table.roll(target, type, D20, type === "entangle" ? undefined : [least - 1, 19]);
  table.tell?.(withVerdict(d20Event(target, { label, rating }, natural), natural >= least));
  if (natural < least) return false;
  table.tally?.(target, "stops", 1);
  if (type === "parry" || type === "dodge") table.tell?.(outcomeLine(type, target));
  else catchWeapon(table, target, threat.by, threat.strike.hand, type, d20Roll(natural, rating));
  return true;
}

export function strikeAt(
  bout: CourtBout,
  table: Table,
  by: CourtFighter,
  target: CourtFighter,
  strike: Strike,
  modifier?: number,
): void {
  const threat = rollToStrike(bout, table, by, target, strike, modifier);
  if (!threat) table.tell?.(outcomeLine("missed", by));
  else if (!defend(bout, table, target, threat)) wound(bout, table, target, threat);
}
