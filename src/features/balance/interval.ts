const Z_95 = 1.96;

/** Where the true chance lies, 19 times in 20. This is Wilson's interval, which never leaves 0 to 1. */
export function intervalOf(share: number, bouts: number): [low: number, high: number] {
  const weight = Z_95 ** 2 / bouts;
  const middle = (share + weight / 2) / (1 + weight);
  const half = Math.sqrt(weight * share * (1 - share) + weight ** 2 / 4) / (1 + weight);
  return [Math.max(0, middle - half), Math.min(1, middle + half)];
}
