import type { Fighter } from "../core/bout.ts";
import { resume } from "../core/resume.ts";
import { isStanding } from "../core/ruleset.ts";
import { awaited, isRolledByHand } from "./awaited.ts";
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

function isNpc({ snapshots }: Fight, id: string): boolean {
  return snapshots.get(id)!.owners.length === 0;
}

/**
 * Who takes a hidden fighter's place on a viewer's screen. It is a standing NPC if there is one, since a player would
 * know that they are not being asked: the next in the order, the last, or else any. With none, it is whoever is next.
 */
function standInFor(viewer: Sender, fight: Fight, hidden: string): string | undefined {
  const { rules } = fight.loadedRuleset;
  const { bout } = fight.progress!;
  const known = bout.fighters.filter(({ id }) => knowsOf(viewer, fight.snapshots.get(id)!));
  const standing = known.filter((fighter) => isStanding(rules, fighter));
  const npcs = standing.filter(({ id }) => isNpc(fight, id));
  const nextOf = (fighters: Fighter[]): Fighter | undefined => rules.next({ ...bout, fighters }) ?? fighters[0];
  const place = bout.fighters.findIndex(({ id }) => id === hidden);
  const earlier = new Set(bout.fighters.slice(0, place));
  const next = rules.next({ ...bout, fighters: known }) ?? standing[0];
  const previous = standing.findLast((fighter) => earlier.has(fighter)) ?? standing.at(-1);
  return ([next, previous].find((one) => one && npcs.includes(one)) ?? nextOf(npcs) ?? next)?.id;
}

/** Whose phase it seems to be to a viewer. */
export function activeSeen(viewer: Sender, fight: Fight): string | undefined {
  const active = activeIn(fight);
  return !active || knowsOf(viewer, fight.snapshots.get(active)!) ? active : standInFor(viewer, fight, active);
}

/** Whose turn Foundry is told that it is. All see its marker, so it rests on someone whom all can see. */
export function markedIn(fight: Fight): string | undefined {
  return activeSeen(ONLOOKER, fight) ?? activeIn(fight);
}

/** For whom the fight seems to a viewer to be waiting. A hidden fighter is listed only if no NPC can stand in. */
export function awaitedSeen(viewer: Sender, fight: Fight): string[] {
  const needed = fight.progress?.needed;
  const rolling = needed?.type === "roll" && isRolledByHand(fight, needed);
  const ids = rolling ? [needed.fighter.id] : awaited(fight).map(({ fighter }) => fighter.id);
  const known = ids.filter((id) => knowsOf(viewer, fight.snapshots.get(id)!));
  if (known.length > 0 || ids.length === 0) return known;
  const standIn = standInFor(viewer, fight, ids[0]!);
  return standIn && isNpc(fight, standIn) ? [standIn] : ids;
}
