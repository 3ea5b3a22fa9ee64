import type { MapPlan, Wall } from "../../../src/core/map/plan.ts";
import { type Random, seeded } from "../../../src/core/random.ts";
import { Referee } from "../../../src/referee/referee.ts";
import { RULESETS } from "../../../src/rulesets/index.ts";
import { documentsFor, GM, quiet } from "../../../test/referee/documents.ts";
import { plan, square, wall } from "../../../test/support/maps.ts";
import { check, percentile, type Results, type Row, shown } from "../report.ts";

const SIDE = 60;
const WALLS = 500;
const HEROES = 4;
const RUNS = 7;

/** Walls of one to three squares along the grid's lines, but none in the middle, where the heroes stand. */
function cluttered(random: Random): MapPlan {
  const upTo = (limit: number): number => Math.floor(random() * limit);
  const walls: Wall[] = [];
  while (walls.length < WALLS) {
    const [x, y, length] = [upTo(SIDE), upTo(SIDE), 1 + upTo(3)];
    if (Math.max(Math.abs(x - SIDE / 2), Math.abs(y - SIDE / 2)) < 4) continue;
    walls.push(random() < 0.5 ? wall(x, y, x + length, y) : wall(x, y, x, y + length));
  }
  return plan({ bounds: { x: 0, y: 0, width: SIDE, height: SIDE }, walls });
}

/** The referee's time for one round of NPCs who are scattered over a map that it has not seen before. */
async function timeRound(ruleset: string, from: string, npcs: number, seed: number): Promise<number> {
  const random = seeded(seed);
  const map = { plan: cluttered(random), bystanders: [] };
  const cells = new Set(Array.from({ length: HEROES }, (_, index) => (SIDE / 2) * (SIDE + 1) + index - 2));
  while (cells.size < HEROES + npcs) cells.add(Math.floor(random() * SIDE * SIDE));
  const roles = [...cells].map((cell, index): [string, object] => {
    const place = square(cell % SIDE, Math.floor(cell / SIDE));
    return [`f${index}`, { from, map, place, team: index < HEROES ? "players" : "foes" }];
  });
  const documents = await documentsFor(ruleset, Object.fromEntries(roles));
  const clock = { now: () => 0, after: () => () => {} };
  const referee = new Referee(documents.store(), clock, (error) => check(false, String(error)));
  const command = async (body: { type: string; order?: string }): Promise<void> => {
    await referee.handle(body.type, GM, { ...body, revision: documents.fight().ledger.revision });
    await quiet();
  };
  await command({ type: "begin" });
  const began = performance.now();
  await command({ type: "autoPlay", order: "play" });
  const milliseconds = performance.now() - began;
  const walked = Object.values(documents.fight().ledger.board.fighters).filter((one) => one.walked).length;
  check(walked > npcs / 2, `${ruleset}: most of ${npcs} NPCs walk, but ${walked} did`);
  return milliseconds;
}

/** Choosing, walking and fighting, over documents in memory. */
export default async function (): Promise<Results> {
  const rows: Row[] = [];
  const map: Record<string, Record<number, number>> = {};
  for (const { id, samples } of RULESETS) {
    map[id] = {};
    for (const npcs of [15, 200]) {
      const times: number[] = [];
      for (let seed = 1; seed <= RUNS; seed++) times.push(await timeRound(id, samples[0], npcs, seed));
      map[id][npcs] = percentile(times, 50);
    }
    const [few, many] = [map[id][15]!, map[id][200]!];
    const figure = `${shown(few, "ms")}; ${shown(many, "ms")} (${shown(many / few)} ×)`;
    rows.push([`${id}: a round of 15 and of 200 NPCs, 60 × 60 with 500 walls`, figure, "100 ms; 15 ×"]);
  }
  return { figures: { map }, rows };
}
