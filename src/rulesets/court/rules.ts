import type { Rules } from "../../core/ruleset.ts";
import { impose } from "./impose.ts";
import { isDown, nextToAct } from "./status.ts";
import { conditionsOf, lift } from "./conditions.ts";
import { master } from "./ai/master.ts";
import { cautious, plain, reckless } from "./ai/policies.ts";
import { CHECKS, heal } from "./checks.ts";
import { MAP } from "./map.ts";
import { initialState, profileOf } from "./profile.ts";
import { placeLatecomer, settle } from "./round.ts";
import { prowessScale } from "./skills.ts";
import type { Court } from "./types.ts";
import { playTurn } from "./turn.ts";
import { practise, rowOf, sheetOf } from "./view.ts";
import { loseHitPoints } from "./wound.ts";

export const rules: Rules<Court> = {
  profile: profileOf,
  initialState,
  initialShared: () => ({ begun: false }),
  // Initiative belongs to each round's first step, so there is no order to set here.
  open: () => {},
  join: placeLatecomer,
  step: playTurn,
  settle,
  next: nextToAct,
  isDown,
  map: MAP,
  hurt: loseHitPoints,
  poisonBonus: ({ profile }) => prowessScale(profile, profile.stats.values.pe),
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
