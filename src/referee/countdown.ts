import { awaited } from "./awaited.ts";
import type { Fight } from "./fight.ts";
import { momentOf } from "./ledger.ts";
import type { TimeLimit } from "./store.ts";

interface Countdown {
  /** It runs on for as long as this stays the same. */
  readonly key: string;
  readonly limit: TimeLimit;
}

/** What the fight waits for, if a time limit may apply to it. A fighter's own phase has none. */
export function countdownIn(fight: Fight): Countdown | undefined {
  const moment = momentOf(fight.ledger);
  const role = awaited(fight)[0]?.role;
  const seals = fight.progress?.needed?.type === "sealed" ? Object.values(fight.ledger.step.seals) : [];
  if (!role) return seals.length > 0 ? { key: `${moment} ${seals.join()}`, limit: "reveal" } : undefined;
  if (role === "action" && seals.length === 0) return undefined;
  return { key: moment, limit: role === "aside" ? role : "reaction" };
}
