import { mapUnder } from "../../../core/map/on-map.ts";
import { isSameFloor } from "../../../core/map/place.ts";
import { BESIDE } from "../../../core/map/reach.ts";
import { actionsToLoad } from "../../../core/reloading.ts";
import { isFoe } from "../board.ts";
import type { Weapon } from "../fields.ts";
import { MAP } from "../map.ts";
import { isEmpty, shootingHand } from "../missiles.ts";
import type { Action, AskAction, TempoBout, TempoFighter } from "../types.ts";

/** The action that puts the first such spare weapon in the main hand. */
function drawing({ fighter, options }: AskAction, isWanted: (weapon: Weapon) => boolean): Action | undefined {
  return options.find((action) => {
    if (action.type !== "grip" || action.hand !== "main") return false;
    const weapon = fighter.profile.fencer.weapon.find(({ id }) => id === action.weapon);
    return weapon && weapon.values.kind !== "cloak" && weapon.values.kind !== "buckler" && isWanted(weapon);
  });
}

/** No foe can walk up in this many rounds. Off the map, any of them can. */
function hasTime(bout: TempoBout, fighter: TempoFighter, rounds: number): boolean {
  const map = mapUnder(bout);
  const { place } = fighter;
  if (!map || !place) return false;
  const isFar = (foe: TempoFighter): boolean =>
    foe.place !== null &&
    (!isSameFloor(place, foe.place) ||
      map.apart(place, foe.place) > rounds * MAP.settings.moveOf(foe) + BESIDE.squares);
  return bout.fighters.every((other) => !isFoe(fighter, other) || isFar(other));
}

/** For an empty main hand: any weapon, but one that is not loaded last of all. */
export function takeUpWeapon(question: AskAction): Action | undefined {
  return drawing(question, (weapon) => !isEmpty(question.fighter, { weapon })) ?? drawing(question, () => true);
}

/** For someone who holds nothing but spent missile weapons: another loaded one, or steel, unless there is time to reload. */
export function afterLastShot(question: AskAction, bout: TempoBout): Action | undefined {
  const { fighter, menu, options } = question;
  const { main } = menu.hands;
  if (!isEmpty(fighter, main) || !isEmpty(fighter, shootingHand(fighter, menu.hands)!)) return undefined;
  const reload = options.find(({ type }) => type === "reload");
  const isLoaded = (weapon: Weapon): boolean => weapon.values.kind === "missile" && !isEmpty(fighter, { weapon });
  const loaded = fighter.state.close.length === 0 ? drawing(question, isLoaded) : undefined;
  if (loaded) return loaded;
  if (hasTime(bout, fighter, actionsToLoad(fighter.state.unloaded, main.weapon))) return reload;
  return drawing(question, ({ values }) => values.kind !== "missile") ?? reload;
}
