import { PLAYERS } from "../../../src/core/bout.ts";
import { createBout, type Policy } from "../../../src/core/ruleset.ts";
import { marginOf, Simulation } from "../../../src/core/simulate.ts";
import type { Case } from "./cases.ts";
import { type Habit, HabitFinder, habitName, habitPolicy } from "./habits.ts";

const MOST_ROUNDS = 60;
const SEED = 14;
const FIRST_BATCH = 12;
/** Of the habits with a fixed setting, this many are tried: those of the moves that did best without one. */
const MOST_VARIANTS = 60;

export const TESTS = {
  ends: { least: 0.99, target: `99% end within ${MOST_ROUNDS} rounds` },
  lock: { most: 0.25, target: "getting free under 25%" },
  trick: { most: 0.55, target: "no habit over 55%" },
  rank: { least: 0.7, target: "the boss wins 70%" },
} as const;

export interface Finding {
  readonly test: keyof typeof TESTS;
  /** The policy that both sides played, or the habit that did best. */
  readonly under: string;
  readonly share: number;
  readonly bouts: number;
  /** The mean length, where the test is whether fights end. */
  readonly rounds?: number;
}

/** `close` is on the wrong side of the limit by less than the sample's own error, 19 times in 20. */
export function verdictOf({ test, share, bouts }: Finding): "holds" | "close" | "fails" {
  const bounds = TESTS[test];
  const [limit, excess] = "most" in bounds ? [bounds.most, share - bounds.most] : [bounds.least, bounds.least - share];
  if (excess <= 0) return "holds";
  return excess <= 2 * marginOf(bouts) * Math.sqrt(limit * (1 - limit)) ? "close" : "fails";
}

function simulationOf({ loadedRuleset, fighters }: Case, first: Policy, second: Policy): Simulation {
  return new Simulation({
    rules: { ...loadedRuleset.rules, policies: { master: first, plain: second } },
    start: createBout(loadedRuleset, fighters),
    policies: { [PLAYERS]: "master" },
    reopen: true,
    seed: SEED,
    mostRounds: MOST_ROUNDS + 1,
  });
}

/** A draw counts as half. */
function winRateOf(simulation: Simulation): number {
  const { wins, draws } = simulation.forecast();
  return wins[PLAYERS]! + draws / 2;
}

function playBothSides(duel: Case, under: "plain" | "master", bouts: number, finder: HabitFinder): Finding[] {
  const policy = duel.loadedRuleset.rules.policies[under]!;
  let [actions, escapes] = [0, 0];
  const watched: Policy = {
    answer(question, bout, random) {
      const choice = policy.answer(question, bout, random);
      if (duel.kind === "mirror") finder.note(question);
      if (question.role !== "action") return choice;
      actions += 1;
      if (choice.option.odds?.chances.includes("frees")) escapes += 1;
      return choice;
    },
  };
  const { wins, lengths, rounds } = simulationOf(duel, watched, watched).run(bouts).forecast();
  if (duel.kind === "rank") return [{ test: "rank", under, share: wins[PLAYERS]!, bouts }];
  return [
    { test: "ends", under, share: 1 - (lengths[MOST_ROUNDS + 1] ?? 0), bouts, rounds },
    { test: "lock", under, share: escapes / actions, bouts },
  ];
}

/** The sample is doubled only while the habit might still be over the limit, so a poor one costs a few bouts. */
export function tryHabit(duel: Case, habit: Habit, most: number): Finding {
  const { plain, master } = duel.loadedRuleset.rules.policies;
  const simulation = simulationOf(duel, habitPolicy(habit, plain), master!);
  do simulation.run(Math.min(simulation.bouts || FIRST_BATCH, most - simulation.bouts));
  while (simulation.bouts < most && winRateOf(simulation) + marginOf(simulation.bouts) > TESTS.trick.most);
  return { test: "trick", under: habitName(habit), share: winRateOf(simulation), bouts: simulation.bouts };
}

function strongestHabit(duel: Case, finder: HabitFinder, bouts: number): Finding {
  const moves = finder.moves().map((habit) => ({ habit, finding: tryHabit(duel, habit, bouts) }));
  moves.sort((a, b) => b.finding.share - a.finding.share);
  const variants = moves.flatMap(({ habit }) => finder.variantsOf(habit)).slice(0, MOST_VARIANTS);
  const findings = [...moves.map(({ finding }) => finding), ...variants.map((habit) => tryHabit(duel, habit, bouts))];
  return findings.reduce((best, next) => (next.share > best.share ? next : best));
}

/** Runs the tests that apply to one case, on seeded samples of this size. */
export function measure(duel: Case, bouts: number, tryHabits = duel.kind === "mirror"): Finding[] {
  const finder = new HabitFinder();
  const findings = (["plain", "master"] as const).flatMap((under) => playBothSides(duel, under, bouts, finder));
  return tryHabits ? [...findings, strongestHabit(duel, finder, bouts)] : findings;
}
