/** The sheet's ways into the builder, and into life between fights. Their windows load on use. */
import type { Values } from "../../../core/fields.ts";
import type { Ruleset } from "../../../core/ruleset.ts";
import { storedSystem } from "../../documents/writes.ts";
import { openBetween } from "../../features/between/register.ts";
import { dataOf } from "../../ui/controls.ts";
import { itemsIn } from "../gear.ts";
import type { FencerPart, FencerView } from "./view.ts";

/** Nothing has been given or typed for this ruleset, so a build has nothing to replace. */
export function isBlank(actor: Actor, { id, fields }: Ruleset): boolean {
  const values = storedSystem(actor)[id] as Values;
  const isUntouched = Object.entries(fields.fencer).every(([name, { initial }]) => values[name] === initial);
  return isUntouched && itemsIn(actor, id).length === 0;
}

/** A player may build again until the fencer has a past. */
export function careerView({ actor, model, ruleset, rules, fight, fighter }: FencerView): object | undefined {
  if (fight || actor.pack || !actor.isOwner) return undefined;
  const blank = isBlank(actor, ruleset);
  const isNew = model.fights.length === 0 && model.experience.earned === 0;
  return { blank, builds: blank || isNew || game.user.isGM, down: rules.isDown(fighter) };
}

export const careerActions: FencerPart["actions"] = {
  async build({ actor, ruleset }) {
    await (await import("../../features/builder/builder-window.ts")).openBuilder(actor, ruleset);
  },
  between: ({ actor }) => openBetween([actor]),
  async learn({ actor, ruleset }) {
    await new (await import("../../features/between/learn-window.ts")).LearnWindow(actor, ruleset).open();
  },
  async mend({ actor, ruleset }, button) {
    const { campaignFor, mendAll } = await import("../../features/between/care.ts");
    await mendAll(await campaignFor(ruleset), [actor], actor.items.get(dataOf(button, "item-id")!));
  },
};
