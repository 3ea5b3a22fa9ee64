import type { CampaignRules, Gain } from "../../core/campaign-rules.ts";
import { labelFor, say } from "../../core/text.ts";
import { FIELDS, type PhraseFields, type PhraseStats } from "./fields.ts";
import { MANOEUVRES } from "./tables.ts";

const SKILL_COST = 4;
/** A hard manoeuvre reaches its cap with this many points. */
const MOST_POINTS = 6;

/** A point of experience is a point in a manoeuvre. */
function gains({ proficiency, special }: PhraseStats): Gain[] {
  const skills = proficiency.filter(({ values }) => values.level < FIELDS.proficiency.level.max);
  const manoeuvres = special.filter(
    ({ values }) => values.points < MOST_POINTS && MANOEUVRES.some((one) => one === values.grants),
  );
  return [
    ...skills.map((skill) => {
      const [{ id }, name, level] = [skill, labelFor(skill), skill.values.level + 1];
      return { id, item: id, label: say("learn.raise", { name, level }), cost: SKILL_COST, values: { level } };
    }),
    ...manoeuvres.map((manoeuvre) => {
      const [{ id }, name, points] = [manoeuvre, labelFor(manoeuvre), manoeuvre.values.points + 1];
      return { id, item: id, label: say("learn.points", { name, points }), cost: 1, values: { points } };
    }),
  ];
}

export const campaignRules: CampaignRules<PhraseFields> = {
  traits: {
    level: { role: "attack", on: "proficiency", min: 12, max: 18, cost: 2 },
    strength: { role: "strength", min: 10, max: 14, cost: 2 },
    dexterity: { role: "speed", min: 10, max: 15, cost: 2 },
    intelligence: { role: "wits", min: 10, max: 14, cost: 1 },
    health: { role: "defence", min: 10, max: 14, cost: 3 },
  },
  weaponClass: ({ kind }) => kind,
  gains,
  injuries: ["arms", "legs"],
  whole: { weapon: { broken: false } },
};
