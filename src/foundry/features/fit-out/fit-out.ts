import { newQueue } from "../../../core/queue.ts";
import type { Ruleset } from "../../../core/ruleset.ts";
import { itemsToAdd, nearestEqual, type Original } from "../../../features/fit-out/nearest.ts";
import { npcGeneratorOf } from "../../../features/roster/draft.ts";
import type { Fight } from "../../../referee/fight.ts";
import { fencerOf } from "../../data/fencer-model.ts";
import { change } from "../../documents/writes.ts";
import { loadWorldRuleset } from "../../settings.ts";
import { notify, t } from "../../words.ts";
import { catalogueFor, itemData, type WorldCatalogue } from "../roster/catalogue.ts";
import { lacksOf, unfittedIn } from "./unfitted.ts";

async function originalOf(actor: Actor, home: Ruleset): Promise<Original> {
  const [loadedRuleset, npcGenerator] = await Promise.all([loadWorldRuleset(home), npcGeneratorOf(home)]);
  return { loadedRuleset, npcGenerator, stats: fencerOf(actor).toStats(home) };
}

/** It adds only what is missing, and leaves every other ruleset's statistics and items alone. */
async function fitOutActor(actor: Actor, catalogue: WorldCatalogue): Promise<boolean> {
  const { ruleset } = catalogue;
  const lacks = lacksOf(actor, ruleset);
  if (!lacks) return false;
  const draft = nearestEqual(catalogue, fencerOf(actor).rank, lacks.home && (await originalOf(actor, lacks.home)));
  const items = itemsToAdd(draft, fencerOf(actor).toStats(ruleset), lacks.arms);
  if (items.length > 0) await actor.createEmbeddedDocuments("Item", itemData(catalogue, items) as never[]);
  if (lacks.statistics) await change(actor, { system: { [ruleset.id]: draft.values } });
  return true;
}

/** A second click waits for the first, and then finds nothing to do. */
const inTurn = newQueue();

export function fitOut(fight: Fight): Promise<void> {
  return inTurn(async () => {
    const catalogue = await catalogueFor(fight.loadedRuleset.ruleset);
    const actors = unfittedIn(fight).map(({ actor }) => actor!);
    // Unlinked tokens inherit from their actor, so a crowd of one kind is fitted out once.
    const bases = actors.map((actor) => game.actors.get(actor.token?.actorId ?? "") ?? actor);
    const names: string[] = [];
    for (const actor of new Set(bases)) if (await fitOutActor(actor, catalogue)) names.push(actor.name);
    for (const { actor } of unfittedIn(fight)) if (await fitOutActor(actor!, catalogue)) names.push(actor!.name);
    if (names.length > 0) notify("info", t("fitOut.done", { names: names.join(", ") }));
  });
}
