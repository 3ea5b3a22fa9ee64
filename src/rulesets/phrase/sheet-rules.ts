import { rate } from "../../core/rating.ts";
import { type MoveKind, pickOf, type SheetRules } from "../../core/sheet-rules.ts";
import type { PhraseFields } from "./fields.ts";
import { movesetOf } from "./moveset.ts";
import { term } from "./text.ts";
import type { PhraseFighter } from "./types.ts";

/** By a word in the move's id. The first that fits counts. */
const KINDS: readonly (readonly [RegExp, MoveKind])[] = [
  [/^check-|body-language/, "check"],
  [/^draw-|ready/, "ready"],
  [/riposte|stop-hit/, "riposte"],
  [/parry|beat|graze/, "parry"],
  [/block|defence/, "block"],
  [/dodge|retreat/, "dodge"],
  [/feint|real-/, "trick"],
  [/cut|swing/, "cut"],
  [/fleche|step-back|stand/, "move"],
  [/close-combat/, "grab"],
  [/wait|yield/, "wait"],
];

export const sheetRules: SheetRules<PhraseFields> = {
  handsFor: ({ kind }) => (kind === "main-gauche" || kind === "knife" ? ["off", "main"] : ["main", "off"]),
  isShield: ({ shield }) => shield,
  inHands(fighter) {
    const { main, off } = movesetOf(fighter as PhraseFighter).hands;
    return { main: main?.weapon.id, off: off?.weapon.id };
  },
  ready: ({ id }, hand, held) => (held && hand === "main" ? { option: `draw-${id}` } : undefined),
  poolRatings: ({ values }) => ({ hp: rate(term("health"), values.health) }),
  picks: (_type, { proficiency }) => ({ skill: proficiency.map(pickOf) }),
  kindOf: ({ id }) => KINDS.find(([words]) => words.test(id))?.[1] ?? "thrust",
};
