import { type Bout, fighterIn } from "../../core/bout.ts";
import { formulaOf } from "../../core/dice.ts";
import { type Reply, resume, type Step } from "../../core/resume.ts";
import { createBout, type LoadedRuleset } from "../../core/ruleset.ts";
import type { Choice } from "../../core/table.ts";
import { freshFighter } from "../../referee/fight.ts";
import { FORMAT } from "../../referee/ledger.ts";
import { gameMasterIds, messageFor } from "../card/card-flag.ts";
import { fencerOf, poolChanges } from "../data/fencer-model.ts";
import { change } from "../documents/writes.ts";
import { ownersOf } from "../fight/snapshots.ts";
import { rollMode } from "../version.ts";
import { tokenOf } from "./token-of.ts";

export const ALONE = "alone";

/** A bout that holds only this actor, as they are now. */
export function boutAlone(loadedRuleset: LoadedRuleset, actor: Actor): Bout {
  const model = fencerOf(actor);
  return createBout(loadedRuleset, [
    {
      ...freshFighter(loadedRuleset, model.toStats(loadedRuleset.ruleset)),
      id: ALONE,
      pools: model.poolsIn(loadedRuleset.ruleset),
    },
  ]);
}

/** Does a move on its own. The roller's own client rolls, so core deals with manual and 3D dice. */
export async function practise(loadedRuleset: LoadedRuleset, actor: Actor, choice: Choice): Promise<void> {
  const start = boutAlone(loadedRuleset, actor);
  const step: Step = (bout, table) => loadedRuleset.rules.practise(bout, fighterIn(bout, ALONE)!, choice, table);
  const replies: Reply[] = [];
  const rolls: Roll[] = [];
  let progress = resume(step, start, replies);
  while (progress.needed?.type === "roll") {
    const roll = await new Roll(formulaOf(progress.needed.dice)).evaluate({ allowInteractive: rollMode() !== "blind" });
    rolls.push(roll);
    replies.push({ fighter: ALONE, asked: progress.needed.purpose, total: roll.total });
    progress = resume(step, start, replies);
  }
  const pools = Object.entries(progress.bout.fighters[0]!.pools).filter(
    ([name, value]) => value !== start.fighters[0]!.pools[name],
  );
  if (pools.length > 0)
    await change(actor, { system: poolChanges(loadedRuleset.ruleset.id, Object.fromEntries(pools)) });

  const [mode, token] = [rollMode(), tokenOf(actor)];
  const participants = {
    [ALONE]: {
      name: token?.name ?? actor.name,
      owners: ownersOf(actor).map(({ id }) => id!),
      hidden: false,
      rollVisibility: "public",
    },
  } as const;
  const entries = [{ serial: 0, state: "done", events: progress.events, participants }] as const;
  await ChatMessage.create({
    ...messageFor({ format: FORMAT, ruleset: loadedRuleset.ruleset.id, revision: 0, entries }),
    speaker: ChatMessage.getSpeaker({ actor, token }),
    rolls,
    sound: rolls.length > 0 ? CONFIG.sounds.dice : undefined,
    whisper: mode === "public" ? [] : mode === "self" ? [game.user.id!] : gameMasterIds(),
    blind: mode === "blind",
  });
}
