import { tellWritten } from "../../core/campaign-rules.ts";
import { note, outcome, title } from "../../core/events.ts";
import type { Values } from "../../core/fields.ts";
import { spendEffects } from "../../core/fighter-effects.ts";
import { inSituation } from "../../core/rating.ts";
import type { Choice, Table } from "../../core/table.ts";
import { nameOf, Refusal, say, type Text } from "../../core/text.ts";
import { shotRating } from "./blows.ts";
import { rollShot, rollDie, rollSpeed } from "./dice.ts";
import { FIELDS, FIRST_VIGOR } from "./fields.ts";
import { damageOf, LEAST_BLOW } from "./harm.ts";
import { isDifficult, menuOf } from "./menu.ts";
import { drink, RESTS } from "./recovery.ts";
import type { Action, AttackStats, VigorFighter, VigorBout } from "./types.ts";

const ATTRIBUTES = ["will", "strength", "agility"] as const;

function rollSum(table: Table, fighter: VigorFighter, purpose: string, label: Text, count: number): number {
  if (count === 0) return 0;
  const dice = { count, sides: 6 };
  const total = table.roll(fighter, purpose, dice);
  table.tell?.({ type: "roll", fighter: fighter.id, label, dice, total, test: "plus" });
  return total;
}

/** Rolls for the fencer's own statistics. Each returns what to write to the sheet. */
export const GROWTH: Readonly<Record<string, (table: Table, fighter: VigorFighter) => Values>> = {
  "level-up"(table, fighter) {
    const { level, fullVigor } = fighter.profile.fencer.values;
    if (level >= FIELDS.fencer.level.max) throw new Refusal(say("learn.refusal.top"));
    const vigor = fullVigor + rollDie(table, fighter, "level", "normal");
    return { level: level + 1, fullVigor: Math.min(FIELDS.fencer.fullVigor.max, vigor) };
  },
  "roll-vigor"(table, fighter) {
    const { level } = fighter.profile.fencer.values;
    return { fullVigor: FIRST_VIGOR + rollSum(table, fighter, "level", say("vigor.roll.level"), level - 1) };
  },
  "roll-attributes": (table, fighter) =>
    Object.fromEntries(ATTRIBUTES.map((name) => [name, rollSum(table, fighter, name, say(`vigor.field.${name}`), 3)])),
};

function rollDamage(
  table: Table,
  fighter: VigorFighter,
  { die, attack }: AttackStats,
  least: number,
  modifier?: number,
): void {
  const margin = inSituation(spendEffects(fighter, attack), modifier);
  const damage = damageOf(rollDie(table, fighter, "damage", die, margin), margin, least);
  table.tell?.(note(say("vigor.told.fullDamage", { damage })));
}

function practiseAction(table: Table, fighter: VigorFighter, action: Action, choice: Choice): void {
  const { melee, shield } = fighter.profile;
  if (action.type === "strike") rollDamage(table, fighter, melee, LEAST_BLOW, choice.modifier);
  else if (action.type === "block") rollDie(table, fighter, "block", shield!);
  else if (action.type === "drink") drink(table, fighter);
  else if (action.type === "shot") {
    const rating = shotRating(action, choice.modifier, isDifficult(choice));
    spendEffects(fighter, action.rating);
    if (rollShot(table, fighter, action.label, rating)) rollDamage(table, fighter, action.missile, 0);
  }
}

export function practise(bout: VigorBout, fighter: VigorFighter, choice: Choice, table: Table): Values | void {
  const { id, label, rating } = choice.option;
  const name = nameOf(fighter);
  const { actions, movement } = menuOf(bout, fighter);
  const [rest, growth, action] = [RESTS[id], GROWTH[id], actions.find((one) => one.id === id)];
  table.tell?.(title(say("vigor.told.practises", { name, move: label })));
  if (growth) return tellWritten(table, "vigor", fighter.profile.fencer.values, growth(table, fighter));
  if (rest) table.tell?.(outcome(say(`vigor.told.${rest.take(fighter)}`, { name })));
  else if (movement.options.some((one) => one.id === id)) {
    rollSpeed(table, fighter, inSituation(rating!, choice.modifier));
  } else if (action) practiseAction(table, fighter, action, choice);
}
