import type { ActorStats, Gear } from "../../core/actor-stats.ts";
import { choice, flag, rows, type Values, when, whole } from "../../core/fields.ts";
import { MAP_FIELDS } from "../../core/shared-fields.ts";

export const POSTURES = ["offensive", "neutral", "defensive"] as const;
export type Posture = (typeof POSTURES)[number];

const CELL = {
  winner: choice(...POSTURES),
  loser: choice(...POSTURES),
  loss: whole(2, 0, 20),
  scratch: whole(0, 0, 20),
  edge: whole(0, 0, 20),
};
export type Cell = Values<typeof CELL>;

function cell(winner: Posture, loser: Posture, loss: number, scratch = 0, edge = 0): Cell {
  return { winner, loser, loss, scratch, edge };
}

/** Our house rule: the author's own chart is lost. */
export const HOUSE_CHART = [
  cell("offensive", "offensive", 4, 1),
  cell("offensive", "neutral", 3, 1),
  cell("offensive", "defensive", 2),
  cell("neutral", "offensive", 3),
  cell("neutral", "neutral", 2),
  cell("neutral", "defensive", 2),
  cell("defensive", "offensive", 2, 0, 2),
  cell("defensive", "neutral", 1, 0, 2),
  cell("defensive", "defensive", 1, 0, 2),
];

const score = whole(10, 1, 40);

export const FIELDS = {
  fencer: {
    level: whole(1, 1, 40),
    baseAttackBonus: whole(1, 0, 40),
    strength: score,
    dexterity: score,
    constitution: score,
    intelligence: score,
    wisdom: score,
    trained: flag(true),
    chivalrous: flag(),
    attackBonus: whole(0),
    armorClassBonus: whole(0),
    initiativeBonus: whole(0),
    hitPointBonus: whole(0),
    energyBonus: whole(0),
  },
  weapon: {
    dice: whole(1, 1, 10),
    sides: whole(6, 2, 20),
    threat: whole(20, 2, 20),
    multiplier: whole(2, 2, 4),
    harm: choice("pierce", "slash", "pierce-or-slash", "bludgeon"),
    handling: choice("one-hand", "light-weapon", "two-hands"),
    finesse: when({ handling: ["one-hand", "two-hands"] }, flag()),
    enhancement: whole(0, -10, 10),
    unfit: flag(),
    length: when({ unfit: [false] }, choice("sword-length", "short", "long", "unarmed")),
  },
  armor: { shield: flag(), armorBonus: whole(1, 0, 30), maxDexterity: when({ shield: [false] }, whole(8, 0)) },
  proficiency: {},
  special: {
    feat: choice(
      "extra-energy",
      "two-weapon-fencing",
      "swashbuckling",
      "improved-swashbuckling",
      "two-weapon-fighting",
      "weapon-finesse",
    ),
    times: when({ feat: ["extra-energy"] }, whole(1, 1, 20)),
  },
  settings: {
    chart: rows(CELL, HOUSE_CHART),
    criticals: choice("no-criticals", "light-criticals", "dark-criticals"),
    baseHitPoints: whole(8, 1),
    baseEnergy: whole(10, 1),
    levelsPerEnergy: whole(2, 1, 40),
    freeFinesse: flag(),
    freeExtraEnergy: flag(),
    freeTwoWeaponFencing: flag(),
    freeSwashbuckling: flag(),
    freeImprovedSwashbuckling: flag(),
  },
  scene: { footing: choice("even", "uneven", "rough", "treacherous"), fencersFirst: flag(true), ...MAP_FIELDS },
  state: { cornered: flag(), noWayOut: flag() },
};

export type EnergyFields = typeof FIELDS;
export type EnergyStats = ActorStats<EnergyFields>;
export type Settings = Values<EnergyFields["settings"]>;
export type Weapon = Gear<EnergyFields["weapon"]>;
export type Armor = Gear<EnergyFields["armor"]>;
export type Feat = Values<EnergyFields["special"]>["feat"];
