import type { Location } from "./fields.ts";
import type { Harm, Profile } from "./types.ts";

/** The best that is worn over this part: its passive defence, or its damage resistance. */
export function armourOf({ suits }: Profile, figure: "passive" | "resistance", harm: Harm, { part }: Location): number {
  let best = 0;
  for (const { values } of suits) {
    if ((part === "head" || part === "brain") && !values.helmet) continue;
    const pierced = values.openWeave && harm === "impaling";
    best = Math.max(best, values[pierced ? (figure === "passive" ? "pointPassive" : "pointResistance") : figure]);
  }
  return best;
}

export function injuryOf(target: Profile, rolled: number, harm: Harm, location: Location): number {
  const basic = Math.max(harm === "crushing" ? 0 : 1, rolled);
  const through = Math.max(0, basic - armourOf(target, "resistance", harm, location) - location.resistance);
  const injury = Math.floor(through * location[harm]);
  return harm === "impaling" && location.part === "torso" ? Math.min(injury, target.stats.values.health) : injury;
}

export function stuns({ stats }: Profile, injury: number): boolean {
  return injury * 2 > stats.values.health;
}

/** The limbs of which this injury cripples one, if it does. */
export function crippledBy({ stats }: Profile, injury: number, { part }: Location): "arms" | "legs" | undefined {
  const share = part === "hand" || part === "foot" ? 3 : 2;
  if (injury * share <= stats.values.health) return undefined;
  if (part === "arm" || part === "hand") return "arms";
  return part === "leg" || part === "foot" ? "legs" : undefined;
}
