import type { MoveKind, SheetRules } from "../../core/sheet-rules.ts";
import { labelFor } from "../../core/text.ts";
import type { CourtFields } from "./fields.ts";
import { handFor, handsOf } from "./hands.ts";
import { hitPointRating } from "./pools.ts";
import type { CourtFighter } from "./types.ts";

const KINDS: Readonly<Record<string, MoveKind>> = {
  strike: "thrust",
  "strike-off": "cut",
  punch: "blow",
  disarm: "ready",
  entangle: "grab",
  blind: "trick",
  escape: "grab",
  ready: "ready",
  wait: "wait",
  parry: "parry",
  "parry-off": "block",
  dodge: "dodge",
  "parry-entangle": "grab",
  "parry-disarm": "riposte",
};

export const sheetRules: SheetRules<CourtFields> = {
  handsFor: ({ kind }) => (kind === "off-hand" ? ["off", "main"] : ["main", "off"]),
  inHands(fighter) {
    const { main, off } = handsOf(fighter as CourtFighter);
    return { main: main?.id, off: off?.id };
  },
  ready: (weapon, hand, held) =>
    held && hand === handFor(weapon) ? { option: "ready", dials: { weapon: weapon.id } } : undefined,
  poolRatings: (stats) => ({ hp: hitPointRating(stats), imaginary: hitPointRating(stats) }),
  picks(type, { proficiency }) {
    // A weapon skill names a family, and a weapon picks one of those.
    const skills = proficiency.filter(({ values }) => values.skill === "weapon-skill" && values.family);
    const family = skills.map((skill) => ({ id: skill.values.family, label: labelFor(skill) }));
    return type === "weapon" ? { family } : ({} as Record<string, never>);
  },
  kindOf: ({ id }) => KINDS[id] ?? "check",
};
