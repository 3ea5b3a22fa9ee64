const MOST_BARS = 24;
/** The longest fights, up to this share of them, go into the last bar. */
const TAIL = 0.005;

export interface Bar {
  readonly from: number;
  /** Undefined where it holds all longer fights too. */
  readonly to?: number;
  readonly share: number;
}

/** The fewest rounds within which this share of the fights end. `lengths` holds the share of each length. */
export function roundsWithin(lengths: readonly number[], share: number): number {
  let sum = 0;
  const found = lengths.findIndex((part) => (sum += part) >= share);
  return found < 0 ? lengths.length - 1 : found;
}

/** Bars of equal width, from round 1. */
export function barsOf(lengths: readonly number[]): Bar[] {
  const longest = Math.max(1, roundsWithin(lengths, 1 - TAIL));
  const width = Math.ceil(longest / MOST_BARS);
  return Array.from({ length: Math.ceil(longest / width) }, (_, index) => {
    const [from, to] = [index * width + 1, (index + 1) * width];
    const open = to >= longest && to < lengths.length - 1;
    const share = lengths.slice(from, open ? undefined : to + 1).reduce((sum, part) => sum + part, 0);
    return { from, to: open ? undefined : to, share };
  });
}
