import { D20 } from "../../core/dice.ts";
import { note } from "../../core/events.ts";
import { spendEffects } from "../../core/fighter-effects.ts";
import { inSituation } from "../../core/rating.ts";
import { isLegal, type Table } from "../../core/table.ts";
import { spendAttacks } from "./costs.ts";
import { isCritical, isOnTarget, leastOnTarget, leastToStop } from "./d20.ts";
import { DefenceQuestion } from "./questions.ts";
import { attackMade, d20Event, outcomeLine, sentence, withVerdict, d20Roll } from "./events.ts";
import type { CourtBout, CourtFighter, Defence, Strike, Threat } from "./types.ts";
import { combatModeOf } from "./style.ts";
import { handToHandOf } from "./skills.ts";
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
  const critical = isCritical(natural, strike);
  const threat = { natural, total: natural + rating.total, by, strike, critical };
  const onTarget = isOnTarget(threat, bout.settings);
  const verdict = !onTarget ? "miss" : critical ? "critical" : "onTarget";
  table.tell?.({
    ...withVerdict(d20Event(by, { label: strike.label, rating }, natural), onTarget, verdict),
    needs: leastOnTarget(rating.total, bout.settings),
    against: target?.id,
  });
  return onTarget ? threat : undefined;
}

function whyItCosts(bout: CourtBout, target: CourtFighter, by: CourtFighter, { type }: Defence): string {
  if (type !== "parry") return type === "dodge" ? "dodge" : "catch";
  return handToHandOf(target.profile, combatModeOf(bout, target, by)) ? "outnumbered" : "untrained";
}

function whyUndefended({ options }: DefenceQuestion): string {
  return options.some((option) => option.type !== "take" && isLegal(option)) ? "chosen" : "unable";
}

/** Whether the target's answer stops the strike. */
function defend(bout: CourtBout, table: Table, target: CourtFighter, threat: Threat): boolean {
  const question = new DefenceQuestion(bout, target, threat);
  const { option: defence, modifier } = table.choose(question);
  const { type, label } = defence;
  if (type === "take") {
    table.tell?.(note(sentence(`noRoll.${whyUndefended(question)}`, target)));
    return false;
  }
  if (defence.cost > 0) table.tell?.(note(sentence(`costs.${whyItCosts(bout, target, threat.by, defence)}`, target)));
  spendAttacks(target.state, defence);
  const rating = defence.rating && inSituation(spendEffects(target, defence.rating), modifier);
  const least = leastToStop(threat, defence, bout.settings, modifier);
  const natural = table.roll(target, type, D20, type === "entangle" ? undefined : [least - 1, 19]);
  table.tell?.({
    ...withVerdict(d20Event(target, { label, rating }, natural), natural >= least),
    needs: least,
    setBy: threat.by.id,
  });
  if (natural < least) return false;
  table.tally?.(target, "stops", 1);
  const attack = table.tell && attackMade(threat.by, target, threat.strike, "stopped");
  if (type === "parry") table.tell?.({ ...outcomeLine(type, target), attack });
  else if (type === "dodge") table.tell?.({ ...outcomeLine(type, target), attack: { ...attack!, guard: type } });
  else catchWeapon(table, target, threat.by, threat.strike.hand, type, d20Roll(natural, rating), attack);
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
  if (!threat) table.tell?.({ ...outcomeLine("missed", by), attack: attackMade(by, target, strike, "missed") });
  else if (!defend(bout, table, target, threat)) wound(bout, table, target, threat);
}
