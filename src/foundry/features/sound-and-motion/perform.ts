import { type Beat, beatsOf } from "../../../features/sound-and-motion/beats.ts";
import type { Shown } from "../../../features/sound-and-motion/shown.ts";
import { pause } from "../../pause.ts";
import { play } from "./audio.ts";
import { failSoft } from "./fail-soft.ts";
import { floatDamage, LUNGE, lunge, mayMove, spark } from "./motion.ts";
import type { Token } from "./token.ts";

/** In milliseconds, from one attack to the next. */
export const BEAT = 480;

/** Undefined if it is on another scene, hidden, or out of this user's sight. */
function tokenInView(combat: Combat, fighter: string): Token | undefined {
  const token = combat.combatants.get(fighter)?.token?.object;
  return canvas.ready && token?.visible && !token.destroyed ? token : undefined;
}

/** A fight on another scene is heard only by those who have a fighter in it. */
function isHeard(combat: Combat, { by, target }: Shown): boolean {
  return [by, target].some((id) => {
    const { token, isOwner } = combat.combatants.get(id) ?? {};
    return !token || !canvas.ready || token.parent === canvas.scene || isOwner;
  });
}

async function performBeat(combat: Combat, { sound, fells, drawn, damage }: Beat): Promise<void> {
  const draw = (what: string, ids: string[], effect: (...tokens: Token[]) => unknown): void =>
    void failSoft(what, () => {
      const tokens = ids.flatMap((id) => tokenInView(combat, id) ?? []);
      return tokens.length === ids.length && mayMove() && effect(...tokens);
    });
  for (const { by, target } of drawn) draw("A lunge", [by, target], lunge);
  await pause(LUNGE / 3);
  play(sound);
  for (const attack of drawn) if (attack.sound === "steel") draw("A spark", [attack.by, attack.target], spark);
  for (const [target, amount] of damage)
    draw("Floating damage", [target], (token) => token.document.isSecret || floatDamage(token, amount));
  await pause(BEAT - LUNGE / 3);
  if (fells) play("fall");
}

export async function perform(combat: Combat, attacks: readonly Shown[], isWanted: () => boolean): Promise<void> {
  const heard = attacks.filter((attack) => isHeard(combat, attack));
  for (const beat of beatsOf(heard, (id) => tokenInView(combat, id) !== undefined))
    if (isWanted()) await performBeat(combat, beat);
}
