import { outcome } from "../../core/events.ts";
import { endEffects, endsWith } from "../../core/fighter-effects.ts";
import type { Table } from "../../core/table.ts";
import { nameOf, say } from "../../core/text.ts";
import { rollDie } from "./dice.ts";
import { HEAVY_ARMOUR } from "./profile.ts";
import type { Die, VigorFighter } from "./types.ts";

/** What stops a meal or a drink. */
export type SupplyRefusal = "wounded" | "fresh" | "doses" | "rations" | undefined;

export function supplyRefusalOf({ pools, limits }: VigorFighter, supply: "doses" | "rations"): SupplyRefusal {
  if (pools[supply] <= 0) return supply;
  if (pools.wounds > 0) return "wounded";
  return pools.vigor >= limits.vigor ? "fresh" : undefined;
}

export const DRINK_DIE: Die = "normal";

export function drink(table: Table, fighter: VigorFighter): void {
  const { pools, limits } = fighter;
  const amount = Math.min(rollDie(table, fighter, "drink", DRINK_DIE), limits.vigor - pools.vigor);
  pools.doses -= 1;
  pools.vigor += amount;
  table.tally?.(fighter, "regained", amount);
  table.tell?.(outcome(say("vigor.told.drank", { name: nameOf(fighter), amount })));
}

/** Something that takes an hour or more. */
export interface Rest {
  refusalReason(fighter: VigorFighter): string | undefined;
  /** Returns the key of what is told. */
  take(fighter: VigorFighter): string;
}

function sleep(fighter: VigorFighter): boolean {
  endEffects(fighter, endsWith("rest"));
  const { pools, limits } = fighter;
  pools.strain = 0;
  if (pools.wounds === 0) pools.vigor = limits.vigor;
  return pools.wounds === 0;
}

export const RESTS: Readonly<Record<string, Rest>> = {
  meal: {
    refusalReason: (fighter) => supplyRefusalOf(fighter, "rations"),
    take(fighter) {
      endEffects(fighter, endsWith("rest"));
      const { pools, limits } = fighter;
      pools.rations -= 1;
      pools.vigor = limits.vigor;
      return "ate";
    },
  },
  sleep: { refusalReason: () => undefined, take: (fighter) => (sleep(fighter) ? "slept" : "sleptWounded") },
  week: {
    refusalReason: ({ pools }) => (pools.wounds === 0 ? "unwounded" : undefined),
    take(fighter) {
      fighter.pools.wounds -= 1;
      return sleep(fighter) ? "healed" : "mending";
    },
  },
  "armoured-day": {
    refusalReason: ({ profile, pools }) =>
      profile.armour < HEAVY_ARMOUR ? "notHeavy" : pools.strain > 0 ? "strained" : undefined,
    take({ pools }) {
      pools.strain = 1;
      return "strained";
    },
  },
  restock: {
    refusalReason: ({ pools, limits }) =>
      pools.doses >= limits.doses && pools.rations >= limits.rations ? "stocked" : undefined,
    take({ pools, limits }) {
      pools.doses = limits.doses;
      pools.rations = limits.rations;
      return "restocked";
    },
  },
};
