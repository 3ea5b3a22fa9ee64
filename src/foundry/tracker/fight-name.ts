import { t } from "../words.ts";

const MOST_NAMED = 2;

/** Tells a combat from the others by its first fighters, of those whom this user may know of. */
export function fightName({ combatants }: Combat, number: number): string {
  const known = combatants.filter(({ hidden, token, isOwner }) => isOwner || !(hidden || token?.hidden));
  const names = known.slice(0, MOST_NAMED).map(({ name }) => name);
  const more = known.length - names.length;
  if (names.length === 0) return t("tracker.fight", { number });
  return t(more > 0 ? "tracker.fightOfMany" : "tracker.fightOf", { number, names: names.join(", "), more });
}
