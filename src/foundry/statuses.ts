import { DOWN, LEFT, statusId } from "../referee/statuses.ts";
import { RULESETS } from "../rulesets/index.ts";
import { iconPath } from "./system.ts";

const STATUSES = [
  { id: DOWN, name: "TEMPO.state.down", img: iconPath("falling") },
  { id: LEFT.fled, name: "TEMPO.state.fled", img: iconPath("run") },
  { id: LEFT.yielded, name: "TEMPO.state.yielded", img: iconPath("flying-flag") },
  { id: LEFT.taken, name: "TEMPO.state.taken", img: iconPath("manacles") },
  ...RULESETS.flatMap(({ id, conditions }) =>
    Object.entries(conditions).map(([condition, icon]) => ({
      id: statusId(id, condition),
      name: `TEMPO.${id}.condition.${condition}.name`,
      img: iconPath(icon),
    })),
  ),
];

const OURS = new Set(STATUSES.map(({ id }) => id));

export function statusesOn(actor: Actor): string[] {
  return [...actor.statuses].filter((status) => OURS.has(status));
}

/** They mirror the board, so they are kept off the token's HUD, where a click would be undone at once. */
export function registerStatuses(): void {
  for (const status of STATUSES) CONFIG.statusEffects.push({ ...status, hud: false });
}
