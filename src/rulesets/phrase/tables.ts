import { choice, decimal, flag, rows, whole } from "../../core/fields.ts";

export const MANOEUVRES = [
  "circle-parry",
  "beat",
  "lunge",
  "feint",
  "riposte",
  "stop-hit",
  "fleche",
  "off-hand",
  "close-combat",
  "close-combat-long",
] as const;

const manoeuvres = [
  ["circle-parry", false, 0, 4],
  ["beat", true, -4, 0],
  ["lunge", false, -2, 0],
  ["feint", true, 0, 4],
  ["riposte", true, -4, 0],
  ["stop-hit", true, -4, 0],
  ["fleche", false, -3, 0],
  ["off-hand", true, -4, 0],
  ["close-combat", false, -2, 0],
  ["close-combat-long", false, -6, -3],
] as const;

export const MANOEUVRE_TABLE = rows(
  { manoeuvre: choice(...MANOEUVRES), hard: flag(), start: whole(0, -20, 20), cap: whole(0, -20, 20) },
  manoeuvres.map(([manoeuvre, hard, start, cap]) => ({ manoeuvre, hard, start, cap })),
);

const locations = [
  ["torso", 0, 2, 1.5, 1, 0],
  ["vitals", -3, 3, 1.5, 1, 0],
  ["arm", -2, 1, 1.5, 1, 0],
  ["leg", -2, 1, 1.5, 1, 0],
  ["hand", -4, 1, 1.5, 1, 0],
  ["foot", -4, 1, 1.5, 1, 0],
  ["head", -5, 2, 1.5, 1, 0],
  ["brain", -7, 4, 4, 4, 2],
] as const;

const multiplier = decimal(1, 0, 10);

export const LOCATION_TABLE = rows(
  {
    part: choice("torso", "vitals", "arm", "leg", "hand", "foot", "head", "brain"),
    modifier: whole(0, -20, 20),
    impaling: multiplier,
    cutting: multiplier,
    crushing: multiplier,
    resistance: whole(0, 0),
  },
  locations.map(([part, modifier, impaling, cutting, crushing, resistance]) => ({
    part,
    modifier,
    impaling,
    cutting,
    crushing,
    resistance,
  })),
);

const damage = [
  [5, 1, -5, 1, -5],
  [6, 1, -4, 1, -4],
  [7, 1, -3, 1, -3],
  [8, 1, -3, 1, -2],
  [9, 1, -2, 1, -1],
  [10, 1, -2, 1, 0],
  [11, 1, -1, 1, 1],
  [12, 1, -1, 1, 2],
  [13, 1, 0, 2, -1],
  [14, 1, 0, 2, 0],
  [15, 1, 1, 2, 1],
  [16, 1, 1, 2, 2],
  [17, 1, 2, 3, -1],
  [18, 1, 2, 3, 0],
  [19, 2, -1, 3, 1],
  [20, 2, -1, 3, 2],
] as const;

const dice = whole(1, 1, 10);

export const DAMAGE_TABLE = rows(
  { strength: whole(10, 1, 30), thrustDice: dice, thrustAdds: whole(0), swingDice: dice, swingAdds: whole(0) },
  damage.map(([strength, thrustDice, thrustAdds, swingDice, swingAdds]) => ({
    strength,
    thrustDice,
    thrustAdds,
    swingDice,
    swingAdds,
  })),
);
