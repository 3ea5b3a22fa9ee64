import { reasonOf } from "../../core/text.ts";
import { Referee } from "../../referee/referee.ts";
import { withTimeLimit } from "../../referee/time-limit.ts";
import { notify, t } from "../words.ts";
import { clock, command, reportFault } from "./connection.ts";
import { storeFor } from "./store.ts";
import { viewer } from "./users.ts";

/** How long each way of ending may take before the next is tried. */
const PATIENCE = 4000;

function withinPatience(work: Promise<void>): Promise<void> {
  return withTimeLimit(clock, PATIENCE, work, () => new Error(t("outbox.noAnswer")));
}

/** Ends a fight whatever is wrong: through the referee, else from this tab, else by deleting the combat. */
export async function finishFight(combat: Combat, restore: boolean, victor?: string | null): Promise<void> {
  const id = combat.id!;
  const finish = { type: "finish", restore, victor } as const;
  try {
    return await withinPatience(command(combat, finish));
  } catch (error) {
    if (!game.user.isGM) throw error;
    if (!game.combats.has(id)) return;
  }
  const standIn = new Referee(storeFor(id), clock, reportFault);
  try {
    await withinPatience(standIn.handle(foundry.utils.randomID(), viewer(), { ...finish, revision: 0 }));
  } catch (error) {
    if (!game.combats.has(id)) return;
    notify("warn", t("outbox.endedBare", { error: reasonOf(error) }));
    await combat.delete();
  } finally {
    standIn.retire();
  }
}
