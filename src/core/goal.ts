/** What wins a duel short of felling the foe. The terms keep it up to date, and a master plays for it. */
export interface Goal {
  /** A touch is any blow that lands, and then leaves nothing behind. */
  readonly counts: "blood" | "touches";
  readonly needed: number;
  /** By team. */
  readonly scored: Readonly<Record<string, number>>;
}

/** How many more such blows this fighter's team needs. Past a tie, the next one wins. */
export function blowsWanted({ needed, scored }: Goal, { team }: { readonly team: string }): number {
  return Math.max(1, needed - (scored[team] ?? 0));
}
