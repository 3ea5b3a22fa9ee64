import { MapRules } from "../../core/map/map-rules.ts";
import { BESIDE } from "../../core/map/reach.ts";
import { isUp } from "./board.ts";
import { strikeFree } from "./free-attack.ts";
import { separate } from "./holds.ts";
import { menuOf } from "./menu.ts";
import { reachOfShot } from "./missiles.ts";
import { mayStrikeFree, SCATTER_REACH } from "./reach.ts";
import type { Action, Tempo } from "./types.ts";

export const MAP = new MapRules<Tempo>({
  isUp,
  moveOf: ({ profile }) => profile.statistics.move,
  isHeld: ({ state }) => state.grappledBy !== null,
  reachOf(fighter, choice) {
    const action = choice?.option as Action | undefined;
    if (action?.type === "stunt") return action.aim === "scatter" ? SCATTER_REACH : BESIDE;
    if (action?.type === "attack") return action.missile ? reachOfShot(action.missile) : BESIDE;
    const { kind, weapon } = menuOf(fighter).hands.main;
    return kind === "missile" ? reachOfShot(weapon!) : BESIDE;
  },
  freeAttacks: {
    reach: BESIDE,
    mayStrike: (bout, foe, mover) => bout.scene.freeAttacks && mayStrikeFree(foe, mover),
    strike(bout, table, mover, foe) {
      separate(mover, foe);
      strikeFree(bout, table, mover, foe);
    },
  },
});
