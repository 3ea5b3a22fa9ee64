const ROUNDS = 120;

function indexOfMost(values: readonly number[]): number {
  let best = 0;
  for (let index = 1; index < values.length; index++) if (values[index]! > values[best]!) best = index;
  return best;
}

/**
 * Draws a row of a zero-sum game about as often as best play would. In fictitious play each side keeps answering
 * the other's record so far, and the record tends to an equilibrium. The first rounds are noise, so none is drawn.
 */
export function drawRow(payoffs: readonly (readonly number[])[], random: () => number): number {
  const ours = payoffs.map(() => 0);
  const theirs = payoffs[0]!.map(() => 0);
  let row = 0;
  for (let left = Math.floor(ROUNDS * (0.2 + 0.8 * random())); left > 0; left--) {
    const played = payoffs[row]!;
    for (let column = 0; column < theirs.length; column++) theirs[column]! -= played[column]!;
    const reply = indexOfMost(theirs);
    for (let index = 0; index < ours.length; index++) ours[index]! += payoffs[index]![reply]!;
    row = indexOfMost(ours);
  }
  return row;
}
