import { copyBout, type Fighter } from "../core/bout.ts";
import { outcome } from "../core/events.ts";
import { nameOf, Refusal, say } from "../core/text.ts";
import { type Fight, readFight, fighterOf } from "./fight.ts";
import { cardId } from "./hash.ts";
import { isKnown, markedAs, withKnownNames } from "./leaving.ts";
import { hasRolled, type Ledger, type StoredFighter } from "./ledger.ts";
import type { RequestOf } from "./requests.ts";
import { saveBout } from "./save-bout.ts";
import type { Sender } from "./store.ts";
import { tell } from "./tell.ts";

/** Fighters flee, yield or are taken. With a null `how`, they come back into the fight. */
export function leave(fight: Fight, given: Ledger, sender: Sender, { fighters, how }: RequestOf<"leave">): Ledger {
  if (!sender.isGM && (how === "taken" || fighters.some((id) => markedAs(fight, id) === "taken")))
    throw new Refusal(say("leaving.refusal.taken"));
  const bout = copyBout(fight.start);
  const asked = [...new Set(fighters)].map((id) => fighterOf(bout, id));
  const isDown = (fighter: Fighter): boolean =>
    fight.loadedRuleset.rules.isDown(fighter) || fight.snapshots.get(fighter.id)!.defeated;
  const differing = asked.filter(({ id }) => (markedAs(fight, id) ?? null) !== how);
  // The fallen can be taken, and let go again.
  const movers = differing.filter((fighter) => how === "taken" || how === null || !isDown(fighter));
  if (movers.length === 0) throw new Refusal(say(differing[0] ? "leaving.refusal.down" : "leaving.refusal.already"));
  const boardFields: Record<string, Partial<StoredFighter>> = {};
  for (const fighter of movers) {
    const seen = isKnown(fight, fighter.id) || undefined;
    const left = how ? { how, name: fight.snapshots.get(fighter.id)!.name } : undefined;
    fighter.withdrawn = how !== null;
    boardFields[fighter.id] = { surrendered: fighter.withdrawn || undefined, left, seen };
  }
  const begun = given.stage === "fight";
  if (begun) fight.loadedRuleset.rules.settle(bout);
  const card = begun ? { id: cardId(fight.id, `leave ${given.revision}`), serial: given.step.serial } : undefined;
  const lines = movers.map((fighter) => outcome(say(`leaving.told.${how ?? "back"}`, { name: nameOf(fighter) })));
  const announced = card ? withKnownNames(fight, tell(fight, given, card.id, "done", lines)) : given;
  const label = say(`leaving.undo.${how ?? "back"}`);
  const ledger = saveBout(fight, announced, bout, { undoPoint: true, label, card, boardFields });
  if (sender.isGM || !hasRolled(ledger)) return ledger;
  // A player could otherwise leave to cancel a hit, and then fight on.
  if (readFight(fight.id, fight.loadedRuleset, ledger, [...fight.snapshots.values()], fight.feature).progress)
    return ledger;
  throw new Refusal(say("undo.diceRolled"));
}
