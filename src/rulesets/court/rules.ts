import type { Rules } from "../../core/ruleset.ts";
import { isDown, nextToAct } from "./board.ts";
import { conditionsOf, lift } from "./conditions.ts";
import { master } from "./master.ts";
import { cautious, plain, reckless } from "./policies.ts";
import { freshMarks, profileOf } from "./profile.ts";
import { seatLatecomer, settle } from "./round.ts";
import type { Court } from "./shape.ts";
import { playTurn } from "./turn.ts";
import { practise, rowOf, sheetOf } from "./view.ts";

export const rules: Rules<Court> = {
  profile: profileOf,
  marks: freshMarks,
  shared: () => ({ begun: false }),
  // Initiative belongs to each round's first step, so there is no board to set.
  open: () => {},
  join: seatLatecomer,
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
