import { fighterIn } from "../../core/bout.ts";
import { newQueue, type Queue } from "../../core/queue.ts";
import { statusesFor } from "../../referee/statuses.ts";
import { statusesOn } from "../statuses.ts";
import { notify, t } from "../words.ts";
import { combatantOf, runningFights } from "./fights.ts";
import { ledgerOf } from "./ledger-flag.ts";
import { isExtra } from "./snapshots.ts";

const MOST_REPEATS = 3;

const queues = new WeakMap<Actor, Queue>();
/** How often each change has been made to an actor since anything happened to call for one. */
const repeats = new WeakMap<Actor, { readonly since: string; readonly counts: Map<string, number> }>();

/** One actor may stand behind several fighters, in one combat or more. It shows what any of them has. */
async function isWanted({ uuid }: Actor, status: string): Promise<boolean> {
  return (await runningFights()).some((fight) =>
    [...fight.snapshots.values()].some(({ id, actor }) => {
      const combatant = actor === uuid ? combatantOf(fight, id) : undefined;
      const fighter = combatant && !isExtra(combatant) && fighterIn(fight.start, id);
      return fighter && statusesFor(fight, fighter).includes(status);
    }),
  );
}

/** The counts begin again when a fight or the actor's own data changes. */
function repeatsOf(actor: Actor): Map<string, number> {
  const since = JSON.stringify([
    game.combats.map((combat) => [combat.id, ledgerOf(combat).revision]),
    actor._source.system,
  ]);
  if (repeats.get(actor)?.since !== since) repeats.set(actor, { since, counts: new Map() });
  return repeats.get(actor)!.counts;
}

/** Gives an actor a status, or lifts it if none of their fighters has it any more. */
export function showStatus(actor: Actor, status: string, active: boolean): Promise<void> {
  if (!queues.has(actor)) queues.set(actor, newQueue());
  return queues.get(actor)!(async () => {
    if (actor.statuses.has(status) === active || (!active && (await isWanted(actor, status)))) return;
    // A module that takes back each change would otherwise keep the two of us writing for ever.
    const [counts, change] = [repeatsOf(actor), `${status} ${active}`];
    const count = counts.get(change) ?? 0;
    if (count < MOST_REPEATS) await actor.toggleStatusEffect(status, { active });
    if (count === MOST_REPEATS) notify("warn", t("damage.statusLoop", { name: actor.name }));
    counts.set(change, count + 1);
  });
}

/** Lifts those of the system's statuses that no fight calls for. */
export async function clearStaleStatuses(actors: readonly Actor[]): Promise<void> {
  for (const actor of actors) for (const status of statusesOn(actor)) await showStatus(actor, status, false);
}
