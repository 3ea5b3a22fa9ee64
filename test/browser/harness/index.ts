import { onTestFinished } from "vitest";
import type { Generation } from "../../../tools/table/shared/protocol.ts";
import { Table, type TableOptions } from "./table.ts";

export { userIdOf } from "../../../tools/table/server/worlds.ts";
export { INJECTED } from "./faults.ts";
export { axeInBothThemes, axeViolations, landDice, openTab, reload, rollingDice, target, token } from "./pages.ts";
export type { SeatName, SeatOptions, Table, TableOptions } from "./table.ts";

/** For a test of something in which the versions of Foundry differ. */
export const GENERATIONS = [13, 14] as const;
/** For any other test. Before a release, `ALL_VERSIONS=1` runs those on both too. */
export const USUAL_GENERATIONS: readonly Generation[] = process.env.ALL_VERSIONS ? GENERATIONS : [14];

/** Opens a table that closes with the running test. A hook or a benchmark uses `Table.open` of table.ts instead. */
export async function openTable(options: TableOptions): Promise<Table> {
  const table = await Table.open(options);
  onTestFinished(() => table.close());
  return table;
}
