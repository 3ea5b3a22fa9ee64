import { DOWN } from "../../../referee/statuses.ts";

/** A token as it is drawn. The global of this name is deprecated. */
export type Token = foundry.canvas.placeables.Token;

export function isFallen({ actor }: Token): boolean {
  return [DOWN, CONFIG.specialStatusEffects.DEFEATED].some((status) => actor?.statuses.has(status));
}
