import type { Weapon } from "./fields.ts";
import type { CourtFighter, Hand, Hands, RatedFighter } from "./types.ts";

function signatureOf({ main, off }: Hands): string {
  return `${main?.id} ${off?.id}`;
}

export function handsOf({ profile, state }: RatedFighter): Hands {
  const { grip, lost } = state;
  if (!grip && lost.length === 0) return profile.hands;
  const changed = grip?.sheet === signatureOf(profile.hands) ? grip : undefined;
  const held = (hand: Hand): Weapon | null => {
    const wanted = changed ? changed[hand] : profile.hands[hand]?.id;
    return profile.stats.weapon.find(({ id }) => id === wanted && !lost.includes(id)) ?? null;
  };
  return { main: held("main"), off: held("off") };
}

export function putInHand(fighter: CourtFighter, hand: Hand, weapon: Weapon | null): void {
  const { main, off }: Hands = { ...handsOf(fighter), [hand]: weapon };
  const usual = fighter.profile.hands;
  const unchanged = main === usual.main && off === usual.off;
  fighter.state.grip = unchanged ? null : { sheet: signatureOf(usual), main: main?.id ?? null, off: off?.id ?? null };
}

/** The hand that a weapon is readied in. */
export function handFor({ carry, values }: Weapon): Hand {
  if (carry === "main" || carry === "off") return carry;
  return values.kind === "off-hand" ? "off" : "main";
}

/** Weapons that could be drawn or picked up: those for the main hand first, and of them the fighter's usual one. */
export function sparesOf(fighter: RatedFighter): Weapon[] {
  const { main, off } = handsOf(fighter);
  const rank = (weapon: Weapon): number => (handFor(weapon) === "main" ? 0 : 2) + Number(weapon.carry === "stowed");
  return fighter.profile.stats.weapon
    .filter((weapon) => weapon !== main && weapon !== off && !fighter.state.lost.includes(weapon.id))
    .sort((a, b) => rank(a) - rank(b));
}

/** The hand whose weapon a foe's disarm or entangle goes for. */
export function leadingHand(fighter: CourtFighter): Hand | undefined {
  const { main, off } = handsOf(fighter);
  return main ? "main" : off ? "off" : undefined;
}

export function entangledHand(fighter: RatedFighter): Hand | undefined {
  const { entangled } = fighter.state;
  if (!entangled) return undefined;
  const { main, off } = handsOf(fighter);
  return main?.id === entangled.weapon ? "main" : off?.id === entangled.weapon ? "off" : undefined;
}

export function isDisarmed(fighter: CourtFighter): boolean {
  const hands = handsOf(fighter);
  const usual = fighter.profile.hands;
  return (!hands.main && !!usual.main) || (!hands.off && !!usual.off);
}
