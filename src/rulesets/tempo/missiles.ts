/** Our house rule: range and reloading. */
import { outcome } from "../../core/events.ts";
import { factOf } from "../../core/map/facts.ts";
import { mapUnder } from "../../core/map/on-map.ts";
import { type Reach, shot } from "../../core/map/reach.ts";
import { inSituation, plus, type Rating } from "../../core/rating.ts";
import { actionsToLoad, needing } from "../../core/reloading.ts";
import type { Choice, Preview, Table } from "../../core/table.ts";
import { labelFor, nameOf, say } from "../../core/text.ts";
import type { Weapon } from "./fields.ts";
import type { Action, Attack, Hands, MenuSubject, TempoBout, TempoFighter, Wielded } from "./types.ts";

const LONG_RANGE = -4;

export function isEmpty({ state }: MenuSubject, { weapon }: Pick<Wielded, "weapon">): boolean {
  return state.unloaded.length > 0 && actionsToLoad(state.unloaded, weapon) > 0;
}

/** The hand that shoots: one with a loaded weapon if there is any, and the main hand before the other. */
export function shootingHand(fighter: MenuSubject, { main, off }: Hands): Wielded | undefined {
  const armed = [main, off].filter(({ kind }) => kind === "missile");
  return armed.find((hand) => !isEmpty(fighter, hand)) ?? armed[0];
}

export function reachOfShot({ values }: Weapon): Reach {
  return shot(2 * values.range);
}

/** Off the map, everyone is in range. */
function isFar(bout: TempoBout, { place: from }: TempoFighter, { place: to }: TempoFighter, attack: Attack): boolean {
  return ((from && to && mapUnder(bout)?.apart(from, to)) ?? 0) > attack.missile!.values.range;
}

function atLongRange({ rating }: Attack): Rating {
  return plus(rating, say("tempo.term.longRange"), LONG_RANGE);
}

/** The shot as it is rated against this target. */
export function atRange(bout: TempoBout, by: TempoFighter, target: TempoFighter, attack: Attack): Attack {
  const far = factOf(bout, "far", by, () => isFar(bout, by, target, attack));
  return far ? { ...attack, rating: atLongRange(attack) } : attack;
}

export function previewShot(bout: TempoBout, by: TempoFighter, { option, target, modifier }: Choice<Attack>): Preview {
  if (!target || !isFar(bout, by, target as TempoFighter, option)) return {};
  return { rating: inSituation(atLongRange(option), modifier), cost: say("tempo.cost.longRange") };
}

export function fire({ state }: TempoFighter, weapon: Weapon): void {
  state.unloaded = needing(state.unloaded, weapon, weapon.values.reload);
}

export function reloads(fighter: MenuSubject, hands: Hands): Action[] {
  const empty = (["main", "off"] as const).filter((hand) => isEmpty(fighter, hands[hand]));
  return empty.map((hand) => ({
    type: "reload",
    id: `reload-${hand}`,
    weapon: hands[hand].weapon!,
    label: say("tempo.reload", { weapon: hands[hand].label }),
    hint: say("tempo.hint.reload", { actions: actionsToLoad(fighter.state.unloaded, hands[hand].weapon) }),
    // With a blade in the main hand there are better things to do.
    minor: hands.main.kind !== "missile",
  }));
}

export function reload(table: Table, fighter: TempoFighter, weapon: Weapon): void {
  const { state } = fighter;
  const actions = actionsToLoad(state.unloaded, weapon) - 1;
  state.unloaded = needing(state.unloaded, weapon, actions);
  const args = { name: nameOf(fighter), weapon: labelFor(weapon), actions };
  table.tell?.(outcome(say(actions > 0 ? "tempo.told.reloading" : "tempo.told.loaded", args)));
}
