import type { ActorStats, Gear } from "../../core/actor-stats.ts";
import { choice, decimal, flag, IDENTIFIER, type Values, when, whole } from "../../core/fields.ts";
import { BREAKABLE, MAP_FIELDS } from "../../core/shared-fields.ts";
import { DAMAGE_TABLE, LOCATION_TABLE, MANOEUVRE_TABLE, MANOEUVRES } from "./tables.ts";

export const HIGHEST_SCORE = 30;
/** Death is certain at this many times HT below zero. */
export const CERTAIN_DEATH = 5;

export const OFFENSIVE = ["beat-attack", "graze", "feint-attack", "real-first", "real-second"] as const;
export const DEFENSIVE = [
  "parry-riposte",
  "parry-circle",
  "parry-gauche",
  "parry-dodge",
  "dodge-attack",
  "retreat-lunge",
] as const;

const score = whole(10, 1, HIGHEST_SCORE);
const THRUSTS = { thrusts: [true] };
const SWINGS = { swings: [true] };
const SUIT = { shield: [false] };
const OPEN_WEAVE = { shield: [false], openWeave: [true] };

export const FIELDS = {
  fencer: { strength: score, dexterity: score, intelligence: score, health: score, load: whole(0, 0, 4) },
  weapon: {
    kind: choice("fencing", "main-gauche", "knife", "ordinary", "flail"),
    skill: IDENTIFIER,
    thrusts: flag(true),
    thrustAdds: when(THRUSTS, whole(0)),
    thrustCap: when(THRUSTS, whole(0, 0)),
    thrustReach: when(THRUSTS, whole(1, 0, 4)),
    swings: flag(),
    swingAdds: when(SWINGS, whole(0)),
    swingCap: when(SWINGS, whole(0, 0)),
    swingReach: when(SWINGS, whole(1, 0, 4)),
    blunt: flag(),
    ...BREAKABLE,
    leastStrength: whole(0, 0, HIGHEST_SCORE),
    weight: decimal(1, 0.01, 99),
    cost: whole(0, 0, 99999),
  },
  armor: {
    shield: flag(),
    passive: whole(0, 0, 9),
    resistance: when(SUIT, whole(0, 0)),
    helmet: when(SUIT, flag()),
    openWeave: when(SUIT, flag()),
    pointPassive: when(OPEN_WEAVE, whole(0, 0, 9)),
    pointResistance: when(OPEN_WEAVE, whole(0, 0)),
  },
  proficiency: { level: whole(12, 1, 40) },
  special: {
    grants: choice(
      "none",
      ...MANOEUVRES.filter((id) => id !== "close-combat-long"),
      ...OFFENSIVE,
      ...DEFENSIVE,
      "combat-reflexes",
    ),
    points: decimal(0, 0, 99),
  },
  settings: {
    lateRiposte: flag(true),
    trickery: flag(true),
    manoeuvres: MANOEUVRE_TABLE,
    locations: LOCATION_TABLE,
    damage: DAMAGE_TABLE,
  },
  scene: MAP_FIELDS,
  state: { cornered: flag(), stunned: flag(), prone: flag() },
};

export type PhraseFields = typeof FIELDS;
export type PhraseStats = ActorStats<PhraseFields>;
export type Settings = Values<PhraseFields["settings"]>;
export type Weapon = Gear<PhraseFields["weapon"]>;
export type Armor = Gear<PhraseFields["armor"]>;
export type Location = Settings["locations"][number];
export type Manoeuvre = (typeof MANOEUVRES)[number];
export type Offensive = (typeof OFFENSIVE)[number];
export type Defensive = (typeof DEFENSIVE)[number];
