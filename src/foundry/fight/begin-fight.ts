import { unfittedIn } from "../features/fit-out/unfitted.ts";
import { command } from "./connection.ts";
import { fightById } from "./fights.ts";

/** Begins a fight, after asking if anyone in it has no statistics or arms. False if the answer was to wait. */
export async function beginFight(combat: string): Promise<boolean> {
  const fight = await fightById(combat);
  const mustAsk = fight?.ledger.stage === "setup" && unfittedIn(fight).length > 0;
  if (mustAsk && !(await (await import("../features/fit-out/ask.ts")).askToFitOut(fight))) return false;
  await command(combat, { type: "begin" });
  return true;
}
