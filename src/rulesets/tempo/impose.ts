import { baseRating } from "./d20.ts";
import { closeIn, holdBy } from "./holds.ts";
import { menuOf } from "./menu.ts";
import type { TempoFighter } from "./types.ts";

/** A foe keeps an imposed hold with their plain Defense. */
export function impose(fighter: TempoFighter, condition: string, foe: TempoFighter | undefined): void {
  const { state } = fighter;
  if (condition === "surprised" || condition === "bound") state[condition] = true;
  if (!foe) return;
  const hold = holdBy(foe, baseRating(foe, "defense"));
  const { weapon } = menuOf(fighter).hands.main;
  if (condition === "trapped" && weapon) state.trap = { ...hold, weapon: weapon.id };
  if (condition === "hoodwinked") state.hood = hold;
  if (condition === "close" || condition === "grappled") closeIn(fighter, foe);
  if (condition === "grappled") state.grappledBy = foe.id;
}
