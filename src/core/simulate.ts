import { type Bout, copyBout, copyFighter, type Fighter } from "./bout.ts";
import { PolicyTable, ResumedTable } from "./policy-table.ts";
import { type Random, seeded } from "./random.ts";
import type { Reply, Step } from "./resume.ts";
import { isOver, type Policy, type PolicyName, type Rules, victorOf } from "./ruleset.ts";
import type { Table } from "./table.ts";

/** A bout that has gone on for this many rounds is a draw. */
export const MOST_ROUNDS = 1000;

export interface Plan {
  readonly rules: Rules;
  /** Any position between steps. It is never changed. */
  readonly start: Bout;
  /** The start has not been opened, so each bout rolls its own initiative. */
  readonly reopen?: boolean;
  /** A step that has begun. Each bout takes it up where its replies end. */
  readonly underWay?: { readonly step: Step; readonly replies: readonly Reply[] };
  /** They join each bout before its first fresh step. */
  readonly latecomers?: readonly Fighter[];
  readonly seed: number;
  /** By team. A team that is not named plays `plain`. */
  readonly policies?: Readonly<Record<string, PolicyName>>;
  readonly mostRounds?: number;
}

/** Plain data, so that a Worker can post it. */
export interface Forecast {
  readonly bouts: number;
  /** The share of bouts that each team won. */
  readonly wins: Record<string, number>;
  readonly draws: number;
  /** By fighter id, the share of bouts at whose end they were down. */
  readonly falls: Record<string, number>;
  /** At index n, the share of bouts that ended in the nth round played. */
  readonly lengths: number[];
  /** The mean length. */
  readonly rounds: number;
  /** Steps played, in all bouts together. */
  readonly phases: number;
  /** No share is off by more than this, 19 times in 20. */
  readonly margin: number;
}

/** Of a share counted over this many bouts, at its widest, 19 times in 20. */
export function marginOf(bouts: number): number {
  return 1.96 * Math.sqrt(0.25 / bouts);
}

function policyNamed({ policies }: Rules, name: PolicyName): Policy {
  const policy = policies[name];
  if (!policy) throw new Error(`These rules have no "${name}" policy. They have: ${Object.keys(policies).join(", ")}.`);
  return policy;
}

function count(counts: Map<string, number>, key: string): void {
  counts.set(key, (counts.get(key) ?? 0) + 1);
}

export interface FightLength {
  readonly steps: number;
  /** The round in which the last step began. */
  readonly lastRound: number;
}

/** Plays an opened bout until it is over, until nobody can reach a foe, or until the round numbered `roundLimit` has been played. */
export function fightToEnd(rules: Rules, bout: Bout, table: Table, roundLimit: number): FightLength {
  let steps = 0;
  let lastRound = bout.round;
  for (; !isOver(rules, bout) && bout.round <= roundLimit; steps++) {
    if (bout.map && bout.round > lastRound && rules.map?.isStalled(bout)) break;
    lastRound = bout.round;
    rules.step(bout, table);
  }
  return { steps, lastRound };
}

/** Fights one plan again and again, and keeps only counts. How the bouts are batched changes no result. */
export class Simulation {
  readonly #plan: Plan;
  readonly #random: Random;
  readonly #policyOf: (fighter: Fighter) => Policy;
  readonly #wins: Map<string, number>;
  readonly #falls: Map<string, number>;
  readonly #lengths: number[] = [];
  #bouts = 0;
  #draws = 0;
  #phases = 0;

  constructor(plan: Plan) {
    const { rules, start, latecomers = [], policies = {} } = plan;
    const fighters = [...start.fighters, ...latecomers];
    const named = new Map(Object.entries(policies).map(([team, name]) => [team, policyNamed(rules, name)]));
    const { plain } = rules.policies;
    this.#plan = plan;
    this.#random = seeded(plan.seed);
    this.#policyOf = [...named.values()].every((policy) => policy === plain)
      ? (): Policy => plain
      : ({ team }): Policy => named.get(team) ?? plain;
    this.#wins = new Map(fighters.map(({ team }) => [team, 0]));
    this.#falls = new Map(fighters.map(({ id }) => [id, 0]));
  }

  get bouts(): number {
    return this.#bouts;
  }

  /** Fights this many more bouts, or stops sooner, between two bouts, once it has played `mostPhases`. */
  run(bouts: number, mostPhases = Infinity): this {
    const last = this.#phases + mostPhases;
    for (let fought = 0; fought < bouts && this.#phases < last; fought++) this.#fight();
    return this;
  }

  forecast(): Forecast {
    const bouts = Math.max(1, this.#bouts);
    const shares = (counts: Map<string, number>): Record<string, number> =>
      Object.fromEntries([...counts].map(([key, times]) => [key, times / bouts]));
    return {
      bouts: this.#bouts,
      wins: shares(this.#wins),
      draws: this.#draws / bouts,
      falls: shares(this.#falls),
      lengths: this.#lengths.map((times) => times / bouts),
      rounds: this.#lengths.reduce((sum, times, length) => sum + times * length, 0) / bouts,
      phases: this.#phases,
      margin: marginOf(bouts),
    };
  }

  #fight(): void {
    const { rules, start, reopen, underWay, latecomers = [], mostRounds = MOST_ROUNDS } = this.#plan;
    const bout = copyBout(start);
    const table = new PolicyTable(bout, this.#policyOf, this.#random);
    if (underWay) {
      underWay.step(bout, new ResumedTable(bout, underWay.replies, table));
      this.#phases += 1;
    }
    if (bout.facts) bout.facts = undefined;
    for (const latecomer of latecomers) {
      bout.fighters.push(copyFighter(latecomer));
      if (!reopen) rules.join(bout, bout.fighters.at(-1)!, table);
    }
    if (reopen) rules.open(bout, table);
    else rules.settle(bout);
    const first = underWay ? start.round : bout.round;
    const { steps, lastRound } = fightToEnd(rules, bout, table, first + mostRounds - 1);
    this.#phases += steps;
    this.#record(bout, steps > 0 ? lastRound - first + 1 : underWay ? 1 : 0);
  }

  #record(bout: Bout, length: number): void {
    const { rules } = this.#plan;
    const winner = victorOf(rules, bout);
    if (winner === undefined) this.#draws += 1;
    else count(this.#wins, winner);
    for (const fighter of bout.fighters) if (rules.isDown(fighter)) count(this.#falls, fighter.id);
    while (this.#lengths.length <= length) this.#lengths.push(0);
    this.#lengths[length]! += 1;
    this.#bouts += 1;
  }
}

export function simulate(plan: Plan, bouts: number): Forecast {
  return new Simulation(plan).run(bouts).forecast();
}
