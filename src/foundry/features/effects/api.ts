import { foldedName } from "../../../core/effects.ts";
import { READY_PREFIX } from "../../../core/ready-effects.ts";
import { Refusal, say } from "../../../core/text.ts";
import { readEffect, readyEffect } from "../../../features/effects/read.ts";
import { type Bearer, endOn, find, giveTo } from "../../effects/give.ts";
import { called, t } from "../../words.ts";

export { setCondition } from "../../effects/give.ts";

/** In the shape that `addEffect` takes. */
export async function effects(bearer: Bearer): Promise<object[]> {
  return (await find(bearer)).effects.map((effect) => {
    const { bonus, lasts, rounds } = effect;
    return { name: called(effect), ...bonus, lasts, ...(rounds && { rounds }) };
  });
}

export function addEffect(bearers: readonly Bearer[], effect: unknown): Promise<void> {
  return giveTo(bearers, typeof effect === "string" ? readyEffect(effect, t) : readEffect(effect));
}

/** `effect` is a name, or a ready effect's id. */
export async function removeEffect(bearers: readonly Bearer[], effect: string): Promise<void> {
  const name = foldedName({ name: String(effect) });
  if (await endOn(bearers, (one) => foldedName(one) === name || one.key === READY_PREFIX + name)) return;
  throw new Refusal(say("effects.refusal.noEffect", { name: bearers.map((one) => one.name).join(", "), effect }));
}
