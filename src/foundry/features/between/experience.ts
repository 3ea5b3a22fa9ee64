import { Refusal, say } from "../../../core/text.ts";
import { fencerOf } from "../../data/fencer-model.ts";
import { change } from "../../documents/writes.ts";
import { worldSetting } from "../../settings.ts";
import { cancelButton, paragraph, showDialog } from "../../ui/dialog.ts";
import { t } from "../../words.ts";

export function unspentOf(actor: Actor): number {
  const { earned, spent } = fencerOf(actor).experience;
  return earned - spent;
}

/** A fencer who is still being made by hand pays nothing, and nor does an NPC who was never given experience. */
export function paysToLearn(actor: Actor): boolean {
  const { experience, fights, built } = fencerOf(actor);
  const isInPlay = actor.hasPlayerOwner && (built || fights.length > 0);
  return worldSetting("learningCosts") && (experience.earned > 0 || isInPlay);
}

/** What is to be paid. The GM may waive it. Undefined if they think better of it. */
async function agreedCost(actor: Actor, what: string, cost: number): Promise<number | undefined> {
  if (cost === 0 || !paysToLearn(actor)) return 0;
  const args = { name: actor.name, what, cost, unspent: unspentOf(actor) };
  const isAffordable = cost <= args.unspent;
  if (!game.user.isGM && !isAffordable) throw new Refusal(say("learn.refusal.short", args));
  const buttons = [
    ...(isAffordable ? [{ action: "spend", label: t("learn.spend", args), read: () => cost }] : []),
    ...(game.user.isGM ? [{ action: "waive", label: t("learn.waive"), read: () => 0 }] : []),
    cancelButton(),
  ];
  const content = paragraph(t("learn.costs", args));
  return showDialog<number | undefined>({ id: "learn-cost", title: "learn.title", content, buttons });
}

/** Runs `learn` if the cost is agreed, and takes the experience once it has given something. */
export async function paying<T>(
  actor: Actor,
  what: string,
  cost: number,
  learn: () => Promise<T>,
): Promise<T | undefined> {
  const agreed = await agreedCost(actor, what, cost);
  if (agreed === undefined) return undefined;
  const learned = await learn();
  if (learned && agreed > 0)
    await change(actor, { system: { experience: { spent: fencerOf(actor).experience.spent + agreed } } });
  return learned;
}
