import type { Fight } from "../../referee/fight.ts";
import { fencerOf, poolChanges } from "../data/fencer-model.ts";
import { change } from "../documents/writes.ts";
import { runningFights } from "../fight/fights.ts";
import { actorsOf, showDefeat } from "./combatant-status.ts";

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
  const { ruleset } = fight.loadedRuleset;
  const [present, departed] = [actorsOf(combat.combatants.contents), await departedFrom(fight)];
  await end();
  for (const actor of departed) {
    const pools = Object.entries(ruleset.pools).map(
      ([name, { startsEmpty }]) => [name, startsEmpty ? 0 : fencerOf(actor).bar(ruleset, name).max] as const,
    );
    await change(actor, { system: poolChanges(ruleset.id, Object.fromEntries(pools)) });
  }
  const isDead = ({ statuses }: Actor): boolean => statuses.has(CONFIG.specialStatusEffects.DEFEATED);
  await showDefeat([...present, ...departed].filter(isDead), false);
}
