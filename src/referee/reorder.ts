import type { Bout, Fighter } from "../core/bout.ts";
import { Refusal, say } from "../core/text.ts";
import { type Fight, fighterOf } from "./fight.ts";
import type { RequestOf } from "./requests.ts";
import type { Sender } from "./store.ts";

export function areTied(a: Fighter, b: Fighter): boolean {
  return a.team === b.team && a.score === b.score;
}

/** The GM may put anyone anywhere. A player may only settle a tie within their team, before the first action. */
export function reorder(fight: Fight, sender: Sender, { fighters }: Bout, request: RequestOf<"reorder">): void {
  const original = [...fighters];
  const named = (id: string): Fighter => fighters.find((fighter) => fighter.id === id) ?? fighterOf(fight.start, id);
  const movers = [...new Set(request.fighters)].map(named);
  const rest = fighters.filter((fighter) => !movers.includes(fighter));
  const place = request.before === null ? rest.length : rest.indexOf(named(request.before));
  if (place < 0) return;
  fighters.splice(0, fighters.length, ...rest.slice(0, place), ...movers, ...rest.slice(place));
  if (
    !sender.isGM &&
    (fight.ledger.engaged || fighters.some((fighter, index) => !areTied(fighter, original[index]!)))
  ) {
    throw new Refusal(say("refusal.onlyTies"));
  }
  // Scores keep falling down the board, so that a latecomer still finds the right place.
  const [highest, lowest] = [rest[place - 1]?.score ?? Infinity, rest[place]?.score ?? -Infinity];
  for (const mover of movers) if (mover.score !== null) mover.score = Math.max(lowest, Math.min(highest, mover.score));
}
