import type { Fight } from "../../referee/fight.ts";
import { command } from "../fight/connection.ts";
import { fightById } from "../fight/fights.ts";
import { bindFields, type Block, blockView } from "../ui/fields.ts";
import { openWindow } from "../ui/window.ts";
import { endFight } from "./end-fight.ts";
import { addFighters, newCombat } from "./add-fighters.ts";

/** A small button in the tracker's toolbar. */
export interface Tool {
  readonly id: string;
  /** A Font Awesome name, such as `fa-gear`. */
  readonly icon: string;
  /** A language key, without the system's prefix. */
  readonly label: string;
  shown(fight: Fight | undefined): boolean;
  use(fight: Fight | undefined): unknown;
}

function sceneBlock({ id, loadedRuleset: { ruleset }, start }: Fight): Block {
  return {
    words: ruleset.id,
    fields: ruleset.fields.scene,
    values: start.scene,
    save: (scene) => command(id, { type: "arrange", scene }),
  };
}

function openScene({ id }: Fight): Promise<unknown> {
  return openWindow({
    id: "scene",
    title: "tracker.scene",
    template: "scene",
    live: true,
    context: async () => {
      const fight = await fightById(id);
      return fight && { id: "tempo-scene", editable: true, block: blockView("scene", sceneBlock(fight)) };
    },
    bind: (root) => bindFields(root, async () => sceneBlock((await fightById(id))!)),
  });
}

function runs(fight: Fight | undefined): boolean {
  return game.user.isGM && fight !== undefined;
}

/** Features add their own. */
export const TOOLS: Tool[] = [
  {
    id: "add",
    icon: "fa-user-plus",
    label: "tracker.add",
    shown: runs,
    use: (fight) => addFighters(game.combats.get(fight!.id)),
  },
  {
    id: "scene",
    icon: "fa-sliders",
    label: "tracker.scene",
    shown: (fight) => runs(fight) && Object.keys(fight!.start.scene).length > 0,
    use: (fight) => openScene(fight!),
  },
  { id: "another", icon: "fa-plus", label: "tracker.another", shown: runs, use: () => newCombat() },
  {
    id: "end",
    icon: "fa-flag-checkered",
    label: "end.title",
    shown: runs,
    use: (fight) => endFight(game.combats.get(fight!.id)!),
  },
];
