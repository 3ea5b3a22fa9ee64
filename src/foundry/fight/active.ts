import { resume } from "../../core/resume.ts";
import { isStanding } from "../../core/ruleset.ts";
import { type Fight, stepFor } from "../../referee/fight.ts";
import { knowsOf } from "../../referee/visibility.ts";
import { viewer } from "./users.ts";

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
 * Whose phase it seems to be at this client. A hidden fighter's looks like that of a visible neighbour in the order: an
 * NPC if either is one, since a player would know that they are not being asked.
 */
export function activeSeen(fight: Fight): string | undefined {
  const {
    start,
    snapshots,
    loadedRuleset: { rules },
  } = fight;
  const isKnown = (id: string): boolean => knowsOf(viewer(), snapshots.get(id)!);
  const active = activeIn(fight);
  if (!active || isKnown(active)) return active;
  const fighters = start.fighters.filter(({ id }) => isKnown(id));
  const standing = fighters.filter((fighter) => isStanding(rules, fighter));
  const next = rules.next({ ...start, fighters }) ?? standing[0];
  const earlier = start.fighters.slice(
    0,
    start.fighters.findIndex(({ id }) => id === active),
  );
  const previous = standing.findLast((fighter) => earlier.includes(fighter)) ?? standing.at(-1);
  return ([next, previous].find((one) => one && snapshots.get(one.id)!.owners.length === 0) ?? next)?.id;
}
