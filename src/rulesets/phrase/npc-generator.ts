import type { NpcGenerator } from "../../core/npc-generator.ts";
import type { PhraseFields } from "./fields.ts";

const HEALTH = { star: 12, boss: 14, henchman: 10, mook: 8 };

export const npcGenerator: NpcGenerator<PhraseFields> = {
  styles: {
    rapier: {
      main: "rapier",
      lessons: [[], ["lunge"], ["parry-riposte", "riposte"], ["feint", "feint-attack"], ["combat-reflexes"]],
    },
    "rapier-and-dagger": {
      main: "rapier",
      off: "main-gauche",
      lessons: [[], ["off-hand"], ["parry-gauche"], ["close-combat", "parry-dodge"], ["combat-reflexes"]],
    },
    sabre: {
      main: "sabre",
      worn: "light-leather",
      lessons: [[], ["fleche"], ["real-first"], ["beat", "beat-attack"], ["combat-reflexes"]],
    },
    "sword-and-shield": {
      main: "broadsword",
      off: "small-shield",
      worn: "heavy-leather",
      lessons: [["shield"], [], [], ["feint"], ["combat-reflexes"]],
    },
  },
  statistics: ({ rank, skill }) => ({
    strength: 10 + Math.ceil(skill / 2),
    dexterity: 10 + skill,
    intelligence: 10 + Math.floor(skill / 2),
    health: HEALTH[rank],
  }),
  trainingFor: ({ skill }) => (skill ? [skill] : []),
  tune: (type, { skill }) => (type === "proficiency" ? { level: 10 + 2 * skill } : {}),
};
