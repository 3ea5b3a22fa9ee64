import { SYSTEM } from "../../system.ts";

const reported = new Set<string>();

/** Nothing here matters to the fight, so a fault is logged once and otherwise passed over. */
export async function failSoft(what: string, work: () => unknown): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (!reported.has(what)) console.warn(`${SYSTEM} | ${what} failed.`, error);
    reported.add(what);
  }
}
