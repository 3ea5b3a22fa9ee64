import type { Effect } from "./effects.ts";

interface ReadyEffect extends Pick<Effect, "bonus" | "lasts" | "rounds"> {
  /** Its name at game-icons.net. */
  readonly icon: string;
}

/** Our house rules. Each is named by the language key `effects.ready.ID`. */
export const READY_EFFECTS: Readonly<Record<string, ReadyEffect>> = {
  "higher-ground": { bonus: { attack: 1 }, lasts: "fight", icon: "stairs" },
  cover: { bonus: { defence: 2 }, lasts: "fight", icon: "barrel" },
  inspired: { bonus: { attack: 2, defence: 2, check: 2 }, lasts: "roll", icon: "enlightenment" },
  furious: { bonus: { defence: -2, damage: 2 }, lasts: "rounds", rounds: 3, icon: "enrage" },
  alert: { bonus: { initiative: 2 }, lasts: "fight", icon: "awareness" },
  heartened: { bonus: { hitPoints: 5 }, lasts: "rest", icon: "heart-plus" },
  "off-balance": { bonus: { defence: -2 }, lasts: "rounds", rounds: 1, icon: "tightrope" },
  dazzled: { bonus: { attack: -3 }, lasts: "rounds", rounds: 2, icon: "sun" },
  "bad-footing": { bonus: { defence: -1, move: -2 }, lasts: "fight", icon: "footprint" },
  drunk: { bonus: { attack: -2, defence: -2 }, lasts: "rest", icon: "wine-bottle" },
  weary: { bonus: { initiative: -2, check: -2, move: -1 }, lasts: "rest", icon: "tired-eye" },
  "wounded-arm": { bonus: { attack: -2, damage: -1 }, lasts: "removed", icon: "arm-sling" },
};

export const READY_PREFIX = "effects.ready.";

/** For any other effect, by whether it does more good or harm. */
export const EFFECT_ICONS = { good: "upgrade", bad: "armor-downgrade" };

export function iconOf({ key, bonus }: Pick<Effect, "key" | "bonus">): string {
  const ready = key?.startsWith(READY_PREFIX) ? READY_EFFECTS[key.slice(READY_PREFIX.length)] : undefined;
  const sum = Object.values(bonus).reduce((total, value) => total + value, 0);
  return ready?.icon ?? EFFECT_ICONS[sum < 0 ? "bad" : "good"];
}
