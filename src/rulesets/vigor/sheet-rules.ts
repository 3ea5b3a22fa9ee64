import { type MoveKind, pickOf, type SheetRules } from "../../core/sheet-rules.ts";
import type { VigorFields } from "./fields.ts";
import { isShield, needsBothHands } from "./profile.ts";
import { RESTS } from "./recovery.ts";

const KINDS: Readonly<Record<string, MoveKind>> = {
  block: "block",
  shot: "shot",
  move: "move",
  drink: "rest",
  don: "ready",
};

const STANCE_KINDS: Readonly<Record<string, MoveKind>> = { fast: "thrust", parry: "parry", feint: "trick" };

export const sheetRules: SheetRules<VigorFields> = {
  handsFor: ({ kind }) => (kind === "light" ? ["off", "main"] : ["main", "off"]),
  needsBothHands,
  isShield,
  picks: (_type, { proficiency }) => ({ proficiency: proficiency.map(pickOf) }),
  kindOf(option) {
    if (option.id in RESTS) return "rest";
    if (option.id in STANCE_KINDS) return STANCE_KINDS[option.id]!;
    return (
      KINDS[(option as { type?: string }).type ?? ""] ?? (/distance|ground|race/.test(option.id) ? "move" : "check")
    );
  },
};
