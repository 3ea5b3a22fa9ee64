import { fighterIn } from "../../../core/bout.ts";
import { newQueue } from "../../../core/queue.ts";
import { attacksShown } from "../../../features/sound-and-motion/shown.ts";
import type { Fight } from "../../../referee/fight.ts";
import type { Ledger } from "../../../referee/ledger.ts";
import { ONLOOKER } from "../../../referee/visibility.ts";
import { cardOn } from "../../card/card-flag.ts";
import { diceSettled } from "../../fight/dice-3d.ts";
import { fightById } from "../../fight/fights.ts";
import { viewer } from "../../fight/users.ts";
import { pause } from "../../pause.ts";
import { animateForAll, hasAutomatedAnimations } from "./automated-animations.ts";
import { cue } from "./cue.ts";
import { failSoft } from "./fail-soft.ts";
import { BEAT, perform } from "./perform.ts";

/** In milliseconds. */
const LONGEST_WALK = 8000;
/** Commits that may wait their turn. Older ones give way, so that the map never lags far behind the fight. */
const MOST_WAITING = 1;

const inTurn = newQueue();
let latest = 0;
/** By combat, the revision of its last undo. */
const undone = new WeakMap<Combat, number>();

function isDownIn(fight: Fight | undefined, id: string): boolean {
  const fighter = fight && fighterIn(fight.start, id);
  return fighter !== undefined && fight!.loadedRuleset.rules.isDown(fighter);
}

/** The card comes once the tokens have walked and hidden attackers have been shown, and no animation should slow it. */
async function cardPosted({ outbox, revision }: Ledger): Promise<void> {
  const isPosted = ({ id }: { readonly id: string }): boolean =>
    (cardOn(game.messages.get(id))?.revision ?? 0) >= revision;
  const deadline = Date.now() + LONGEST_WALK;
  while (!outbox.cards.some(isPosted) && Date.now() < deadline) await pause(50);
}

/** Plays out what one commit has brought about. Nothing waits for it. */
export async function showCommit(combat: Combat, ledger: Ledger, isNewRound: boolean): Promise<void> {
  const { outbox, thrown, resolved, revision } = ledger;
  if (outbox.cards.some(({ entry }) => entry.state === "undone")) return void undone.set(combat, revision);
  if (!resolved && !isNewRound && thrown.length + outbox.cards.length === 0) return;
  const fight = await fightById(combat.id);
  const isDown = (id: string): boolean => isDownIn(fight, id);
  const own = attacksShown(viewer(), ledger, isDown);
  const anyones = hasAutomatedAnimations() ? attacksShown(ONLOOKER, ledger, isDown) : [];
  if (own.length > 0) await cardPosted(ledger);
  await diceSettled();
  if (own.length > 0) {
    const place = ++latest;
    const isWanted = (): boolean => latest - place <= MOST_WAITING && (undone.get(combat) ?? 0) < revision;
    void failSoft("An exchange", () =>
      inTurn(() =>
        Promise.all([perform(combat, own, isWanted), anyones.length > 0 && animateForAll(combat, anyones, isWanted)]),
      ),
    );
    // The chime would be lost in the blow.
    await pause(BEAT);
  }
  await cue(combat, ledger);
}
