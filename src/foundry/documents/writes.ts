interface Updatable {
  update(changes: never, options: never): Promise<unknown>;
}

/** The rulesets' blocks are built at run time, so the types package cannot check changes to them. */
export async function change(document: Updatable, changes: object, options: object = {}): Promise<void> {
  await document.update(changes as never, options as never);
}

/** The data for a new item like this one, which may be in a compendium. */
export function copyOf(item: Item): { system: object } {
  return (item.pack ? game.items.fromCompendium(item) : item.toObject()) as { system: object };
}

/** Stored values, without what effects or preparation have done to them. Sheets edit these. */
export function storedSystem(document: Actor | Item): Record<string, unknown> {
  return document._source.system as Record<string, unknown>;
}
