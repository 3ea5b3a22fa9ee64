import { RULESETS } from "../../../rulesets/index.ts";
import { fencerOf, poolChanges } from "../../data/fencer-model.ts";
import { formatRefusal } from "../../data/format.ts";
import { change, storedSystem } from "../../documents/writes.ts";

async function movePoolsOf(actor: Actor): Promise<void> {
  for (const ruleset of RULESETS) {
    const block = storedSystem(actor)[ruleset.id] as Record<string, { value?: number | null }> | undefined;
    for (const [name, pool] of Object.entries(ruleset.pools)) {
      const value = block?.[name]?.value;
      if (!pool.movedTo || !value) continue;
      const place = pool.movedTo(fencerOf(actor).toStats(ruleset));
      const item = place && actor.items.get(place.item);
      if (item) await change(item, { system: { [ruleset.id]: { [place.field]: value } } });
      await change(actor, { system: poolChanges(ruleset.id, { [name]: 0 }) });
    }
  }
}

/** Reads the source, since core builds an unlinked token's actor only when asked, and a campaign has thousands. */
function hasOwnMovedPool({ actorLink, _source }: TokenDocument): boolean {
  const has = (ruleset: string, pool: string): unknown =>
    foundry.utils.getProperty(_source, `delta.system.${ruleset}.${pool}.value`);
  return (
    !actorLink &&
    RULESETS.some(({ id, pools }) => Object.entries(pools).some(([name, { movedTo }]) => movedTo && has(id, name)))
  );
}

/** Moves to items what version 0.1 kept on actors, such as the damage to a suit of armour. It is safe to run again. */
export async function movePools(): Promise<void> {
  const unlinked = game.scenes.contents.flatMap(({ tokens }) => tokens.contents.filter(hasOwnMovedPool));
  // Tokens come last, since they show whatever their actor has until they are given their own.
  for (const actor of [...game.actors, ...unlinked.map((token) => token.actor)])
    if (actor?.type === "fencer" && !formatRefusal(actor)) await movePoolsOf(actor);
}
