import { type Bout, copyBout, FOES, PLAYERS } from "../../src/core/bout.ts";
import { oddsOf } from "../../src/core/odds.ts";
import { PolicyTable } from "../../src/core/policy-table.ts";
import { seeded } from "../../src/core/random.ts";
import { type Reply, resume } from "../../src/core/resume.ts";
import {
  createFighter,
  isOver,
  createBout,
  loadRuleset,
  type Policy,
  type Ruleset,
  type LoadedRuleset,
} from "../../src/core/ruleset.ts";
import { type Plan, simulate, Simulation } from "../../src/core/simulate.ts";
import { sensibleOptions } from "../../src/core/table.ts";
import { DEFAULT_RULESET, RULESETS, rulesetNamed } from "../../src/rulesets/index.ts";
import { inEnglish } from "../english.ts";
import { packedFencer } from "../packs/catalogue.ts";
import { readShelf } from "../packs/sources.ts";
import { peerMoves } from "./peer.ts";
import { type Results, rounded, type Row, shown } from "./report.ts";

const copies = (count: number, identifier: string): string[] => Array.from({ length: count }, () => identifier);
const HEROES = ["isabeau", "brother-anselm", "tomoe", "ulric"];
const GANG = ["captain-malvern", ...copies(2, "sergeant"), ...copies(12, "ruffian")];
const MASTERS = { [PLAYERS]: "master", [FOES]: "master" } as const;

interface BenchRuleset extends LoadedRuleset {
  /** A plan for these packed fencers, who roll initiative afresh in each bout. */
  plan(players: readonly string[], foes: readonly string[]): Plan;
}

async function benchRuleset(ruleset: Ruleset): Promise<BenchRuleset> {
  const loadedRuleset = await loadRuleset(ruleset);
  const shelf = readShelf(ruleset);
  const plan: BenchRuleset["plan"] = (players, foes) => {
    const fighters = Object.entries({ [PLAYERS]: players, [FOES]: foes }).flatMap(([team, names]) =>
      names.map((name, index) => createFighter(loadedRuleset, `${team}-${index}`, team, packedFencer(shelf, name))),
    );
    return { rules: loadedRuleset.rules, start: createBout(loadedRuleset, fighters), reopen: true, seed: 1 };
  };
  return { ...loadedRuleset, plan };
}

/** The lesser of two times: other work stretches the clock's, and the engine's background threads add to the processor's. */
function secondsFor(work: () => unknown): number {
  const [before, began] = [process.cpuUsage(), performance.now()];
  work();
  const { user, system } = process.cpuUsage(before);
  return Math.min((user + system) / 1e6, (performance.now() - began) / 1e3);
}

/** How many a second, after as long again to warm up. `work` says how many it did. */
function rateOf(work: () => number, seconds = 0.5): number {
  const timed = (): number => {
    let [done, spent] = [0, 0];
    while (spent < seconds) spent += secondsFor(() => (done += work()));
    return done / spent;
  };
  timed();
  return rounded(timed());
}

function phaseRate(plan: Plan): number {
  const simulation = new Simulation(plan);
  return rateOf(() => -simulation.forecast().phases + simulation.run(Infinity, 5000).forecast().phases);
}

function opened({ rules, start }: Plan): Bout {
  const bout = copyBout(start);
  rules.open(bout, new PolicyTable(bout, () => rules.policies.plain, seeded(1)));
  return bout;
}

/** The mean time for one button, over those of the first question of a bout. */
function oddsMilliseconds(plan: Plan): number {
  const { rules } = plan;
  const start = opened(plan);
  const replies: Reply[] = [];
  let { needed } = resume(rules.step, start, replies);
  for (; needed?.type === "roll"; { needed } = resume(rules.step, start, replies)) {
    replies.push({ fighter: needed.fighter.id, asked: needed.purpose, total: needed.dice.count });
  }
  const question = needed!.questions[0]!;
  const target = start.fighters.find(({ team }) => team !== question.fighter.team)!.id;
  const buttons = sensibleOptions(question).filter(({ odds }) => odds);
  const all = (): number =>
    buttons.filter(({ id }) =>
      oddsOf({ rules, step: rules.step, start, replies }, question.fighter.id, { option: id, target }),
    ).length;
  if (all() === 0) throw new Error("No button of the first question has odds.");
  return rounded(1000 / rateOf(all, 0.2));
}

/** The longest that any one answer takes in a duel that the master has not seen before. */
function slowestAnswerMilliseconds(plan: Plan): number {
  const { rules } = plan;
  const bout = opened(plan);
  let slowest = 0;
  const timed: Policy = {
    answer(...asked) {
      const began = performance.now();
      const choice = rules.policies.master!.answer(...asked);
      slowest = Math.max(slowest, performance.now() - began);
      return choice;
    },
  };
  const table = new PolicyTable(bout, () => timed, seeded(1));
  while (!isOver(rules, bout)) rules.step(bout, table);
  return rounded(slowest);
}

function heapGrowthKilobytes(plan: Plan): number {
  const simulation = new Simulation(plan);
  const heapAfter = (bouts: number): number => {
    simulation.run(bouts);
    gc!();
    return process.memoryUsage().heapUsed;
  };
  const early = heapAfter(20_000);
  return Math.round((heapAfter(200_000) - early) / 1000);
}

function masterShares({ plan }: BenchRuleset): Record<string, number> {
  const mirrors = { heroes: HEROES, sergeants: copies(4, "sergeant"), gang: [GANG[0]!, ...copies(5, "ruffian")] };
  const shares = Object.entries(mirrors).map(([name, side]) => {
    const { wins } = simulate({ ...plan(side, side), policies: { [FOES]: "master" } }, 2000);
    return [name, wins[FOES]];
  });
  return Object.fromEntries(shares) as Record<string, number>;
}

export async function benchSimulator(): Promise<Results> {
  const tempo = await benchRuleset(rulesetNamed(DEFAULT_RULESET));
  const duel = tempo.plan(["fortinbras"], ["gildenstern"]);
  const crowd = (size: number): Plan => tempo.plan(copies(size / 2, "sergeant"), copies(size / 2, "sergeant"));
  const peerMovesPerSecond = rateOf(peerMoves(), 2);
  const phasesPerSecond = phaseRate(duel);
  const figures = {
    peerMovesPerSecond,
    phasesPerSecond,
    timesThePeer: rounded(phasesPerSecond / peerMovesPerSecond),
    secondsFor10000Brawls: rounded(secondsFor(() => simulate(tempo.plan(HEROES, GANG), 10_000))),
    nanosecondsPerPhaseByFighters: Object.fromEntries(
      [2, 20, 50, 200].map((size) => [size, rounded(1e9 / phaseRate(crowd(size)))]),
    ),
    heapGrowthKilobytesOver200000Bouts: heapGrowthKilobytes(duel),
    slowestMasterAnswerMilliseconds: {
      samples: slowestAnswerMilliseconds(duel),
      cloakAndRipostes: slowestAnswerMilliseconds(tempo.plan(["isabeau"], ["captain-malvern"])),
      brawl: slowestAnswerMilliseconds(tempo.plan(HEROES, GANG)),
    },
    secondsFor200000MasterDuels: rounded(secondsFor(() => simulate({ ...duel, policies: MASTERS }, 200_000))),
    masterShareOfMirroredBrawlsAgainstPlain: masterShares(tempo),
    oddsMillisecondsPerButtonAmong200: oddsMilliseconds(crowd(200)),
  };
  // The others come last: once the drivers have seen several rulesets, the engine tunes them less well for one.
  const list = (values: Record<string, number>, unit: string, scale = 1): string =>
    `${Object.values(values)
      .map((value) => shown(value * scale))
      .join("; ")} ${unit}`;
  const rows: Row[] = [
    ["The peer's moves a second", shown(peerMovesPerSecond)],
    [
      "Phases a second in a plain Tempo duel",
      `${shown(phasesPerSecond)} (${figures.timesThePeer} × the peer)`,
      "100 × the peer",
    ],
    ["10,000 brawls of 19", shown(figures.secondsFor10000Brawls, "s"), "a few seconds"],
    ["200,000 duels between masters", shown(figures.secondsFor200000MasterDuels, "s"), "under 60 s"],
    [
      "A phase among 2; 20; 50; 200 fighters",
      list(figures.nanosecondsPerPhaseByFighters, "µs", 0.001),
      "at most linear",
    ],
    ["Heap growth over 200,000 bouts", shown(figures.heapGrowthKilobytesOver200000Bouts, "KB"), "none"],
    [
      "The master's slowest answer: duel; duel with ripostes; brawl",
      list(figures.slowestMasterAnswerMilliseconds, "ms"),
    ],
    [
      "Master beats plain in mirrored brawls: heroes; henchmen; gang",
      list(figures.masterShareOfMirroredBrawlsAgainstPlain, "%", 100),
      "well over 50 %",
    ],
    ["Odds for one button among 200 fighters", shown(figures.oddsMillisecondsPerButtonAmong200, "ms")],
  ];
  const rulesets: Record<string, object> = {};
  for (const ruleset of RULESETS) {
    const samples = (await benchRuleset(ruleset)).plan([ruleset.samples[0]], [ruleset.samples[1]]);
    const [phases, odds] = [phaseRate(samples), oddsMilliseconds(samples)];
    rulesets[ruleset.id] = { phasesPerSecond: phases, oddsMillisecondsPerButton: odds };
    const name = inEnglish({ key: `${ruleset.id}.name` });
    rows.push([`${name} duel: steps a second; odds for one button`, `${shown(phases)}; ${shown(odds, "ms")}`]);
  }
  return { figures: { simulator: { ...figures, rulesets } }, rows };
}
