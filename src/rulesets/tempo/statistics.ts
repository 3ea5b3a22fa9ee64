import { abilityModifier } from "../../core/actor-stats.ts";
import type { TempoStats } from "./fields.ts";

export interface Statistics {
  readonly attack: number;
  readonly defense: number;
  readonly ranged: number;
  readonly initiative: number;
  readonly damage: number;
  readonly hitPoints: number;
  readonly move: number;
}

/** Henchmen and mooks get no style move, no Special and no doubling of hit points. */
export function isPrincipal({ rank }: TempoStats): boolean {
  return rank === "star" || rank === "boss";
}

export function statisticsOf(fencer: TempoStats): Statistics {
  const { values } = fencer;
  if (values.method === "typed") return values;
  const native = values.method === "native";
  const might = abilityModifier(native ? values.physique : values.strength);
  const agility = abilityModifier(native ? values.agility : values.dexterity);
  const reflexes = abilityModifier(native ? values.reflexes : values.dexterity);
  const body = native ? values.physique : values.constitution;
  const realistic = (body + values.hitDie) * (isPrincipal(fencer) ? 2 : 1);
  const half = values.baseAttackBonus / 2;
  return {
    attack: 5 + might + Math.floor(half),
    defense: 5 + agility + Math.ceil(half),
    ranged: 5 + reflexes + Math.floor(half),
    // Adding 0 turns the -0 of a rounded-up -0.5 into 0.
    initiative: Math.ceil((reflexes + values.initiativeBonus) / 2) + 0,
    damage: might,
    hitPoints: values.method === "d20-hp" ? values.hitPoints : realistic,
    move: 5 + agility,
  };
}

export function mostHitPoints(fencer: TempoStats): number {
  const specials = isPrincipal(fencer) ? fencer.special : [];
  const granted = specials.reduce((sum, { values }) => sum + values.hitPoints, 0);
  return Math.max(1, statisticsOf(fencer).hitPoints + granted);
}
