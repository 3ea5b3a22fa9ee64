import { followRulesets } from "../documents/token.ts";
import { forgetMaps } from "../map/scene-map.ts";
import { dragOf, type Movement } from "../map/token-moves.ts";
import { saveRevealedSubOptions } from "../play/sub-options.ts";
import { SYSTEM } from "../system.ts";
import { redrawLive } from "../ui/live.ts";
import { election, systemSocket } from "./connection.ts";
import { forgetFights } from "./fights.ts";
import { isOverwritten, ledgerOf } from "./ledger-flag.ts";
import { publishRollPreferences, senderOf } from "./users.ts";
import { revealSealedAnswers } from "./sealed-answers.ts";
import { clearStaleStatuses } from "./show-statuses.ts";
import { onHook } from "../hooks.ts";

const READ_FROM = [
  "Combat",
  "Combatant",
  "Actor",
  "ActorDelta",
  "Item",
  "ActiveEffect",
  "Token",
  "Scene",
  "Wall",
  "User",
];

/** A crowd's round ends in hundreds of writes. When more than this many come, the redraw waits for a pause. */
const QUICK_REDRAWS = 12;
const PAUSE = 100;
/** In a burst that does not pause, one change in this many is still drawn. */
const DRAWN_IN_BURST = 100;

let scheduled = false;
let burst = 0;
/** The actors' writes that follow the last commit. An exchange is drawn once, with the last of them. */
let writesDue = 0;
let burstEnd: ReturnType<typeof setTimeout> | undefined;

function redraw(): void {
  redrawLive();
  followRulesets();
}

function redrawSoon(): void {
  burst += 1;
  const now = (writesDue-- <= 0 && burst <= QUICK_REDRAWS) || burst % DRAWN_IN_BURST === 0;
  if (now) redraw();
  clearTimeout(burstEnd);
  burstEnd = setTimeout(() => {
    burst = writesDue = 0;
    if (!now) redraw();
  }, PAUSE);
}

function combatUpdated(combat: Combat, changed: Combat.UpdateData): void {
  if (changed.flags?.[SYSTEM]?.ledger) writesDue = Object.keys(ledgerOf(combat).outbox.pools).length;
}

/** Many documents may change in one go; the fights are read again once, straight afterwards. */
export function fightsChanged(): void {
  forgetFights();
  if (scheduled || !game.ready) return;
  scheduled = true;
  queueMicrotask(() => {
    scheduled = false;
    for (const combat of game.combats.filter(isOverwritten))
      election.refereeFor(combat.id!)?.commitIf(() => isOverwritten(combat));
    election.wakeAll();
    redrawSoon();
    saveRevealedSubOptions();
    void revealSealedAnswers();
  });
}

/** A setting can change what actors derive, such as a pool's size. */
export function settingsChanged(): void {
  const unlinked = game.scenes.contents.flatMap((scene) => scene.tokens.filter((token) => !token.actorLink));
  for (const actor of [...game.actors, ...unlinked.map((token) => token.actor)]) actor?.reset();
  fightsChanged();
}

function tokenMoved(token: TokenDocument, movement: Movement, _operation: unknown, user: User): void {
  const drag = dragOf(token, movement);
  for (const combat of game.combats) {
    const mover = combat.combatants.find((combatant) => combatant.token === token);
    if (mover && drag) election.refereeFor(combat.id!)?.moved(mover.id!, drag, senderOf(user));
  }
}

function clearStale(holders: readonly { readonly actor: Actor | null }[]): void {
  if (election.isHeld) void clearStaleStatuses(holders.flatMap(({ actor }) => actor ?? []));
}

export function watchFights(): void {
  for (const verb of ["create", "update", "delete"])
    for (const name of ["Scene", "Wall"]) onHook(verb + name, forgetMaps);
  onHook("updateCombat", combatUpdated);
  for (const name of READ_FROM) {
    for (const verb of ["create", "update", "delete"]) onHook(verb + name, fightsChanged);
  }
  // Among the settings is who may type their dice.
  for (const verb of ["create", "update"]) onHook(`${verb}Setting`, fightsChanged);
  onHook("canvasReady", followRulesets);
  onHook("pauseGame", fightsChanged);
  onHook("targetToken", redrawLive);
  onHook("moveToken", tokenMoved);
  onHook("clientSettingChanged", () => void publishRollPreferences());
  onHook("userConnected", () => {
    election.review();
    fightsChanged();
  });
  Hooks.on("deleteCombat", (combat) => clearStale(combat.combatants.contents));
  Hooks.on("deleteCombatant", (combatant) => clearStale([combatant]));
  // A copy brings the original's statuses, and is in no fight that would lift them.
  Hooks.on("createToken", (token) => clearStale([token]));
  Hooks.on("createScene", (scene) => clearStale(scene.tokens.contents));
  Hooks.on("createActor", (actor) => clearStale(actor.pack ? [] : [{ actor }]));
  Hooks.on("deleteChatMessage", (message) => {
    for (const { id } of game.combats) election.refereeFor(id!)?.cardDeleted(message.id!);
  });
  systemSocket.listen(({ type }) => {
    if (type === "claim") void revealSealedAnswers(true);
  });
}
