const ROUNDS = 40;

export function dot(a: readonly number[], b: readonly number[]): number {
  let sum = 0;
  for (let index = 0; index < a.length; index++) sum += a[index]! * b[index]!;
  return sum;
}

/** One side of a game, who plays each move in proportion to their regret at not having played it so far. */
class RegretMatcher {
  readonly mix: number[];
  readonly #regrets: number[];
  readonly #gains: number[];
  /** For each of the other side's moves, what each of this side's gets against it. */
  readonly #against: readonly (readonly number[])[];

  constructor(against: readonly (readonly number[])[]) {
    this.#against = against;
    this.#regrets = against[0]!.map(() => 0);
    this.#gains = [...this.#regrets];
    this.mix = this.#regrets.map((_, _move, moves) => 1 / moves.length);
  }

  answer(other: readonly number[]): void {
    const [mix, regrets, gains] = [this.mix, this.#regrets, this.#gains];
    for (let move = 0; move < mix.length; move++) gains[move] = 0;
    for (let reply = 0; reply < other.length; reply++) {
      const [share, payoffs] = [other[reply]!, this.#against[reply]!];
      if (share > 0) for (let move = 0; move < mix.length; move++) gains[move]! += share * payoffs[move]!;
    }
    const got = dot(mix, gains);
    let sum = 0;
    for (let move = 0; move < mix.length; move++) {
      regrets[move] = Math.max(0, regrets[move]! + gains[move]! - got);
      sum += regrets[move]!;
    }
    for (let move = 0; move < mix.length; move++) mix[move] = sum > 0 ? regrets[move]! / sum : 1 / mix.length;
  }
}

export interface Solution {
  /** The row player's safest mix. */
  readonly mix: number[];
  /** What the game is worth to them. */
  readonly value: number;
}

/** Approaches the solution of a small zero-sum game by regret matching. Later rounds weigh more. */
export function solveGame(payoffs: readonly (readonly number[])[], rounds = ROUNDS): Solution {
  const ours = new RegretMatcher(payoffs[0]!.map((_, column) => payoffs.map((row) => row[column]!)));
  const theirs = new RegretMatcher(payoffs.map((row) => row.map((payoff) => -payoff)));
  const [mix, reply] = [ours.mix.map(() => 0), theirs.mix.map(() => 0)];
  for (let round = 1; round <= rounds; round++) {
    ours.answer(theirs.mix);
    theirs.answer(ours.mix);
    const weight = (2 * round) / (rounds * (rounds + 1));
    for (let move = 0; move < mix.length; move++) mix[move]! += weight * ours.mix[move]!;
    for (let move = 0; move < reply.length; move++) reply[move]! += weight * theirs.mix[move]!;
  }
  return { mix, value: payoffs.reduce((sum, row, move) => sum + mix[move]! * dot(row, reply), 0) };
}
