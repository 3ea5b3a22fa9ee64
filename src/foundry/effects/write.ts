import type { Effect } from "../../core/effects.ts";
import { isGiven, type NewEffect } from "../../core/fighter-effects.ts";
import { iconOf } from "../../core/ready-effects.ts";
import type { EffectChanges } from "../../referee/ledger.ts";
import { BONUS_PATH, effectOf } from "../documents/active-effect.ts";
import { change } from "../documents/writes.ts";
import { extraEffectsOf, isExtra } from "../fight/snapshots.ts";
import { iconPath, SYSTEM } from "../system.ts";
import { addingData } from "../version.ts";
import { called } from "../words.ts";

/** The data of an Active Effect that the system gives. */
export function effectData(effect: NewEffect & { readonly id?: string }): object {
  const { id, key, lasts, rounds = null } = effect;
  const name = called(effect);
  const amounts = Object.entries(effect.bonus).map(([bonus, value]) => [BONUS_PATH + bonus, value] as const);
  const flags = { [SYSTEM]: { id, key, name, lasts, rounds } };
  return { name, img: iconPath(iconOf(effect)), disabled: false, ...addingData(amounts), flags };
}

/**
 * An effect that the system gave is deleted when it ends. One made by hand, or an item's, is only switched off, so
 * nobody's work is lost.
 */
async function writeEffect(actor: Actor, id: string, effect: Effect | null): Promise<void> {
  const documents = [...actor.allApplicableEffects()].filter((document) => effectOf(document).id === id);
  if (effect && isGiven(id) && documents.length === 0)
    await actor.createEmbeddedDocuments("ActiveEffect", [effectData(effect) as never]);
  for (const document of documents) {
    if (!isGiven(id))
      await change(document, { disabled: !effect, flags: { [SYSTEM]: { rounds: effect?.rounds ?? null } } });
    else await (effect ? change(document, effectData(effect)) : document.delete());
  }
}

/** Making the same changes twice does nothing more. */
export async function writeEffects(actor: Actor, changes: EffectChanges | undefined): Promise<void> {
  for (const [id, effect] of Object.entries(changes ?? {})) await writeEffect(actor, id, effect);
}

/** Extras share their actor, so each keeps its own changes. */
export function writeCombatantEffects(combatant: Combatant, changes: EffectChanges): Promise<void> {
  if (!isExtra(combatant)) return writeEffects(combatant.actor!, changes);
  const effects = JSON.stringify({ ...extraEffectsOf(combatant), ...changes });
  return change(combatant, { flags: { [SYSTEM]: { effects } } });
}
