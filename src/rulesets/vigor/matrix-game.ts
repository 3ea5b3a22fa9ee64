const ROUNDS = 60;

function shares(regrets: readonly number[]): number[] {
  const sum = regrets.reduce((total, regret) => total + regret, 0);
  return regrets.map((regret) => (sum > 0 ? regret / sum : 1 / regrets.length));
}

export function dot(a: readonly number[], b: readonly number[]): number {
  return a.reduce((sum, value, index) => sum + value * b[index]!, 0);
}

function learn(regrets: readonly number[], gains: readonly number[]): number[] {
  const got = dot(shares(regrets), gains);
  return regrets.map((regret, index) => Math.max(0, regret + gains[index]! - got));
}

/** The row player's safest mix in a small zero-sum game, approached by regret matching. */
export function safestMix(payoffs: readonly (readonly number[])[]): number[] {
  const losses = payoffs[0]!.map((_, column) => payoffs.map((row) => -row[column]!));
  let mine = payoffs.map(() => 0);
  let theirs = losses.map(() => 0);
  let average = mine;
  for (let round = 1; round <= ROUNDS; round++) {
    const reply = shares(theirs);
    mine = learn(
      mine,
      payoffs.map((row) => dot(row, reply)),
    );
    const mix = shares(mine);
    theirs = learn(
      theirs,
      losses.map((column) => dot(column, mix)),
    );
    average = average.map((weight, index) => weight + round * mix[index]!);
  }
  return shares(average);
}
