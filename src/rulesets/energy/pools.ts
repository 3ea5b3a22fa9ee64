import { abilityModifier } from "../../core/actor-stats.ts";
import type { EnergyStats, Settings } from "./fields.ts";

export const DEATH_HIT_POINTS = -10;

export function maxHitPoints({ values }: EnergyStats, settings: Settings): number {
  return Math.max(1, settings.baseHitPoints + abilityModifier(values.constitution) + values.hitPointBonus);
}

export function maxEnergy({ values, special }: EnergyStats, settings: Settings): number {
  const taken = special.reduce((sum, item) => sum + (item.values.feat === "extra-energy" ? item.values.times : 0), 0);
  const extra = taken + Number(settings.freeExtraEnergy && values.trained);
  const growth = Math.floor(values.level / settings.levelsPerEnergy);
  return Math.max(0, settings.baseEnergy + abilityModifier(values.constitution) + growth + extra + values.energyBonus);
}
