import type { AttackMade } from "../../core/events.ts";
import type { Entry } from "../../referee/card.ts";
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

/** It tells nothing that the viewer's card does not. Poison is no attack, so it never shows. */
export function attacksShown(viewer: Sender, entry: Entry, isDown: (fighter: string) => boolean): Shown[] {
  const { participants, log } = entry;
  const seen = eventsSeen(viewer, entry);
  const isKnown = (id: string): boolean => participants[id] !== undefined && knowsOf(viewer, participants[id]);
  const attacks = seen.flatMap(({ attack }) => (attack && isKnown(attack.by) && isKnown(attack.target) ? attack : []));
  const hits = attacks.filter(({ outcome }) => outcome === "hit");
  const blows = new Set(log?.blows);
  const damageOf = (hit: AttackMade): number => {
    const isAlike = ({ by, target }: Pick<AttackMade, "by" | "target">): boolean =>
      by === hit.by && target === hit.target;
    if (!seesRoll(viewer, participants[hit.by]!, undefined) && !controls(viewer, participants[hit.target])) return 0;
    // One attack may land two blows, so the last hit takes all that are left.
    const own = [...blows].filter(isAlike).slice(0, hits.findLast(isAlike) === hit ? undefined : 1);
    for (const blow of own) blows.delete(blow);
    return hit.blunted ? 0 : own.reduce((sum, { amount }) => sum + amount, 0);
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
