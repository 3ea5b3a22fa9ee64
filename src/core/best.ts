/** The item with the highest score, or the first of several that tie. A lone item is not scored. */
export function bestBy<T>(list: readonly T[], scoreOf: (item: T) => number): T | undefined {
  let best = list[0];
  if (list.length < 2) return best;
  let highest = -Infinity;
  for (const item of list) {
    const score = scoreOf(item);
    if (score > highest) {
      best = item;
      highest = score;
    }
  }
  return best;
}
