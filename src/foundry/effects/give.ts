// In a fight, effects are given and ended through the referee, so that Undo takes them back. Otherwise the actor is written at once.
import { type Fighter, fighterIn } from "../../core/bout.ts";
import { type Duration, type Effect, MOST_EFFECTS } from "../../core/effects.ts";
import { endsWith, type NewEffect, withId } from "../../core/fighter-effects.ts";
import { Refusal, say } from "../../core/text.ts";
import type { Fight } from "../../referee/fight.ts";
import type { EffectChanges } from "../../referee/ledger.ts";
import { effectsOn } from "../documents/active-effect.ts";
import { command } from "../fight/connection.ts";
import { fightById, fighterFor } from "../fight/fights.ts";
import { isExtra } from "../fight/snapshots.ts";
import { worldRuleset } from "../settings.ts";
import { writeEffects } from "./write.ts";

/** Extras share an actor, so only a combatant tells them apart. */
export type Bearer = Actor | Combatant;

export interface Found {
  readonly actor: Actor;
  readonly effects: readonly Effect[];
  /** Both are set where the referee has charge of their effects. */
  readonly fight?: Fight;
  readonly fighter?: Fighter;
}

export async function find(bearer: Bearer): Promise<Found> {
  const combatant = bearer instanceof Combatant ? bearer : undefined;
  const actor = combatant ? combatant.actor : (bearer as Actor);
  if (actor?.type !== "fencer") throw new Refusal(say("effects.refusal.notFencer", { name: bearer.name ?? "" }));
  if (!actor.isOwner) throw new Refusal(say("refusal.notYours"));
  const part = combatant
    ? { fight: await fightById(combatant.parent?.id), fighter: combatant.id }
    : await fighterFor(actor);
  const fight = part?.fight;
  const fighter = fight && fighterIn(fight.start, part.fighter);
  if (fighter && (fight.ledger.stage === "fight" || (combatant && isExtra(combatant))))
    return { actor, effects: fighter.effects ?? [], fight, fighter };
  return { actor, effects: effectsOn(actor, fight?.ledger.ruleset ?? worldRuleset().id) };
}

/** Fighters' ids by their fight's, so that one click is one Undo. */
function byFight(found: readonly Found[]): Map<string, string[]> {
  const fights = new Map<string, string[]>();
  for (const { fight, fighter } of found)
    if (fight) fights.set(fight.id, [...new Set([...(fights.get(fight.id) ?? []), fighter!.id])]);
  return fights;
}

async function apply(
  found: readonly Found[],
  order: { give?: NewEffect; end?: string },
  changes: EffectChanges,
): Promise<void> {
  for (const [fight, fighters] of byFight(found)) await command(fight, { type: "effects", fighters, ...order });
  for (const { actor, fight } of found) if (!fight) await writeEffects(actor, changes);
}

export async function giveTo(bearers: readonly Bearer[], give: NewEffect): Promise<void> {
  const [found, effect] = [await Promise.all(bearers.map(find)), withId(give)];
  if (found.some(({ effects }) => effects.filter(({ id }) => id !== effect.id).length >= MOST_EFFECTS))
    throw new Refusal(say("effects.refusal.tooMany", { most: MOST_EFFECTS }));
  await apply(found, { give }, { [effect.id]: effect });
}

/** Ends each of their effects that `ends` accepts, and says whether there was any. */
export async function endOn(bearers: readonly Bearer[], ends: (effect: Effect) => boolean): Promise<boolean> {
  const found = await Promise.all(bearers.map(find));
  const ids = new Set(found.flatMap(({ effects }) => effects.filter(ends).map(({ id }) => id)));
  for (const end of ids) {
    const having = found.filter(({ effects }) => effects.some(({ id }) => id === end));
    await apply(having, { end }, { [end]: null });
  }
  return ids.size > 0;
}

/** Ends what lasts no longer than `event`, without the referee. */
export function outlast(actor: Actor, event: Duration, ruleset = worldRuleset().id): Promise<void> {
  const ended = effectsOn(actor, ruleset).filter(endsWith(event));
  return writeEffects(actor, Object.fromEntries(ended.map(({ id }) => [id, null])));
}

export async function restFrom(actor: Actor): Promise<void> {
  await endOn([actor], endsWith("rest"));
}

/** The GM imposes or lifts one of the ruleset's conditions. */
export async function setCondition(bearers: readonly Bearer[], condition: string, active: boolean): Promise<void> {
  const found = await Promise.all(bearers.map(find));
  const idle = found.find(({ fight }) => fight?.ledger.stage !== "fight");
  if (idle) throw new Refusal(say("effects.refusal.notFighting", { name: idle.actor.name }));
  for (const [fight, fighters] of byFight(found))
    await command(fight, { type: "assign", fighters, [active ? "impose" : "lift"]: condition });
}
