import type { Rules } from "../../core/ruleset.ts";
import { isDown, seatLatecomer, settle } from "./board.ts";
import { conditionsOf, lift } from "./conditions.ts";
import { master } from "./master.ts";
import { cautious, plain, reckless } from "./policies.ts";
import { practise } from "./practice.ts";
import { freshMarks, profileOf } from "./profile.ts";
import { playRound } from "./round.ts";
import type { Vigor } from "./shape.ts";
import { rowOf, sheetOf } from "./view.ts";

export const rules: Rules<Vigor> = {
  profile: profileOf,
  marks: freshMarks,
  shared: () => ({ opening: "engaged" }),
  open: settle,
  join: seatLatecomer,
  step: playRound,
  settle,
  next: () => undefined,
  isDown,
  conditions: conditionsOf,
  lift,
  row: rowOf,
  sheet: sheetOf,
  practise,
  policies: { plain, cautious, reckless, master },
};
