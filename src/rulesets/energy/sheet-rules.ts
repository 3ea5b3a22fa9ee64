import type { MoveKind, SheetRules } from "../../core/sheet-rules.ts";
import type { EnergyFields } from "./fields.ts";
import { energyRating, hitPointRating } from "./pools.ts";

const KINDS: Readonly<Record<string, MoveKind>> = {
  offensive: "thrust",
  neutral: "parry",
  defensive: "block",
  attack: "thrust",
  "full-attack": "cut",
  "two-weapon-attack": "riposte",
  pass: "wait",
  "fencing-roll": "parry",
  "short-rest": "rest",
};

export const sheetRules: SheetRules<EnergyFields> = {
  handsFor: ({ handling }) => (handling === "light-weapon" ? ["off", "main"] : ["main", "off"]),
  needsBothHands: ({ handling }) => handling === "two-hands",
  isShield: ({ shield }) => shield,
  poolRatings: (stats, settings) => ({ energy: energyRating(stats, settings), hp: hitPointRating(stats, settings) }),
  kindOf: ({ id }) => KINDS[id] ?? "check",
};
