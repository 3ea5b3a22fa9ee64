import { say, type Text } from "../../core/text.ts";
import type { VigorFighter, Profile, Stance } from "./types.ts";

export const STANCES: readonly Stance[] = ["fast", "parry", "feint"];
const BEATS: Readonly<Record<Stance, Stance>> = { parry: "fast", feint: "parry", fast: "feint" };

/** How an attacker's stance fares against their target's. */
export type Clash = "wins" | "ties" | "loses";

export function clashOf(attacker: Stance, target: Stance): Clash {
  if (attacker === target) return "ties";
  return BEATS[attacker] === target ? "wins" : "loses";
}

/** Whether `fighter` can hold this stance against `foe`. */
export function holdsAgainst({ profile }: VigorFighter, stance: Stance, foe: VigorFighter): boolean {
  if (stance === "feint") return profile.noFeint === undefined;
  return stance === "fast" || profile.parries === "anyone" || (profile.parries === "unarmed" && !foe.profile.armed);
}

/** An animal pounces or digs in. */
export function stanceName({ fencer }: Profile, stance: Stance): Text {
  return say(`vigor.stance.${fencer.values.mind}.${stance}`);
}
