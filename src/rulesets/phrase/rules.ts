import type { Rules } from "../../core/ruleset.ts";
import { impose } from "./impose.ts";
import { nextToAct, setTurnOrder, placeLatecomer, settle } from "./turn-order.ts";
import { isDown } from "./status.ts";
import { conditionsOf, lift } from "./conditions.ts";
import { master } from "./ai/master.ts";
import { cautious, plain, reckless } from "./ai/policies.ts";
import { CHECKS, heal } from "./checks.ts";
import { MAP } from "./map.ts";
import { initialState, profileOf } from "./profile.ts";
import type { Phrase } from "./types.ts";
import { playTurn } from "./turn.ts";
import { practise, rowOf, sheetOf } from "./view.ts";
import { hurt } from "./wound.ts";

export const rules: Rules<Phrase> = {
  profile: profileOf,
  initialState,
  initialShared: () => ({}),
  open: setTurnOrder,
  join: placeLatecomer,
  step: playTurn,
  settle,
  next: nextToAct,
  isDown,
  map: MAP,
  hurt,
  heal,
  checks: CHECKS,
  conditions: conditionsOf,
  impose,
  lift,
  row: rowOf,
  sheet: sheetOf,
  practise,
  policies: { plain, cautious, reckless, master },
};
