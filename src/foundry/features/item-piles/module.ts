/** The calls that we make to Item Piles. */
interface ItemPiles {
  addSystemIntegration(settings: object): void;
  isItemPileLootable(token: TokenDocument): boolean | undefined;
}

export function itemPiles(): ItemPiles | undefined {
  if (!game.modules.get("item-piles")?.active) return undefined;
  return (game as { itempiles?: { API: ItemPiles } }).itempiles?.API;
}

/** A pile's actor is a fencer too, but it neither joins a fight nor stands in the way. */
export function isLoot(token: TokenDocument): boolean {
  return Boolean(token.actor && itemPiles()?.isItemPileLootable(token));
}
