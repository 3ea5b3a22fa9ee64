import { moveWith } from "../../core/effects.ts";
import { MapRules } from "../../core/map/map-rules.ts";
import { USUAL_MOVE } from "../../core/map/settings.ts";
import { TOUCHING } from "../../core/map/reach.ts";
import { isUp } from "./status.ts";
import type { Court } from "./types.ts";

export const MAP = new MapRules<Court>({
  isUp,
  moveOf: (fighter) => moveWith(fighter, USUAL_MOVE),
  reachOf: () => TOUCHING,
});
