import { Refusal, say } from "./text.ts";

export interface Dice {
  readonly count: number;
  readonly sides: number;
  /** Always rolled by the referee, and never animated. */
  readonly secret?: boolean;
}

export const D6: Dice = { count: 1, sides: 6 };
export const D10: Dice = { count: 1, sides: 10 };
export const D20: Dice = { count: 1, sides: 20 };

export function formulaOf(dice: Dice): string {
  return `${dice.count}d${dice.sides}`;
}

/** Such as `2d6+1`. */
export function formulaWith(dice: Dice, bonus: number): string {
  return formulaOf(dice) + (bonus > 0 ? `+${bonus}` : bonus || "");
}

export function meanOf({ count, sides }: Dice): number {
  return (count * (sides + 1)) / 2;
}

export function canShow(dice: Dice, total: number): boolean {
  return Number.isInteger(total) && total >= dice.count && total <= dice.count * dice.sides;
}

/** For a total that a person or another client has given. */
export function checkTotal(dice: Dice, total: number): void {
  if (!canShow(dice, total)) throw new Refusal(say("refusal.impossibleRoll", { dice: formulaOf(dice), total }));
}

const spreads = new Map<number, readonly number[]>();

/** The chance of each total, indexed by the total. */
export function spreadOf({ count, sides }: Dice): readonly number[] {
  if (count === 0) return [1];
  const key = count * 1024 + sides;
  const known = spreads.get(key);
  if (known) return known;
  const spread = Array.from({ length: count * sides + 1 }, () => 0);
  spreadOf({ count: count - 1, sides }).forEach((chance, total) => {
    for (let face = 1; face <= sides; face++) spread[total + face]! += chance / sides;
  });
  spreads.set(key, spread);
  return spread;
}
