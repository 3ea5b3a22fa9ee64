import { BONUSES, DURATIONS, LARGEST_BONUS, LONGEST_NAME, MOST_ROUNDS } from "../../core/effects.ts";
import type { NewEffect } from "../../core/fighter-effects.ts";
import { READY_EFFECTS, READY_PREFIX } from "../../core/ready-effects.ts";
import { Refusal, say, type Text } from "../../core/text.ts";

function refuse(why: string, args?: Text["args"]): never {
  throw new Refusal(say(`effects.refusal.${why}`, args));
}

function isWhole(value: unknown, least: number, most: number): value is number {
  return Number.isInteger(value) && (value as number) >= least && (value as number) <= most;
}

/** `nameOf` puts a language key into words. */
export function readyEffect(id: string, nameOf: (key: string) => string): NewEffect {
  if (!Object.hasOwn(READY_EFFECTS, id)) refuse("noReady", { id, known: Object.keys(READY_EFFECTS).join(", ") });
  const { icon: _icon, ...effect } = READY_EFFECTS[id]!;
  return { name: nameOf(READY_PREFIX + id), key: READY_PREFIX + id, ...effect };
}

/** An effect as a person or a macro gives it: `{ name, attack: 2, lasts, rounds }`. Throws a Refusal that says what is wrong. */
export function readEffect(given: unknown): NewEffect {
  const {
    name,
    rounds,
    lasts = rounds === undefined ? "fight" : "rounds",
    ...bonus
  } = Object(given) as Record<string, unknown>;
  const field = Object.keys(bonus).find((key) => !BONUSES.some((known) => known === key));
  if (field) refuse("unknownField", { field, known: BONUSES.join(", ") });
  if (typeof name !== "string" || !isWhole(name.trim().length, 1, LONGEST_NAME)) refuse("name", { most: LONGEST_NAME });
  const amounts = Object.values(bonus);
  if (!amounts.some(Boolean) || !amounts.every((amount) => isWhole(amount, -LARGEST_BONUS, LARGEST_BONUS)))
    refuse("amount", { most: LARGEST_BONUS });
  const duration = DURATIONS.find((one) => one === lasts) ?? refuse("lasts", { known: DURATIONS.join(", ") });
  if (duration === "rounds" && !isWhole(rounds, 1, MOST_ROUNDS)) refuse("rounds", { most: MOST_ROUNDS });
  if (duration === "roll" && Object.keys(bonus).every((key) => key === "move" || key === "hitPoints"))
    refuse("notRolled");
  return { name: name.trim(), bonus, lasts: duration, ...(duration === "rounds" && { rounds: rounds as number }) };
}
