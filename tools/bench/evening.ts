import type { World } from "../table/shared/sources.ts";
import { DUELLISTS, timeHits } from "./exchange.ts";
import { percentile, type Results, shown } from "./report.ts";
import { atTable, beginFight, playUntil, type Seats, sitDown } from "./seats.ts";
import { timeLoading } from "./windows.ts";

/** By round 30 the undo history is full. */
const ROUNDS = [1, 30, 200] as const;
const CARDS = 2000;
const SAMPLES = 11;

async function medianHit(seats: Seats): Promise<number> {
  return percentile((await timeHits(seats, SAMPLES)).result, 50);
}

/** The fight's documents, less its cards. */
function storedBytes({ combats, actors }: World): number {
  return Buffer.byteLength(JSON.stringify([combats, actors]));
}

function withLongLog(world: World): World {
  const copies = Array.from({ length: CARDS - world.messages.length }, (_, index) => ({
    ...world.messages[index % world.messages.length]!,
    _id: `card${index}`.padEnd(16, "x"),
  }));
  return { ...world, messages: [...copies, ...world.messages] };
}

/** One duel of 200 rounds, and then the same duel under a long chat log. */
export async function benchEvening(): Promise<Results> {
  const byRound: Record<number, { medianMs: number; storedBytes: number }> = {};
  const world = await atTable("empty", async (table) => {
    const seats = await beginFight(table, DUELLISTS);
    for (const round of ROUNDS) {
      await playUntil(seats, round);
      byRound[round] = { medianMs: await medianHit(seats), storedBytes: storedBytes(table.save()) };
    }
    return table.save();
  });
  const longLog = await atTable(withLongLog(world), async (table) => {
    const seats = await sitDown(table);
    return { cards: CARDS, medianMs: await medianHit(seats), loadMs: await timeLoading(seats.players[0]) };
  });
  const bytesPerCard = Math.round(Buffer.byteLength(JSON.stringify(world.messages)) / world.messages.length);
  const each = (figure: (round: (typeof byRound)[number]) => number): string =>
    ROUNDS.map((round) => shown(figure(byRound[round]!))).join(", ");
  return {
    figures: { byRound, bytesPerCard, longLog },
    rows: [
      [`Click to result in rounds ${ROUNDS.join(", ")}: median`, `${each(({ medianMs }) => medianMs)} ms`, "no growth"],
      [
        "Combat and actors as stored, in those rounds",
        `${each((round) => round.storedBytes / 1000)} KB`,
        "no growth once undo is full",
      ],
      ["One card as stored", shown(bytesPerCard / 1000, "KB")],
      [`Click to result under ${shown(CARDS)} cards: median`, shown(longLog.medianMs, "ms"), "no growth"],
      [`Loading a seat with ${shown(CARDS)} cards`, shown(longLog.loadMs, "ms")],
    ],
  };
}
