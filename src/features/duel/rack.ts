import type { Bout } from "../../core/bout.ts";
import type { ActorStats } from "../../core/actor-stats.ts";
import { type DuelAgreement, duelStateOf, opponentIn } from "./state.ts";

export const RACK = [1, 2, 3] as const;

export function houseBlade(number: number): string {
  return `house-${number}`;
}

/** Who must pick a house blade now, if anyone. */
export function nextToPick(agreement: DuelAgreement, bout: Pick<Bout, "features">): string | undefined {
  const { picks } = duelStateOf(bout);
  const order = agreement.blade ? [agreement.first, opponentIn(agreement, agreement.first)] : [];
  return order.find((fighter) => picks[fighter] === undefined);
}

export function bladesLeft(bout: Pick<Bout, "features">): number[] {
  const taken = Object.values(duelStateOf(bout).picks);
  return RACK.filter((number) => !taken.includes(number));
}

const lent = new WeakMap<ActorStats, { readonly loan: string; readonly stats: ActorStats }>();

/**
 * A duellist as the duel has them: with the house blade, and without armour. The actor is never changed, so there is
 * nothing to put back however the duel ends.
 */
export function equipped({ blade, armourAside }: DuelAgreement, pick: number | undefined, own: ActorStats): ActorStats {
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
    lent.set(own, (known = { loan, stats: { ...own, weapon, armor } }));
  }
  return known.stats;
}
