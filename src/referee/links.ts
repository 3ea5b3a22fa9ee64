/** An order, as who comes after whom. A swap changes at most four links, however long the order is. */
export type Links = Readonly<Record<string, string>>;

/** Stands before the first id and after the last. */
const EDGE = "-";

export function linksOf(order: readonly string[]): Links {
  return Object.fromEntries([EDGE, ...order].map((id, place) => [id, order[place] ?? EDGE]));
}

export function orderOf(links: Links): string[] {
  const order = new Set<string>();
  for (let id = links[EDGE]; id !== EDGE; id = links[id]) {
    if (id === undefined || order.has(id)) throw new Error("The turn order is incomplete");
    order.add(id);
  }
  return [...order];
}

/** The links that turn one order into another, if they differ. */
export function changedLinks(from: readonly string[], to: readonly string[]): Links | undefined {
  const old = linksOf(from);
  const changed = Object.entries(linksOf(to)).filter(([id, next]) => old[id] !== next);
  return changed.length > 0 ? Object.fromEntries(changed) : undefined;
}
