import { outcome } from "../../core/events.ts";
import { spendEffects } from "../../core/fighter-effects.ts";
import { plus, type Rating } from "../../core/rating.ts";
import type { Table } from "../../core/table.ts";
import type { Location } from "./fields.ts";
import { fumble } from "./hands.ts";
import type { PhraseFighter, Turn, Stroke, Threat } from "./types.ts";
import { highestSuccess, highestCritical, LEAST_SKILL, rollEvent, highestNonFumble, THREE_DICE } from "./three-dice.ts";
import { attackMade, move, term, sentence } from "./text.ts";

/** What the rest of the turn adds to a stroke's own threat. */
export type AttackContext = Partial<Pick<Threat, "terms" | "graze" | "noCounter" | "noParry" | "stoppable">>;

export interface Attack {
  readonly by: PhraseFighter;
  readonly target: PhraseFighter;
  readonly stroke: Stroke;
  readonly rating: Rating;
  readonly location: Location;
  readonly context: AttackContext;
}

export function threatOf({ by, stroke, location, context }: Omit<Attack, "rating" | "target">, gap: number): Threat {
  const { graze, noCounter, noParry, stoppable } = context;
  let terms = context.terms ?? [];
  if (stroke.id === "riposte")
    terms = [...terms, { label: move("riposte"), value: -1 - (by.state.parried?.amount ?? 0) }];
  const flail = stroke.blade.weapon.values.kind === "flail";
  return { foe: by.id, harm: stroke.harm, location, flail, gap, terms, graze, noCounter, noParry, stoppable };
}

/** Shock counts only in the fighter's own turn. */
export function withShock(
  { initiator, shock }: Pick<Turn, "initiator" | "shock">,
  fighter: PhraseFighter,
  rating: Rating,
): Rating {
  return fighter === initiator ? plus(rating, term("shock"), -shock) : rating;
}

export function verdictOf(skill: number, roll: number): "critical" | "onTarget" | "wide" | "fumble" {
  if (roll <= highestSuccess(skill)) return roll <= highestCritical(skill) ? "critical" : "onTarget";
  return roll <= highestNonFumble(skill) ? "wide" : "fumble";
}

/** Whether the skill allows an attempt at all. If it does not, the card says so. */
export function mayTry(table: Table, fighter: PhraseFighter, { total }: Rating): boolean {
  if (total < LEAST_SKILL) table.tell?.(outcome(sentence("hopeless", fighter)));
  return total >= LEAST_SKILL;
}

/** The roll, if it is on target. `exact` is for a caller who needs its margin. */
export function rollAttack(table: Table, attack: Attack, exact = false): number | undefined {
  const { by, target, stroke } = attack;
  const rating = spendEffects(by, attack.rating);
  if (!mayTry(table, by, rating)) return undefined;
  by.state.actions += 1;
  by.state.lunged ||= stroke.id === "lunge";
  const skill = rating.total;
  const cuts = exact
    ? undefined
    : [THREE_DICE.count, highestCritical(skill), highestSuccess(skill), highestNonFumble(skill)];
  const roll = table.roll(by, "attack", THREE_DICE, cuts);
  const verdict = verdictOf(skill, roll);
  table.tell?.(rollEvent(by, stroke.label, rating, roll, verdict));
  if (roll <= highestSuccess(skill)) return roll;
  if (verdict === "fumble") fumble(by, stroke.blade.hand);
  table.tell?.(
    outcome(
      sentence(verdict === "fumble" ? "fumbled" : "missed", by, target, { weapon: stroke.blade.label }),
      attackMade(attack, "missed"),
    ),
  );
  return undefined;
}
