import { awaited, isRolledByHand } from "../../../referee/awaited.ts";
import type { Fight } from "../../../referee/fight.ts";
import { type Ledger, momentOf } from "../../../referee/ledger.ts";
import { fightById } from "../../fight/fights.ts";
import { isPromptedHere } from "../../fight/users.ts";
import { coreSetting } from "../../version.ts";
import { play } from "./audio.ts";

/** By combat, the moment last cued. */
const cued = new WeakMap<Combat, string>();

/** Core's combat theme has a sound of its own for the start of a player's turn. */
function isTurnAnnounced(combat: Combat): boolean {
  const theme = game.settings.settings.has("core.combatTheme" as never) ? coreSetting("combatTheme") : "none";
  return theme !== "none" && combat.combatant?.isOwner === true;
}

function isAskedHere(combat: Combat, fight: Fight): boolean {
  const isOurs = ({ id }: { readonly id: string }): boolean => isPromptedHere(fight.snapshots.get(id)!.owners);
  const roles = awaited(fight).flatMap(({ fighter, role }) => (isOurs(fighter) ? role : []));
  // The GM has most of the turns, and so is called only to answer somebody else.
  if (game.user.isGM)
    return roles.some((role) => role !== "action") && game.users.some(({ active, isGM }) => active && !isGM);
  const needed = fight.progress?.needed;
  if (needed?.type === "roll") return isRolledByHand(fight, needed) && isOurs(needed.fighter);
  return roles.some((role) => role !== "action" || !isTurnAnnounced(combat));
}

/** Chimes if the question that `ledger` opened is still open, and is this client's. */
export async function cue(combat: Combat, ledger: Ledger): Promise<void> {
  const [fight, moment] = [await fightById(combat.id), momentOf(ledger)];
  if (!fight || momentOf(fight.ledger) !== moment || cued.get(combat) === moment || !isAskedHere(combat, fight)) return;
  cued.set(combat, moment);
  play("cue");
}
