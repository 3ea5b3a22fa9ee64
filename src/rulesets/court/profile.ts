import type { ActorStats } from "../../core/actor-stats.ts";
import { brokenWeaponsOf } from "../../core/gear-changes.ts";
import { suitOf } from "./pools.ts";
import type { CourtStats, Settings, Weapon } from "./fields.ts";
import type { Hand, FighterState, Profile } from "./types.ts";

function nerveOf({ rank, values }: CourtStats): number {
  const rolls = values.temper === "by-rank" ? rank !== "star" : values.temper === "rolls";
  return rolls ? Math.max(0, 20 - values.me) : 0;
}

export function profileOf(sheet: ActorStats, settings: Settings): Profile {
  const stats = sheet as CourtStats;
  const held = (hand: Hand): Weapon | null => stats.weapon.find(({ carry }) => carry === hand) ?? null;
  return {
    stats,
    settings,
    skills: Object.fromEntries(stats.proficiency.map((skill) => [skill.values.skill, skill])),
    hands: { main: held("main"), off: held("off") },
    suit: suitOf(stats),
    nerve: nerveOf(stats),
  };
}

export function initialState({ stats }: Profile): FighterState {
  return {
    turned: "usual",
    breach: false,
    plan: "usual",
    use: null,
    attacks: 0,
    extras: 0,
    owed: 0,
    turns: 0,
    waiting: false,
    foe: null,
    blind: 0,
    grip: null,
    lost: brokenWeaponsOf(stats),
    entangled: null,
    holds: null,
  };
}
