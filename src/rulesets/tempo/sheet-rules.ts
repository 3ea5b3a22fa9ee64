import { type MoveKind, pickOf, type SheetRules } from "../../core/sheet-rules.ts";
import { say } from "../../core/text.ts";
import { FIELDS, type TempoFields } from "./fields.ts";
import { handsOf } from "./hands.ts";
import { hitPointRating } from "./statistics.ts";
import type { Action, Attack, Defence, TempoFighter } from "./types.ts";

const ACTION_KINDS: Readonly<Record<string, MoveKind>> = {
  hold: "wait",
  grip: "ready",
  reload: "ready",
  escape: "grab",
};

function attackKind({ move }: Attack): MoveKind {
  if (move.effect === "wound") return move.stroke;
  return move.effect === "hoodwink" ? "trick" : "move";
}

function defenceKind({ move }: Defence): MoveKind {
  if (move.effect !== "none") return "grab";
  return move.uses === "body" ? "dodge" : move.form === "all-out" ? "block" : "parry";
}

export const sheetRules: SheetRules<TempoFields> = {
  handsFor: ({ kind }) => (kind === "sword" || kind === "missile" ? ["main", "off"] : ["off", "main"]),
  needsBothHands: ({ grip }) => grip === "two",
  inHands(fighter) {
    const { main, off } = handsOf(fighter as TempoFighter);
    return { main: main.weapon?.id, off: off.weapon?.id };
  },
  ready: ({ id }, hand, held) => ({ option: held ? `ready-${hand}-${id}` : `drop-${hand}` }),
  poolRatings: (stats) => ({ hp: hitPointRating(stats) }),
  picks(_type, { proficiency, weapon }) {
    const kinds: readonly string[] = FIELDS.weapon.kind.choices;
    return {
      proficiency: proficiency.filter(({ values }) => values.offHand.length === 0).map(pickOf),
      offHand: [
        ...kinds.map((id) => ({ id, label: say("sheet.anyKind", { kind: say(`tempo.choice.${id}`) }) })),
        ...weapon.map(pickOf),
      ],
    };
  },
  kindOf(option) {
    if (!("type" in option)) return "move" in option ? defenceKind(option as Defence) : "riposte";
    const action = option as Action;
    return action.type === "attack" ? attackKind(action) : (ACTION_KINDS[action.type] ?? "check");
  },
};
