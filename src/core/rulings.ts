// What the GM has decided about one step where no die can say it. Dice that the GM sets are ordinary replies.
import type { Bout, Fighter, RulesetTypes } from "./bout.ts";
import type { Step } from "./resume.ts";

export const MOST_DAMAGE = 999;

/** `spare` leaves the victim on 1, and null leaves the blow as the rules have it. */
export type RuledDamage = number | "spare" | null;

export interface Ruling {
  /** For each blow that this fighter takes, in order. */
  readonly damage?: readonly RuledDamage[];
  /** Whether their attack lands. Only rules that roll nothing to hit need to read it. */
  readonly hits?: boolean;
}

/** By fighter. */
export type Rulings = Readonly<Record<string, Ruling>>;

/** One loss that the GM may change. */
export interface Loss {
  readonly pool: string;
  readonly amount: number;
  /** The amount that leaves the victim on 1. Absent where something else takes the blow, such as armour. */
  readonly spare?: number;
}

declare module "./bout.ts" {
  // The parameter must match the first declaration's.
  interface Fighter<S extends RulesetTypes = RulesetTypes> {
    /** Only during a step that the GM has ruled on, or is looking into. */
    ruling?: Ruling & { readonly losses: readonly (Loss & { readonly pool: S["pool"] })[] };
  }
}

/** Rules pass every blow's damage through this while the target has a `ruling`. Undefined leaves it as it is. */
export function ruledDamage(target: Fighter, pool: string, amount: number, most?: number): number | undefined {
  const { damage = [], losses } = target.ruling!;
  const spare = most === undefined ? undefined : Math.max(0, most);
  const given = damage[losses.length] ?? undefined;
  const isSpared = losses.some((loss, index) => loss.pool === pool && damage[index] === "spare");
  const ruled = given === "spare" ? spare : (given ?? (isSpared ? Math.min(amount, spare ?? amount) : undefined));
  target.ruling = { ...target.ruling, losses: [...losses, { pool, amount: ruled ?? amount, spare }] };
  return ruled;
}

export function giveRulings({ fighters }: Bout, rulings: Rulings): void {
  for (const fighter of fighters) fighter.ruling = { ...rulings[fighter.id], losses: [] };
}

export function underRulings(step: Step, rulings: Rulings | undefined): Step {
  if (!rulings) return step;
  return (bout, table) => {
    giveRulings(bout, rulings);
    step(bout, table);
    for (const fighter of bout.fighters) fighter.ruling = undefined;
  };
}
