import type { Bout } from "../core/bout.ts";
import type { Fencer } from "../core/fencer.ts";
import { type Affair, duelOf, opponentIn } from "./affair.ts";

export const RACK = [1, 2, 3] as const;

export function houseBlade(number: number): string {
  return `house-${number}`;
}

/** Who must pick a house blade now, if anyone. */
export function nextToPick(affair: Affair, bout: Pick<Bout, "shared">): string | undefined {
  const { picks } = duelOf(bout);
  const order = affair.blade ? [affair.first, opponentIn(affair, affair.first)] : [];
  return order.find((fighter) => picks[fighter] === undefined);
}

export function bladesLeft(bout: Pick<Bout, "shared">): number[] {
  const taken = Object.values(duelOf(bout).picks);
  return RACK.filter((number) => !taken.includes(number));
}

const lent = new WeakMap<Fencer, { readonly loan: string; readonly fencer: Fencer }>();

/**
 * A duellist as the duel has them: with the house blade, and without armour. The actor is never changed, so there is
 * nothing to put back however the duel ends.
 */
export function equipped({ blade, armourAside }: Affair, pick: number | undefined, own: Fencer): Fencer {
  if (!blade && !armourAside) return own;
  const loan = JSON.stringify([blade, pick, armourAside]);
  let known = lent.get(own);
  if (known?.loan !== loan) {
    const weapon = blade
      ? [
          { ...blade, id: houseBlade(pick ?? 0), carry: "main" as const },
          ...own.weapon.filter(({ carry }) => carry === "off"),
        ]
      : own.weapon;
    const armor = armourAside ? own.armor.filter(({ carry }) => carry === "off") : own.armor;
    lent.set(own, (known = { loan, fencer: { ...own, weapon, armor } }));
  }
  return known.fencer;
}
