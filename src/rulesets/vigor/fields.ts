import type { ActorStats, Gear } from "../../core/actor-stats.ts";
import { choice, flag, IDENTIFIER, rows, type Values, when, whole } from "../../core/fields.ts";
import { MAP_FIELDS } from "../../core/shared-fields.ts";

export const FIRST_VIGOR = 6;
/** A minute, in rounds of ten seconds. */
const DONNING_ROUNDS = 6;

const attribute = whole(10, 3, 18);
const skill = whole(10, 0, 40);
const band = choice("engaged", "near", "far");
const bonus = whole(0, 0, 9);

export const FIELDS = {
  fencer: {
    level: whole(1, 1, 20),
    fullVigor: whole(FIRST_VIGOR, 1, 999),
    will: attribute,
    strength: attribute,
    agility: attribute,
    launcher: skill,
    archer: skill,
    shooter: skill,
    mind: choice("person", "animal"),
    naturalDie: choice("none", "light", "normal", "heavy"),
    flask: whole(0, 0),
    provisions: whole(3, 0),
  },
  weapon: {
    kind: choice("balanced", "light", "mass", "reach", "thrown", "bow", "crossbow"),
    proficiency: IDENTIFIER,
    oneHanded: when({ kind: ["balanced"] }, flag()),
    reload: when({ kind: ["crossbow"] }, whole(1, 0, 99)),
  },
  armor: { protection: choice("light", "medium", "heavy", "small-shield", "large-shield") },
  proficiency: {},
  special: { grants: choice("none", "unarmed-training", "unarmed-mastery", "combat-training") },
  settings: {
    classes: rows(
      { kind: choice("balanced", "light", "mass", "reach"), attack: bonus, defense: bonus, piercing: bonus },
      [
        { kind: "light", attack: 1, defense: 1, piercing: 1 },
        { kind: "mass", attack: 1, defense: 1, piercing: 2 },
        { kind: "balanced", attack: 2, defense: 2, piercing: 1 },
        { kind: "reach", attack: 2, defense: 2, piercing: 2 },
      ],
    ),
  },
  scene: { opening: band, ...MAP_FIELDS },
  state: { band, cover: flag(), donning: whole(0, 0, DONNING_ROUNDS) },
};

export type VigorFields = typeof FIELDS;
export type VigorStats = ActorStats<VigorFields>;
export type Weapon = Gear<VigorFields["weapon"]>;
export type Settings = Values<VigorFields["settings"]>;
export type Band = (typeof band.choices)[number];
