import type { Fight } from "../../referee/fight.ts";
import { fencerOf } from "../data/fencer-model.ts";
import { campaignFor, liftDead, restoreOne } from "../features/between/care.ts";
import { runningFights } from "../fight/fights.ts";
import { actorsOf } from "./combatant-status.ts";

/** Those whom this combat hurt and who have left it, as by the deletion of their token. One who fights on elsewhere is not. */
async function departedFrom({ id }: Fight): Promise<Actor[]> {
  const fighting = new Set(
    (await runningFights()).flatMap(({ snapshots }) => [...snapshots.values()].map(({ actor }) => actor)),
  );
  return game.actors.filter(
    (actor) =>
      actor.type === "fencer" &&
      !fighting.has(actor.uuid) &&
      fencerOf(actor).paid.some(({ seat }) => seat.startsWith(`${id}.`)),
  );
}

/** Runs `end`, which restores those on the board. Then it restores those who left, and lifts Dead from everyone. */
export async function restoreEveryone(combat: Combat, fight: Fight, end: () => Promise<void>): Promise<void> {
  const [present, departed] = [actorsOf(combat.combatants.contents), await departedFrom(fight)];
  await end();
  const context = await campaignFor(fight.loadedRuleset.ruleset);
  for (const actor of departed) await restoreOne(context, actor);
  await liftDead([...present, ...departed]);
}
