import { afterAll, onTestFinished } from "vitest";
import { closeBrowser } from "./browser.ts";
import { Table, type TableOptions } from "./table.ts";

export { userIdOf } from "../../../tools/table/server/worlds.ts";
export { INJECTED } from "./faults.ts";
export { axeViolations, landDice, openTab, reload, rollingDice, target, token } from "./pages.ts";
export type { SeatName, SeatOptions, Table, TableOptions } from "./table.ts";

export const GENERATIONS = [13, 14] as const;

afterAll(closeBrowser);

/** Opens a table that closes with the running test. A hook or a benchmark uses `Table.open` of table.ts instead. */
export async function openTable(options: TableOptions): Promise<Table> {
  const table = await Table.open(options);
  onTestFinished(() => table.close());
  return table;
}
