import type { NpcGenerator } from "../../core/npc-generator.ts";
import type { EnergyFields } from "./fields.ts";

const STAMINA = {
  star: { constitution: 12 },
  boss: { constitution: 14, energyBonus: 2, hitPointBonus: 2 },
  henchman: { constitution: 10, energyBonus: -2 },
  mook: { constitution: 10, energyBonus: -6, hitPointBonus: -4 },
};
const SWASHBUCKLER_LESSONS = [[], ["swashbuckling"], ["extra-energy"], ["improved-swashbuckling"]];

export const npcGenerator: NpcGenerator<EnergyFields> = {
  styles: {
    rapier: { main: "rapier", worn: "leather", lessons: [["weapon-finesse"], ...SWASHBUCKLER_LESSONS.slice(1)] },
    "rapier-and-dagger": {
      main: "rapier",
      off: "dagger",
      worn: "padded",
      lessons: [["weapon-finesse"], [], ["two-weapon-fighting", "two-weapon-fencing"], ["swashbuckling"]],
    },
    sabre: { main: "sabre", worn: "leather", lessons: SWASHBUCKLER_LESSONS },
    "sword-and-buckler": { main: "longsword", off: "buckler", worn: "studded-leather", lessons: SWASHBUCKLER_LESSONS },
    "long-sword": { main: "greatsword", worn: "breastplate", lessons: [[], [], ["extra-energy"]] },
    "short-sword": { main: "short-sword", worn: "padded", lessons: [["weapon-finesse"], ["swashbuckling"]] },
  },
  statistics: ({ rank, skill }) => ({
    level: 1 + 2 * skill,
    baseAttackBonus: 1 + 2 * skill,
    strength: 12 + skill,
    dexterity: 13 + skill,
    ...STAMINA[rank],
  }),
  trainingFor: () => [],
};
