import type { Event } from "../core/events.ts";
import { applyHarm } from "../core/harm.ts";
import { Refusal, say } from "../core/text.ts";
import { rollOut } from "./between-steps.ts";
import { type Fight, fighterOf } from "./fight.ts";
import { cardId } from "./hash.ts";
import type { Ledger } from "./ledger.ts";
import type { RequestOf } from "./requests.ts";
import { saveBout } from "./save-bout.ts";
import type { Store } from "./store.ts";
import { logOf, tell } from "./tell.ts";

/** The GM's damage or healing has its own card and its own undo. */
export async function harm(fight: Fight, store: Store, given: Ledger, request: RequestOf<"harm">): Promise<Ledger> {
  if (given.stage !== "fight") throw new Refusal(say("refusal.notStarted"));
  const { loadedRuleset, start } = fight;
  const { visibility, heals } = request;
  const fighters = [...new Set(request.fighters)];
  const { bout, events } = await rollOut(store, start, (copy, table) => {
    for (const id of fighters) applyHarm(loadedRuleset, table, fighterOf(copy, id), request);
    loadedRuleset.rules.settle(copy);
  });
  const kept = (event: Event): Event => ({ ...event, only: visibility === "blind" ? [] : (event.only ?? fighters) });
  const card = { id: cardId(fight.id, `harm ${given.revision}`), serial: given.step.serial };
  const told = visibility === "public" ? events : events.map(kept);
  const ledger = tell(fight, given, card.id, "done", told, logOf(fight, bout, []));
  return saveBout(fight, ledger, bout, {
    undoPoint: true,
    label: say(heals ? "check.undo.heal" : "check.undo.hurt"),
    card,
  });
}
