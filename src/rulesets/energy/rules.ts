import type { Rules } from "../../core/ruleset.ts";
import type { Table } from "../../core/table.ts";
import { impose } from "./impose.ts";
import { isDown, isFencingDue, nextInMelee, nextToAct, rollInitiative, settle } from "./turn-order.ts";
import { master } from "./ai/master.ts";
import { playMeleeTurn } from "./melee.ts";
import { cautious, plain, reckless } from "./ai/policies.ts";
import { CHECKS, heal } from "./checks.ts";
import { MAP } from "./map.ts";
import { initialState, profileOf } from "./profile.ts";
import { playFencingRound } from "./round.ts";
import { loseHitPoints } from "./strikes.ts";
import type { Energy, EnergyBout } from "./types.ts";
import { conditionsOf, lift, practise, rowOf, sheetOf } from "./view.ts";

/** A round is one step for all who fence, and then a step for each who fights plain melee. */
function step(bout: EnergyBout, table: Table): void {
  if (rollInitiative(bout, table)) return;
  if (isFencingDue(bout)) playFencingRound(bout, table);
  else playMeleeTurn(bout, table, nextInMelee(bout)!);
  bout.shared.fenced = true;
  settle(bout);
}

export const rules: Rules<Energy> = {
  profile: profileOf,
  initialState,
  initialShared: () => ({ fenced: false }),
  open: rollInitiative,
  join: (bout, _latecomer, table) => rollInitiative(bout, table),
  step,
  settle,
  next: nextToAct,
  isDown,
  map: MAP,
  hurt: loseHitPoints,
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
