// Runs rules that roll but never ask, apart from the open step.
import type { Bout } from "../core/bout.ts";
import type { Progress, Step } from "../core/resume.ts";
import { type Fight, freeze } from "./fight.ts";
import { wholeSituationOf } from "./fighters-before.ts";
import { cardId } from "./hash.ts";
import { freshStep, type Ledger } from "./ledger.ts";
import { Roller } from "./roller.ts";
import { saveBout } from "./save-bout.ts";
import { logOf, tell } from "./tell.ts";
import type { Store } from "./store.ts";
import { withThrown } from "./thrown.ts";

/** Its dice are secret, and nothing is saved. */
export async function rollOut(store: Store, start: Bout, step: Step): Promise<Progress> {
  return (await new Roller(store, start).run(step, start, [])).progress;
}

/** For the likes of initiative, which gets a card and is saved. */
export async function rollThrough(fight: Fight, store: Store, given: Ledger, step: Step): Promise<Ledger> {
  const { progress, replies, thrown } = await new Roller(store, fight.start).run(step, fight.start, []);
  const { bout, events } = progress;
  const { serial } = given.step;
  let ledger = withThrown(given, thrown);
  if (events.length > 0)
    ledger = tell(fight, ledger, cardId(fight.id, serial), "done", events, logOf(fight, bout, replies));
  // Freezing now spares the first exchange from sending every player's sheet.
  const frozen = freeze({ ...fight, start: bout });
  const logged = given.stage === "setup" ? bout : undefined;
  if (logged) ledger = { ...ledger, atStart: wholeSituationOf(fight, given) };
  const saved = saveBout(fight, ledger, bout, { undoPoint: false, logged });
  return { ...saved, step: freshStep(serial + 1), frozen };
}
