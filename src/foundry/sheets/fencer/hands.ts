import type { Carry } from "../../../core/actor-stats.ts";
import type { Hand } from "../../../core/sheet-rules.ts";
import { isLegal } from "../../../core/table.ts";
import { Refusal, say } from "../../../core/text.ts";
import { gearOf } from "../../data/gear-model.ts";
import { choose, questionFor } from "../../play/choose.ts";
import { confirm } from "../../ui/dialog.ts";
import { t } from "../../words.ts";
import { carry } from "../gear.ts";
import type { FencerView } from "./view.ts";

/** Where an item really is, which a fight may have changed. */
export function placeOf({ sheetRules, fighter }: FencerView, item: Item): Carry {
  const { carry: stored, values } = gearOf(item).toGear();
  if (item.type !== "weapon")
    return item.type === "armor" && stored === "worn" && sheetRules.isShield?.(values) ? "off" : stored;
  const held = sheetRules.inHands?.(fighter);
  if (!held) return stored;
  return held.main === item.id ? "main" : held.off === item.id ? "off" : "stowed";
}

/** In a fight this is the bar's own action, at its cost. Where there is none to be had, only a GM may do it. */
export async function moveItem(view: FencerView, item: Item, place: Carry): Promise<void> {
  const { actor, fight, fighter, sheetRules } = view;
  const from = placeOf(view, item);
  if (!fight) return carry(sheetRules, actor, item, place);
  if (from === place) return;
  const [hand, held] = place === "stowed" ? [from, false] : [place, true];
  const answer = item.type === "weapon" ? sheetRules.ready?.(gearOf(item).toGear(), hand as Hand, held) : undefined;
  const question = questionFor(fight, fighter.id);
  if (answer && question?.options.some((option) => option.id === answer.option && isLegal(option)))
    return choose(fight, question, answer.option, { dials: answer.dials });
  if (!game.user.isGM) throw new Refusal(say("sheet.inFight"));
  const text = t("sheet.freeChangeText", { name: actor.name, item: item.name });
  if (await confirm("sheet.freeChange", text, t("sheet.freeChangeYes"))) await carry(sheetRules, actor, item, place);
}
