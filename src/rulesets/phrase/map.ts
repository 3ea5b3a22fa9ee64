import { moveWith } from "../../core/effects.ts";
import { MapRules } from "../../core/map/map-rules.ts";
import { blade, type Reach, TOUCHING } from "../../core/map/reach.ts";
import { chosenSetting } from "../../core/table.ts";
import { movesetOf } from "./moveset.ts";
import { isProne, isUp, moveOf } from "./status.ts";
import type { Action, Phrase, Stroke } from "./types.ts";

/** Close combat is fought from the next square. */
export function reachOf({ reach, stretch }: Stroke): Reach {
  return blade(Math.max(1, reach) + stretch);
}

export const MAP = new MapRules<Phrase>({
  isUp,
  moveOf: (fighter) => (isProne(fighter) ? 1 : moveWith(fighter, moveOf(fighter))),
  reachOf(fighter, choice) {
    const action = choice?.option as Action | undefined;
    const stroke = action?.type === "offence" ? chosenSetting(choice!, action.strokes) : movesetOf(fighter).plain[0];
    return stroke ? reachOf(stroke) : TOUCHING;
  },
});
