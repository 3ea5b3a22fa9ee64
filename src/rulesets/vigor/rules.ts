import type { Rules } from "../../core/ruleset.ts";
import { isDown, placeLatecomer, settle } from "./board.ts";
import { conditionsOf, lift } from "./conditions.ts";
import { master } from "./ai/master.ts";
import { cautious, plain, reckless } from "./ai/policies.ts";
import { hurt } from "./harm.ts";
import { impose } from "./impose.ts";
import { practise } from "./practice.ts";
import { CHECKS, heal } from "./checks.ts";
import { MAP } from "./map.ts";
import { initialState, profileOf } from "./profile.ts";
import { playRound } from "./round.ts";
import type { Vigor } from "./types.ts";
import { rowOf, sheetOf } from "./view.ts";

export const rules: Rules<Vigor> = {
  profile: profileOf,
  initialState,
  initialShared: () => ({ opening: "engaged" }),
  open: settle,
  join: placeLatecomer,
  step: playRound,
  settle,
  next: () => undefined,
  isDown,
  // The player chooses the moment, but nothing heals a fatal wound.
  isDead: ({ pools }) => pools.dying > 0,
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
