import type { Rules } from "../../core/ruleset.ts";
import { isDown, nextToAct, rollTeams, seatLatecomer } from "./board.ts";
import { conditionsOf, lift } from "./conditions.ts";
import { master } from "./master.ts";
import { playFreeAttack, playPhase, settle } from "./phase.ts";
import { cautious, plain, reckless } from "./policies.ts";
import { freshMarks, profileOf } from "./profile.ts";
import { provokedBy } from "./reach.ts";
import type { Tempo } from "./shape.ts";
import { practise, rowOf, sheetOf } from "./view.ts";

export const rules: Rules<Tempo> = {
  profile: profileOf,
  marks: freshMarks,
  shared: () => ({ rolls: [] }),
  open: rollTeams,
  join: seatLatecomer,
  step: playPhase,
  settle,
  next: nextToAct,
  isDown,
  provoked: provokedBy,
  provoke: playFreeAttack,
  conditions: conditionsOf,
  lift,
  row: rowOf,
  sheet: sheetOf,
  practise,
  policies: { plain, cautious, reckless, master },
};
