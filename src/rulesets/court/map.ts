import { MapRules, USUAL_MOVE } from "../../core/map/map-rules.ts";
import { TOUCHING } from "../../core/map/reach.ts";
import { isUp } from "./status.ts";
import type { Court } from "./types.ts";

export const MAP = new MapRules<Court>({ isUp, moveOf: () => USUAL_MOVE, reachOf: () => TOUCHING });
