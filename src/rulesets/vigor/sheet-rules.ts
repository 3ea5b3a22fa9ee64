import { type MoveKind, pickOf, type SheetRules } from "../../core/sheet-rules.ts";
import type { VigorFields } from "./fields.ts";
import { isShield, needsBothHands } from "./profile.ts";
import { RESTS } from "./recovery.ts";

const KINDS: Readonly<Record<string, MoveKind>> = {
  strike: "cut",
  block: "block",
  shot: "shot",
  move: "move",
  drink: "rest",
  don: "ready",
};

export const sheetRules: SheetRules<VigorFields> = {
  handsFor: ({ kind }) => (kind === "light" ? ["off", "main"] : ["main", "off"]),
  needsBothHands,
  isShield,
  picks: (_type, { proficiency }) => ({ proficiency: proficiency.map(pickOf) }),
  kindOf(option) {
    if (option.id in RESTS) return "rest";
    return (
      KINDS[(option as { type?: string }).type ?? ""] ?? (/distance|ground|race/.test(option.id) ? "move" : "check")
    );
  },
};
