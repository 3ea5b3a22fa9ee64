import type { Ruleset } from "../../core/ruleset.ts";
import { armorOf, LEAST_HIT_POINTS, mostHitPoints } from "./body.ts";
import { type CourtFields, FIELDS } from "./fields.ts";

export const ruleset: Ruleset<CourtFields> = {
  id: "court",
  fields: FIELDS,
  pools: {
    hp: { min: LEAST_HIT_POINTS, max: mostHitPoints, tracked: true },
    sdc: { min: 0, max: ({ values }) => values.personalSdc },
    armorDamage: { min: 0, max: (fencer) => armorOf(fencer).points, startsEmpty: true },
    imaginary: { min: 0, max: mostHitPoints, startsEmpty: true, recovers: true, blunts: true },
  },
  conditions: {
    blinded: "blindfold",
    entangled: "cloak-dagger",
    disarmed: "drop-weapon",
    breach: "enrage",
    beaten: "tattered-banner",
    coma: "coma",
    dead: "dead-head",
  },
  samples: ["sir-fenry", "sir-grey"],
  load: async () => (await import("./rules.ts")).rules,
};
