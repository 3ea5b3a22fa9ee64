import type { TimeLimit } from "../../referee/store.ts";
import { worldSetting } from "../settings.ts";

const SECONDS_TO_REVEAL = 5;

export function timeLimit(role: TimeLimit): number {
  if (role === "reveal") return SECONDS_TO_REVEAL;
  return game.paused ? 0 : worldSetting(role === "aside" ? "asideTimer" : "timer");
}
