import { LONGEST_SIDE } from "../../core/map/plan.ts";
import type { Fight } from "../../referee/fight.ts";
import { isStalled } from "../../referee/moves.ts";
import { isTooLarge, sceneOfFight } from "../map/scene-map.ts";
import { t } from "../words.ts";
import { endFight } from "./end-fight.ts";
import { addFighters, newCombat } from "./add-fighters.ts";

/** An entry of the tracker's toolbar. */
export interface Tool {
  readonly id: string;
  /** A Font Awesome name, such as `fa-gear`. */
  readonly icon: string;
  /** A language key, without the system's prefix. */
  readonly label: string;
  shown(fight: Fight | undefined): boolean;
  /** Whether it has a button of its own now. The rest are in the menu. */
  prominent?(fight: Fight | undefined): boolean;
  /** With this, it is a sentence and a labelled button under the rows, for what the GM must not miss. */
  notice?(fight: Fight | undefined): string;
  use(fight: Fight | undefined): unknown;
}

function isGMInFight(fight: Fight | undefined): boolean {
  return game.user.isGM && fight !== undefined;
}

function lacksItsMap({ id, start }: Fight): boolean {
  // The combat may have been deleted while its fight was being read.
  const combat = game.combats.get(id);
  const scene = combat && start.scene.reach === true && !start.map && sceneOfFight(combat);
  return scene ? isTooLarge(scene) : false;
}

async function openOptions(fight: Fight | undefined): Promise<unknown> {
  return new (await import("./scene-window.ts")).SceneWindow(fight!.id).open();
}

/** Features add their own. */
export const TOOLS: Tool[] = [
  {
    id: "add",
    icon: "fa-user-plus",
    label: "tracker.add",
    prominent: (fight) => fight!.ledger.agreement === undefined,
    shown: isGMInFight,
    use: (fight) => addFighters(game.combats.get(fight!.id)),
  },
  {
    id: "scene",
    icon: "fa-sliders",
    label: "tracker.scene",
    shown: (fight) => isGMInFight(fight) && Object.keys(fight!.start.scene).length > 0,
    use: openOptions,
  },
  {
    id: "stalled",
    icon: "fa-sliders",
    label: "tracker.scene",
    shown: (fight) => isGMInFight(fight) && fight!.progress !== undefined && isStalled(fight!),
    notice: () => t("map.stalled"),
    use: openOptions,
  },
  {
    id: "tooLarge",
    icon: "fa-sliders",
    label: "tracker.scene",
    shown: (fight) => isGMInFight(fight) && lacksItsMap(fight!),
    notice: () => t("map.tooLarge", { most: LONGEST_SIDE }),
    use: openOptions,
  },
  { id: "another", icon: "fa-plus", label: "tracker.another", shown: isGMInFight, use: () => newCombat() },
  {
    id: "end",
    icon: "fa-flag-checkered",
    label: "end.title",
    prominent: (fight) => fight!.ledger.stage !== "setup",
    shown: isGMInFight,
    use: (fight) => endFight(game.combats.get(fight!.id)!),
  },
];
