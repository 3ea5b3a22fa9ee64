import { readValues } from "../../core/fields.ts";
import { type AttackMove, type DefenceMove, FIELDS } from "./fields.ts";

const attack = (move: Partial<AttackMove>): AttackMove => readValues(FIELDS.special.attacks.fields, move);
const defence = (move: Partial<DefenceMove>): DefenceMove => readValues(FIELDS.special.defences.fields, move);

const THRUST = attack({ identifier: "thrust", stroke: "thrust", riposte: true });
export const SHOOT = attack({ identifier: "shoot", stroke: "shot" });

/** What everyone can do with no item to teach it, whatever their rank. */
export const BASIC_ATTACKS = [THRUST, attack({ identifier: "cut", stroke: "cut", riposte: true }), SHOOT];

/** Henchmen and mooks cannot start a clinch, but they may leave one. */
export const BREAK_AWAY = attack({
  identifier: "break-away",
  stroke: "blow",
  uses: "body",
  effect: "break-away",
  close: true,
});

export const CLOSE_ATTACKS = [
  attack({ identifier: "close-in", stroke: "blow", uses: "body", effect: "close-in" }),
  attack({ identifier: "pommel", stroke: "blow", dice: 2, close: true }),
  BREAK_AWAY,
];

export const PARRY = defence({ identifier: "parry", riposte: true });
export const VOID = defence({ identifier: "void", modifier: -2, form: "guard", uses: "body", riposte: true });
