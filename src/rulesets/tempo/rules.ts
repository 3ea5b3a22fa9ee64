import { refill } from "../../core/checks.ts";
import type { Rules } from "../../core/ruleset.ts";
import { isDown, nextToAct, rollTeams, placeLatecomer } from "./board.ts";
import { conditionsOf, lift } from "./conditions.ts";
import { master } from "./ai/master.ts";
import { impose } from "./impose.ts";
import { playFreeAttack, playPhase, settle } from "./phase.ts";
import { cautious, plain, reckless } from "./ai/policies.ts";
import { CHECKS } from "./checks.ts";
import { MAP } from "./map.ts";
import { initialState, profileOf } from "./profile.ts";
import type { Tempo } from "./types.ts";
import { practise, rowOf, sheetOf } from "./view.ts";
import { loseHitPoints } from "./wound.ts";

export const rules: Rules<Tempo> = {
  profile: profileOf,
  initialState,
  initialShared: () => ({ rolls: [] }),
  open: rollTeams,
  join: placeLatecomer,
  step: playPhase,
  settle,
  next: nextToAct,
  isDown,
  map: MAP,
  hurt: loseHitPoints,
  provoke: playFreeAttack,
  heal: (fighter, amount) => void refill(fighter, "hp", amount),
  checks: CHECKS,
  conditions: conditionsOf,
  impose,
  lift,
  row: rowOf,
  sheet: sheetOf,
  practise,
  policies: { plain, cautious, reckless, master },
};
