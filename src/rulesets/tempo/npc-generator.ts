import type { NpcGenerator } from "../../core/npc-generator.ts";
import { say } from "../../core/text.ts";
import type { TempoFields } from "./fields.ts";

/** A novice's hit points, and what each skill level adds. */
const HIT_POINTS = { star: [32, 4], boss: [40, 4], henchman: [16, 2], mook: [1, 0] } as const;

export const npcGenerator: NpcGenerator<TempoFields> = {
  styles: {
    "rapier-and-dagger": {
      main: "rapier",
      off: "main-gauche",
      lessons: [["sword-and-dagger"], [], ["parry-riposte"], ["multi-parry"], ["multi-riposte"]],
    },
    "rapier-and-cloak": {
      main: "rapier",
      off: "cloak",
      lessons: [["sword-and-cloak"], [], ["parry-riposte"], ["bind"], ["multi-parry"]],
    },
    "sword-and-buckler": {
      main: "broadsword",
      off: "buckler",
      lessons: [["sword-and-buckler"], [], ["multi-parry"], ["tough"], ["parry-riposte"]],
    },
    "sword-and-baton": {
      main: "broadsword",
      off: "metal-baton",
      lessons: [["sword-and-baton"], [], ["parry-riposte"], ["blade-break"], ["multi-parry"]],
    },
    sabre: { main: "sabre", worn: "buff-coat", lessons: [[], [], ["parry-riposte"], ["tough"], ["multi-parry"]] },
    "long-sword": { main: "long-sword", lessons: [[], [], ["stopping-blow"], ["tough"], ["multi-parry"]] },
    "two-swords": {
      main: "katana",
      off: "wakizashi",
      lessons: [["sword-and-dagger"], [], ["strike-parry"], ["multi-parry"], ["multi-riposte"]],
    },
    "short-sword": { main: "short-sword", lessons: [[], [], ["parry-riposte"], ["blade-grab"], ["multi-parry"]] },
  },
  statistics: ({ rank, skill }) => ({
    attack: 7 + Math.ceil(skill * 1.5),
    defense: 7 + Math.floor(skill * 1.5),
    ranged: 6 + skill,
    initiative: skill,
    damage: Math.floor(skill / 2),
    hitPoints: HIT_POINTS[rank][0] + HIT_POINTS[rank][1] * skill,
    fatePoints: rank === "star" || rank === "boss" ? Math.ceil(skill / 2) : 0,
  }),
  // The sheet's 36 is doubled, as only a star's and a boss's hit points are.
  rankDefaults: { henchman: { hitPoints: 18 }, mook: { hitPoints: 1 } },
  otherStatistics: { method: "d20", strength: 14, dexterity: 16, constitution: 15, baseAttackBonus: 6, hitDie: 10 },
  trainingFor: ({ proficiency }) => (proficiency ? [proficiency] : []),
  untaught: ["henchman", "mook"],
  doubts({ weapon, proficiency }) {
    const off = weapon.find(({ carry }) => carry === "off");
    const styles = proficiency.filter(({ values }) => values.offHand.length > 0);
    const served = styles.some(({ values }) =>
      values.offHand.some((wanted) => wanted === off?.values.kind || wanted === off?.identifier),
    );
    return served ? [] : styles.map(({ name }) => say("roster.doubt.offHand", { style: name }));
  },
};
