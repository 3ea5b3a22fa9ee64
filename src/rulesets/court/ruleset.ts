import type { Ruleset } from "../../core/ruleset.ts";
import { MIN_HIT_POINTS, maxHitPoints, suitOf } from "./pools.ts";
import { type CourtFields, FIELDS } from "./fields.ts";

export const ruleset: Ruleset<CourtFields> = {
  id: "court",
  fields: FIELDS,
  pools: {
    hp: { min: MIN_HIT_POINTS, max: maxHitPoints, hitPoints: true, tracked: true },
    sdc: { min: 0, max: ({ values }) => values.personalSdc },
    armorDamage: {
      min: 0,
      max: () => 0,
      startsEmpty: true,
      movedTo(stats) {
        const suit = suitOf(stats);
        return suit && { item: suit.id, field: "wear" };
      },
    },
    imaginary: { min: 0, max: maxHitPoints, hitPoints: true, startsEmpty: true, recovers: true, blunts: true },
  },
  bluntedScene: { blunted: true },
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
