const ROUNDS = 40;

export function dot(a: readonly number[], b: readonly number[]): number {
  let sum = 0;
  for (let index = 0; index < a.length; index++) sum += a[index]! * b[index]!;
  return sum;
}

/** One side of a game, who plays each line in proportion to their regret at not having played it so far. */
class Learner {
  readonly mix: number[];
  readonly #regrets: number[];
  readonly #gains: number[];
  /** For each of the other side's lines, what each of this side's gets against it. */
  readonly #against: readonly (readonly number[])[];

  constructor(against: readonly (readonly number[])[]) {
    this.#against = against;
    this.#regrets = against[0]!.map(() => 0);
    this.#gains = [...this.#regrets];
    this.mix = this.#regrets.map((_, _line, lines) => 1 / lines.length);
  }

  answer(other: readonly number[]): void {
    const [mix, regrets, gains] = [this.mix, this.#regrets, this.#gains];
    for (let line = 0; line < mix.length; line++) gains[line] = 0;
    for (let reply = 0; reply < other.length; reply++) {
      const [share, payoffs] = [other[reply]!, this.#against[reply]!];
      if (share > 0) for (let line = 0; line < mix.length; line++) gains[line]! += share * payoffs[line]!;
    }
    const got = dot(mix, gains);
    let sum = 0;
    for (let line = 0; line < mix.length; line++) {
      regrets[line] = Math.max(0, regrets[line]! + gains[line]! - got);
      sum += regrets[line]!;
    }
    for (let line = 0; line < mix.length; line++) mix[line] = sum > 0 ? regrets[line]! / sum : 1 / mix.length;
  }
}

/** The row player's safest mix in a small zero-sum game, approached by regret matching. Later rounds weigh more. */
export function safestMix(payoffs: readonly (readonly number[])[]): number[] {
  const ours = new Learner(payoffs[0]!.map((_, column) => payoffs.map((row) => row[column]!)));
  const theirs = new Learner(payoffs.map((row) => row.map((payoff) => -payoff)));
  const average = payoffs.map(() => 0);
  for (let round = 1; round <= ROUNDS; round++) {
    ours.answer(theirs.mix);
    theirs.answer(ours.mix);
    const weight = (2 * round) / (ROUNDS * (ROUNDS + 1));
    for (let line = 0; line < average.length; line++) average[line]! += weight * ours.mix[line]!;
  }
  return average;
}
