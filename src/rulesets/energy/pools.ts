import { abilityModifier } from "../../core/actor-stats.ts";
import { plus, rate, type Rating } from "../../core/rating.ts";
import { say } from "../../core/text.ts";
import type { EnergyStats, Settings } from "./fields.ts";

export const DEATH_HIT_POINTS = -10;

const OTHER = say("energy.term.other");

function withConstitution(base: number, { values }: EnergyStats): Rating {
  return plus(rate(say("source.base"), base), say("energy.field.constitution"), abilityModifier(values.constitution));
}

export function hitPointRating(stats: EnergyStats, settings: Settings): Rating {
  return plus(withConstitution(settings.baseHitPoints, stats), OTHER, stats.values.hitPointBonus);
}

export function energyRating(stats: EnergyStats, settings: Settings): Rating {
  const { values, special } = stats;
  const taken = special.reduce((sum, item) => sum + (item.values.feat === "extra-energy" ? item.values.times : 0), 0);
  const extra = taken + Number(settings.freeExtraEnergy && values.trained);
  const growth = Math.floor(values.level / settings.levelsPerEnergy);
  const grown = plus(withConstitution(settings.baseEnergy, stats), say("energy.field.level"), growth);
  return plus(plus(grown, say("energy.choice.extra-energy"), extra), OTHER, values.energyBonus);
}

export function maxHitPoints(stats: EnergyStats, settings: Settings): number {
  return Math.max(1, hitPointRating(stats, settings).total);
}

export function maxEnergy(stats: EnergyStats, settings: Settings): number {
  return Math.max(0, energyRating(stats, settings).total);
}
