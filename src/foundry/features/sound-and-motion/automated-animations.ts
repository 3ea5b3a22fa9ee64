import { stockAnimationFor } from "../../../features/sound-and-motion/animation-names.ts";
import { beatsOf } from "../../../features/sound-and-motion/beats.ts";
import type { Shown } from "../../../features/sound-and-motion/shown.ts";
import { gearOf } from "../../data/gear-model.ts";
import { election } from "../../fight/connection.ts";
import { pause } from "../../pause.ts";
import { failSoft } from "./fail-soft.ts";
import { BEAT } from "./perform.ts";
import type { Token } from "./token.ts";

/** The one call that we make to Automated Animations. */
declare const AutomatedAnimations: { playAnimation(token: Token, item: object, options: object): Promise<unknown> };

/** Each is a video, sent to every client. */
const MOST_AT_ONCE = 2;

export function hasAutomatedAnimations(): boolean {
  return game.modules.get("autoanimations")?.active === true;
}

/** The module plays for everyone, so only one client calls it: the active GM's, unless they are looking elsewhere. */
function isCalledHere(): boolean {
  if (!canvas.ready) return false;
  const { activeGM, contents } = game.users;
  const users = [activeGM, ...contents.toSorted((a, b) => a.id!.localeCompare(b.id!))];
  const caller = users.find((user) => user?.active && user.viewedScene === canvas.scene!.id);
  // The GM may have several tabs open.
  return caller?.isSelf === true && (caller !== activeGM || election.isHeld);
}

function publicToken(combat: Combat, fighter: string): Token | undefined {
  const { token, hidden } = combat.combatants.get(fighter) ?? {};
  return hidden || token?.hidden ? undefined : (token?.object ?? undefined);
}

function animate(combat: Combat, { by, target, item: itemId, outcome }: Shown): Promise<unknown> | undefined {
  const [attacker, defender] = [publicToken(combat, by), publicToken(combat, target)];
  if (!attacker || !defender) return undefined;
  const item = attacker.actor?.items.get(itemId ?? "");
  const stock = stockAnimationFor(item && gearOf(item).toGear().identifier);
  return AutomatedAnimations.playAnimation(attacker, item ?? { name: stock }, {
    targets: [defender],
    hitTargets: outcome === "hit" ? [defender] : [],
    playOnMiss: true,
    extraNames: [stock],
  });
}

/** `attacks` are those that anyone may see. */
export async function animateForAll(combat: Combat, attacks: readonly Shown[], isWanted: () => boolean): Promise<void> {
  if (!isCalledHere()) return;
  const blows = attacks.filter(({ stroke }) => stroke !== "trick");
  for (const { drawn } of beatsOf(blows, (id) => publicToken(combat, id) !== undefined)) {
    if (!isWanted()) return;
    for (const attack of drawn.slice(0, MOST_AT_ONCE))
      void failSoft("Automated Animations", () => animate(combat, attack));
    await pause(BEAT);
  }
}
