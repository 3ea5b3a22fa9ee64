function percent(share: number): string {
  return `${Number((100 * share).toFixed(2))}%`;
}

/** The points of a CSS polygon that fills each of equal columns up to its share of the height. */
export function outlineOf(shares: readonly number[]): string {
  const heights = shares.map((share) => percent(1 - Math.max(0, Math.min(1, share))));
  const corners = [...heights, "100%"].flatMap((height, index) => {
    const [x, before] = [percent(index / heights.length), heights[index - 1] ?? "100%"];
    return height === before ? [] : [`${x} ${before}`, `${x} ${height}`];
  });
  return ["0% 100%", ...corners, "100% 100%"].join(", ");
}

/** Where rounds begin, thinned out so that their numbers have room. */
export function ticksOf(rounds: readonly number[], most: number): { round: number; at: string }[] {
  let last = -Infinity;
  return rounds.flatMap((round, index) => {
    const begins = index === 1 || (index > 1 && round !== rounds[index - 1]);
    if (!begins || index - last < rounds.length / most) return [];
    last = index;
    return [{ round, at: percent(index / rounds.length) }];
  });
}
