/** Our house rule for weapons that take time to load. Each starts a fight loaded. */

/** By item id, the actions of loading that each empty weapon still needs. */
export type Unloaded = readonly (readonly [weapon: string, actions: number])[];

/** 0 for a weapon that is loaded. */
export function actionsToLoad(unloaded: Unloaded, weapon: { readonly id: string } | null): number {
  return unloaded.find(([id]) => id === weapon?.id)?.[1] ?? 0;
}

/** The list once this weapon needs so many actions. */
export function needing(unloaded: Unloaded, { id }: { readonly id: string }, actions: number): Unloaded {
  const others = unloaded.filter(([other]) => other !== id);
  return actions > 0 ? [...others, [id, actions]] : others;
}
