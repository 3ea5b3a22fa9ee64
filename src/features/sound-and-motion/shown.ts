import type { AttackMade, Blow } from "../../core/events.ts";
import type { Entry } from "../../referee/card.ts";
import type { Ledger } from "../../referee/ledger.ts";
import { controls, type Sender } from "../../referee/store.ts";
import { eventsSeen, knowsOf, seesRoll } from "../../referee/visibility.ts";
import type { Sound } from "./sounds.ts";

/** An attack, as far as one viewer may see and hear it. */
export interface Shown extends AttackMade {
  readonly sound: Extract<Sound, "steel" | "miss" | "hit">;
  /** 0 where there is none, or it is private. */
  readonly damage: number;
  readonly fells: boolean;
}

function soundOf({ outcome, guard }: AttackMade): Shown["sound"] {
  if (outcome === "hit") return "hit";
  return outcome === "stopped" && guard !== "dodge" ? "steel" : "miss";
}

type IsDown = (fighter: string) => boolean;

function shownOf(viewer: Sender, entry: Entry, landed: readonly Blow[], isDown: IsDown): Shown[] {
  const { participants } = entry;
  const seen = eventsSeen(viewer, entry);
  const isKnown = (id: string): boolean => participants[id] !== undefined && knowsOf(viewer, participants[id]);
  const attacks = seen.flatMap(({ attack }) => (attack && isKnown(attack.by) && isKnown(attack.target) ? attack : []));
  const hits = attacks.filter(({ outcome }) => outcome === "hit");
  const blows = new Set(landed);
  const damageOf = (hit: AttackMade): number => {
    const isAlike = ({ by, target }: Pick<AttackMade, "by" | "target">): boolean =>
      by === hit.by && target === hit.target;
    if (!seesRoll(viewer, participants[hit.by]!, undefined) && !controls(viewer, participants[hit.target])) return 0;
    // One attack may land two blows, so the last hit takes all that are left.
    const own = [...blows].filter(isAlike).slice(0, hits.findLast(isAlike) === hit ? undefined : 1);
    for (const blow of own) blows.delete(blow);
    return hit.blunted ? 0 : own.reduce((sum, { damage, amount }) => sum + (damage || amount), 0);
  };
  // A duel's final blow may be only a touch.
  const felling = seen.flatMap((event) =>
    event.type === "line" && (event.moment === "fall" || event.moment === "finalBlow") ? event.attack : [],
  );
  return attacks.map((attack) => ({
    ...attack,
    sound: soundOf(attack),
    damage: attack.outcome === "hit" ? damageOf(attack) : 0,
    fells: felling.includes(attack) && isDown(attack.target),
  }));
}

/** The attacks of a commit. It tells nothing that the viewer's cards do not. Poison is no attack, so it never shows. */
export function attacksShown(viewer: Sender, { outbox, resolved = [] }: Ledger, isDown: IsDown): Shown[] {
  // A card's log has the same blows in the same order, but not the cost of those that do no damage.
  const blows = resolved.flatMap((step) => step.blows);
  return outbox.cards.flatMap(({ entry }) =>
    "events" in entry && entry.state === "done"
      ? shownOf(viewer, entry, blows.splice(0, entry.log?.blows?.length ?? 0), isDown)
      : [],
  );
}
