import { note, outcome, title } from "../../core/events.ts";
import { spendEffects } from "../../core/fighter-effects.ts";
import { inSituation } from "../../core/rating.ts";
import type { Choice, Table } from "../../core/table.ts";
import { nameOf, say, type Text } from "../../core/text.ts";
import { shotRating } from "./blows.ts";
import { check, rollDie, rollSpeed } from "./dice.ts";
import { FIRST_VIGOR } from "./fields.ts";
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

/** Rolls whose results the player writes on the sheet. Each returns what to write. */
export const GROWTH: Readonly<Record<string, (table: Table, fighter: VigorFighter) => Text>> = {
  "level-up"(table, fighter) {
    const { level, fullVigor } = fighter.profile.fencer.values;
    return say("vigor.told.level", { level: level + 1, vigor: fullVigor + rollDie(table, fighter, "level", "normal") });
  },
  "roll-vigor"(table, fighter) {
    const { level } = fighter.profile.fencer.values;
    const gained = rollSum(table, fighter, "level", say("vigor.roll.level"), level - 1);
    return say("vigor.told.level", { level, vigor: FIRST_VIGOR + gained });
  },
  "roll-attributes"(table, fighter) {
    const scores = ATTRIBUTES.map(
      (name) => [name, rollSum(table, fighter, name, say(`vigor.field.${name}`), 3)] as const,
    );
    return say("vigor.told.attributes", Object.fromEntries(scores));
  },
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
    if (check(table, fighter, action.label, rating)) rollDamage(table, fighter, action.missile, 0);
  }
}

export function practise(bout: VigorBout, fighter: VigorFighter, choice: Choice, table: Table): void {
  const { id, label, rating } = choice.option;
  const name = nameOf(fighter);
  const { actions, movement } = menuOf(bout, fighter);
  const [rest, growth, action] = [RESTS[id], GROWTH[id], actions.find((one) => one.id === id)];
  table.tell?.(title(say("vigor.told.practises", { name, move: label })));
  if (rest || growth) {
    const told = rest ? say(`vigor.told.${rest.take(fighter)}`, { name }) : growth!(table, fighter);
    table.tell?.(outcome(told));
  } else if (movement.options.some((one) => one.id === id)) {
    rollSpeed(table, fighter, inSituation(rating!, choice.modifier));
  } else if (action) practiseAction(table, fighter, action, choice);
}
