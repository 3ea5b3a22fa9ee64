import type { Fighter } from "./bout.ts";
import { isStanding } from "./ruleset.ts";
import { type Plan, Simulation } from "./simulate.ts";

/** The search never makes a fight larger than this. */
export const MOST_FIGHTERS = 200;
const BATCH_PHASES = 2000;
/** A trial stops early once it is this many margins of error from even. */
const DECISIVE_MARGINS = 2;

export interface Trial {
  /** How many of them stand in the fight. */
  readonly count: number;
  /** Their team's share of the wins, with a draw as half a win. */
  readonly chance: number;
  readonly bouts: number;
}

export interface EvenNumber extends Trial {
  /** False when even one is too many, or the most that fit are too few. */
  readonly bracketed: boolean;
}

interface Kind {
  readonly present: readonly Fighter[];
  readonly model: Fighter;
}

function withCount(plan: Plan, { present, model }: Kind, count: number): Plan {
  const spare = new Set(present.slice(count));
  const copies = Array.from({ length: count - present.length }, (_, index): Fighter => {
    return {
      ...model,
      id: `${model.id}+${index + 1}`,
      state: plan.rules.initialState(model.profile),
      assignedFoe: null,
    };
  });
  const latecomers = [...(plan.latecomers ?? []).filter((fighter) => !spare.has(fighter)), ...copies];
  const fighters = plan.start.fighters.filter((fighter) => !spare.has(fighter));
  // A step that has begun may involve someone who is now left out, so it begins again.
  return { ...plan, start: { ...plan.start, fighters }, latecomers, underWay: undefined };
}

function* tryCount(plan: Plan, kind: Kind, count: number, bouts: number, stopsEarly = false): Generator<Trial, Trial> {
  const simulation = new Simulation(withCount(plan, kind, count));
  for (;;) {
    const { wins, draws, margin } = simulation.run(bouts - simulation.bouts, BATCH_PHASES).forecast();
    const trial = { count, chance: wins[kind.model.team]! + draws / 2, bouts: simulation.bouts };
    if (trial.bouts >= bouts) return trial;
    // Far from even, a tenth of the bouts says enough.
    if (stopsEarly && trial.bouts * 10 >= bouts && Math.abs(trial.chance - 0.5) > DECISIVE_MARGINS * margin)
      return trial;
    yield trial;
  }
}

/**
 * How many of these fighters bring their team nearest to an even chance. `ids` are those of the kind who are in the
 * fight already, and any more are copies of the first who stands, with the pools given or else that one's own.
 * It yields its progress, and the caller may stop there.
 */
export function* evenNumber(
  plan: Plan,
  ids: readonly string[],
  bouts: number,
  pools?: Fighter["pools"],
): Generator<Trial, EvenNumber> {
  const fighters = [...plan.start.fighters, ...(plan.latecomers ?? [])];
  const present = ids.flatMap((id) => fighters.filter((one) => one.id === id && isStanding(plan.rules, one)));
  if (present.length === 0) throw new Error("None of those fighters is standing in this fight.");
  const kind = { present, model: { ...present[0]!, pools: pools ?? present[0]!.pools } };
  const most = Math.max(present.length, MOST_FIGHTERS - fighters.length + present.length);
  let few: Trial | undefined;
  let many: Trial | undefined;
  let count = present.length;
  for (;;) {
    const trial = yield* tryCount(plan, kind, count, bouts, true);
    if (trial.chance < 0.5) few = trial;
    else many = trial;
    const floor = few?.count ?? 0;
    if (floor + 1 >= (many?.count ?? most + 1)) break;
    count = many ? Math.floor((floor + many.count) / 2) : Math.min(most, count * 2);
  }
  // The answer rests on these two, so they get all their bouts.
  if (few && many && few.bouts < bouts) few = yield* tryCount(plan, kind, few.count, bouts);
  if (few && many && many.bouts < bouts) many = yield* tryCount(plan, kind, many.count, bouts);
  if (!few || !many) return { ...(few ?? many)!, bracketed: false };
  return { ...(0.5 - few.chance < many.chance - 0.5 ? few : many), bracketed: true };
}
