import type { Rules } from "../../core/ruleset.ts";
import { nextToAct, seatAll, placeLatecomer, settle } from "./board.ts";
import { isDown } from "./body.ts";
import { conditionsOf, lift } from "./conditions.ts";
import { master } from "./master.ts";
import { cautious, plain, reckless } from "./policies.ts";
import { initialState, profileOf } from "./profile.ts";
import type { Phrase } from "./types.ts";
import { playTurn } from "./turn.ts";
import { practise, rowOf, sheetOf } from "./view.ts";

export const rules: Rules<Phrase> = {
  profile: profileOf,
  initialState: initialState,
  initialShared: () => ({}),
  open: seatAll,
  join: placeLatecomer,
  step: playTurn,
  settle,
  next: nextToAct,
  isDown,
  conditions: conditionsOf,
  lift,
  row: rowOf,
  sheet: sheetOf,
  practise,
  policies: { plain, cautious, reckless, master },
};
