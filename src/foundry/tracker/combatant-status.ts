import { isExtra } from "../fight/snapshots.ts";

export function combatantsIn(combat: Combat, ids: readonly string[]): Combatant[] {
  return ids.flatMap((id) => combat.combatants.get(id) ?? []);
}

export async function removeFighters(combat: Combat, fighters: readonly string[]): Promise<void> {
  await combat.deleteEmbeddedDocuments(
    "Combatant",
    fighters.filter((id) => combat.combatants.has(id)),
  );
}

/** The actors that are these combatants' own. Extras share theirs with the sidebar. */
export function actorsOf(combatants: readonly Combatant[]): Actor[] {
  return combatants.flatMap((combatant) => (isExtra(combatant) ? [] : (combatant.actor ?? [])));
}

export async function showDefeat(actors: readonly Actor[], active: boolean): Promise<void> {
  const status = CONFIG.specialStatusEffects.DEFEATED;
  await Promise.all([...new Set(actors)].map((actor) => actor.toggleStatusEffect(status, { active, overlay: true })));
}

export async function setDefeated(combat: Combat, combatants: readonly Combatant[], defeated: boolean): Promise<void> {
  const updates = combatants.map(({ id }) => ({ _id: id, defeated }));
  await combat.updateEmbeddedDocuments("Combatant", updates);
  await showDefeat(actorsOf(combatants), defeated);
}

/** A whole group takes one write for the tracker and one for each scene. */
export async function setHidden(combat: Combat, combatants: readonly Combatant[], hidden: boolean): Promise<void> {
  const update = ({ id }: { id: string | null }): { _id: string | null; hidden: boolean } => ({ _id: id, hidden });
  const tokens = combatants.flatMap(({ token }) => token ?? []);
  await combat.updateEmbeddedDocuments("Combatant", combatants.map(update));
  for (const scene of new Set(tokens.map(({ parent }) => parent)))
    await scene?.updateEmbeddedDocuments("Token", tokens.filter(({ parent }) => parent === scene).map(update));
}
