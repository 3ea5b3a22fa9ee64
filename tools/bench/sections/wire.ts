import type { Page } from "playwright-core";
import { RULESETS } from "../../../src/rulesets/index.ts";
import type { Table } from "../../../test/browser/harness/table.ts";
import { inEnglish } from "../../english.ts";
import { check, type Results, type Row, shown } from "../report.ts";
import { atTable, beginFight, BOARD, quiet, timeClick } from "../seats.ts";

/** By the number of fighters, the most that a round may send to each player. */
const MOST_BYTES: Record<number, number> = { 20: 100_000, 200: 1_000_000, 500: 2_500_000 };

interface Cost {
  readonly bytes: number;
  readonly writes: number;
  readonly milliseconds: number;
  readonly gmMilliseconds: number;
}

function bytesIn(writes: Table["writes"]): number {
  return writes.reduce((sum, write) => sum + Buffer.byteLength(JSON.stringify(write)), 0);
}

/** Reads the processor time that a page's main thread has used, which the other seats on this machine do not stretch. */
async function threadClockOf(page: Page): Promise<() => Promise<number>> {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  return async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return metrics.find(({ name }) => name === "ThreadTime")!.value * 1000;
  };
}

/** Two teams of NPCs, whose first round the GM plays with one click. */
function costOfCrowd(ruleset: string, [first, second]: readonly string[], size: number): Promise<Cost> {
  return atTable("empty", async (table) => {
    const count = size / 2;
    const seats = await beginFight(
      table,
      [
        { from: first!, team: "players", count },
        { from: second!, count, at: [1, 5] },
      ],
      ruleset,
      [],
    );
    const before = table.writes.length;
    const over = `game.combats.contents[0].round > 1 || document.querySelector("${BOARD} [data-action=end]")`;
    const gmClock = await threadClockOf(seats.gm);
    const gmBefore = await gmClock();
    const began = Date.now();
    await timeClick(seats.gm, `${BOARD} [data-action=autoPlay]`, seats.gm, over);
    await quiet(seats);
    const writes = table.writes.slice(before);
    const milliseconds = Date.now() - began;
    return {
      bytes: bytesIn(writes),
      writes: writes.length,
      milliseconds,
      gmMilliseconds: (await gmClock()) - gmBefore,
    };
  });
}

/** What a round sends to each player, and how long it is until every seat is idle again. */
export default async function (): Promise<Results> {
  const rows: Row[] = [];
  const wire: Record<string, Record<number, Cost>> = {};
  for (const { id, samples } of RULESETS) {
    wire[id] = {};
    for (const size of Object.keys(MOST_BYTES).map(Number)) {
      const { bytes, writes, milliseconds, gmMilliseconds } = (wire[id][size] = await costOfCrowd(id, samples, size));
      check(bytes < MOST_BYTES[size]!, `a round of ${id} with ${size} fighters is under ${MOST_BYTES[size]} bytes`);
      rows.push([
        `A round of ${inEnglish({ key: `${id}.name` })} with ${size} fighters: sent to each player, writes, the GM's time, all seats'`,
        `${Math.round(bytes / 1000)} KB, ${writes}, ${shown(gmMilliseconds, "ms")}, ${shown(milliseconds, "ms")}`,
        size === 500 ? "the GM's under 5 s" : `under ${MOST_BYTES[size]! / 1000} KB`,
      ]);
    }
  }
  return { figures: { wire }, rows };
}
