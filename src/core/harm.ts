/** Damage and healing that no blow deals: a fall, a fire, a physician. */
import type { Fighter } from "./bout.ts";
import { checkTotal, type Dice, formulaWith } from "./dice.ts";
import { note, outcome, title } from "./events.ts";
import type { LoadedRuleset } from "./ruleset.ts";
import type { Table } from "./table.ts";
import { nameOf, Refusal, say } from "./text.ts";

const LIMITS = { dice: 100, sides: 100, bonus: 9999 };

export interface Formula {
  /** Absent for a plain number. */
  readonly dice?: Dice;
  readonly bonus: number;
}

/** Reads `2d6+1`, `d4` or `5`, or throws a Refusal. */
export function readFormula(typed: string): Formula {
  const formula = typed.trim().slice(0, 40);
  const [found, count, sides, added, flat] =
    /^(?:(\d*)d(\d+)(?:\s*([+-]\s*\d+))?|(\d+))$/i.exec(typed.trim().replace(/[−–]/, "-")) ?? [];
  if (!found) throw new Refusal(say("check.refusal.formula", { formula }));
  const bonus = Number((added ?? flat ?? "0").replace(/\s/g, ""));
  const dice = sides === undefined ? undefined : { count: Number(count || 1), sides: Number(sides) };
  const isOdd = dice && (dice.count < 1 || dice.count > LIMITS.dice || dice.sides < 2 || dice.sides > LIMITS.sides);
  if (isOdd || Math.abs(bonus) > LIMITS.bonus) throw new Refusal(say("check.refusal.limits", { formula, ...LIMITS }));
  return { dice, bonus };
}

export interface Harm {
  readonly formula: string;
  /** What the formula's dice showed, once for all who suffer it. */
  readonly rolled: number;
  readonly heals: boolean;
}

/** Runs `act`. What that does to each pool is told only to the fighter's owners. */
export function tellChanges({ ruleset, rules }: LoadedRuleset, table: Table, fighter: Fighter, act: () => void): void {
  const [name, before, wasDown] = [nameOf(fighter), { ...fighter.pools }, rules.isDown(fighter)];
  act();
  const changes = Object.entries(before)
    .filter(([pool, from]) => fighter.pools[pool] !== from)
    .map(([pool, from]) =>
      say("check.harm.pool", { name, pool: say(`${ruleset.id}.pool.${pool}`), from, to: fighter.pools[pool]! }),
    );
  for (const text of changes.length > 0 ? changes : [say("check.harm.unchanged", { name })])
    table.tell?.({ ...note(text), only: [fighter.id] });
  if (rules.isDown(fighter) !== wasDown)
    table.tell?.(outcome(say(wasDown ? "check.harm.rises" : "check.harm.falls", { name })));
}

/** Hurts or heals by the ruleset's own way. */
export function applyHarm(loadedRuleset: LoadedRuleset, table: Table, fighter: Fighter, harm: Harm): void {
  const { rules } = loadedRuleset;
  const { rolled, heals } = harm;
  const { dice, bonus } = readFormula(harm.formula);
  if (dice) checkTotal(dice, rolled);
  const amount = Math.max(0, (dice ? rolled : 0) + bonus);
  const what = say(heals ? "check.harm.heals" : "check.harm.takes", { name: nameOf(fighter), amount });
  table.tell?.(title(dice ? say("check.harm.rolled", { what, formula: formulaWith(dice, bonus) }) : what));
  tellChanges(loadedRuleset, table, fighter, () => {
    if (amount > 0 && heals) rules.heal(fighter, amount);
    else if (amount > 0) rules.hurt(fighter, amount, table);
  });
}
