/** Our house rule: range and reloading. */
import { outcome } from "../../core/events.ts";
import { factOf } from "../../core/map/facts.ts";
import { mapUnder } from "../../core/map/map-rules.ts";
import { type Reach, shot } from "../../core/map/reach.ts";
import { plus } from "../../core/rating.ts";
import { actionsToLoad, needing } from "../../core/reloading.ts";
import type { Table } from "../../core/table.ts";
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

/** The shot as it is rated against this target. Off the map, everyone is in range. */
export function atRange(bout: TempoBout, by: TempoFighter, target: TempoFighter, attack: Attack): Attack {
  const isFar = factOf(bout, "far", by, () => {
    const apart = by.place && target.place && mapUnder(bout)?.apart(by.place, target.place);
    return (apart ?? 0) > attack.missile!.values.range;
  });
  return isFar ? { ...attack, rating: plus(attack.rating, say("tempo.term.longRange"), LONG_RANGE) } : attack;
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
