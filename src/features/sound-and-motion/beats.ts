import type { Shown } from "./shown.ts";

/** Attacks that are shown at the same moment. */
export interface Beat {
  readonly sound: Shown["sound"];
  readonly fells: boolean;
  /** Those that get a lunge and a spark. */
  readonly drawn: readonly Shown[];
  /** By target, for all of the beat's attacks. */
  readonly damage: ReadonlyMap<string, number>;
}

const MOST_BEATS = 6;
const MOST_DRAWN = 6;
const BY_WEIGHT = ["hit", "steel", "miss"] as const;

function beatOf(attacks: readonly Shown[], isInView: (fighter: string) => boolean): Beat {
  const byWeight = BY_WEIGHT.flatMap((sound) => attacks.filter((attack) => attack.sound === sound));
  const inView = byWeight.filter(({ target }) => isInView(target));
  const damage = new Map<string, number>();
  for (const { target, damage: amount } of inView)
    if (amount > 0 && (damage.has(target) || damage.size < MOST_DRAWN))
      damage.set(target, (damage.get(target) ?? 0) + amount);
  return {
    sound: byWeight[0]!.sound,
    fells: attacks.some(({ fells }) => fells),
    // A lunge would point at a target who is out of sight, and a spark at such an attacker.
    drawn: inView.filter(({ by }) => isInView(by)).slice(0, MOST_DRAWN),
    damage,
  };
}

/** A few attacks get a beat each. A crowd's share them, so that any number takes the same few seconds. */
export function beatsOf(attacks: readonly Shown[], isInView: (fighter: string) => boolean): Beat[] {
  const size = Math.ceil(attacks.length / MOST_BEATS);
  return Array.from({ length: Math.ceil(attacks.length / size) || 0 }, (_, index) =>
    beatOf(attacks.slice(index * size, (index + 1) * size), isInView),
  );
}
