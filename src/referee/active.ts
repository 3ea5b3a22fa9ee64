import { resume } from "../core/resume.ts";
import { isStanding } from "../core/ruleset.ts";
import { type Fight, stepFor } from "./fight.ts";
import type { Sender } from "./store.ts";
import { knowsOf, ONLOOKER } from "./visibility.ts";

/** The id of the fighter whose phase it is. Where a step opens by rolling initiative, only the step itself knows. */
export function activeIn({ loadedRuleset, ledger, start, progress }: Fight): string | undefined {
  if (!progress) return undefined;
  const next = loadedRuleset.rules.next(start);
  if (next) return next.id;
  const { replies } = ledger.step;
  const answered = replies.findIndex((reply) => "answer" in reply);
  const { needed } =
    answered < 0 ? progress : resume(stepFor(loadedRuleset, ledger.step), start, replies.slice(0, answered));
  return needed?.type === "choice" ? needed.questions.find(({ role }) => role === "action")?.fighter.id : undefined;
}

/**
 * Whose phase it seems to be to a viewer. A hidden fighter's looks like that of a visible neighbour in the order: an
 * NPC if either is one, since a player would know that they are not being asked.
 */
export function activeSeen(viewer: Sender, fight: Fight): string | undefined {
  const { snapshots, loadedRuleset, progress } = fight;
  const { rules } = loadedRuleset;
  const isKnown = (id: string): boolean => knowsOf(viewer, snapshots.get(id)!);
  const active = activeIn(fight);
  if (!active || isKnown(active)) return active;
  const { bout } = progress!;
  const fighters = bout.fighters.filter(({ id }) => isKnown(id));
  const standing = fighters.filter((fighter) => isStanding(rules, fighter));
  const next = rules.next({ ...bout, fighters }) ?? standing[0];
  const earlier = bout.fighters.slice(
    0,
    bout.fighters.findIndex(({ id }) => id === active),
  );
  const previous = standing.findLast((fighter) => earlier.includes(fighter)) ?? standing.at(-1);
  return ([next, previous].find((one) => one && snapshots.get(one.id)!.owners.length === 0) ?? next)?.id;
}

/** Whose turn Foundry is told that it is. All see its marker, so a visible NPC stands in for a hidden fighter. */
export function markedIn(fight: Fight): string | undefined {
  const seen = activeSeen(ONLOOKER, fight);
  return fight.snapshots.get(seen ?? "")?.owners.length === 0 ? seen : activeIn(fight);
}
