import { type Bout, fighterIn } from "../../core/bout.ts";
import { formulaOf } from "../../core/dice.ts";
import { type Reply, resume, type Step } from "../../core/resume.ts";
import { muster, type School } from "../../core/ruleset.ts";
import type { Choice } from "../../core/table.ts";
import { recruit } from "../../referee/fight.ts";
import { FORMAT } from "../../referee/ledger.ts";
import { gameMasterIds, messageFor } from "../card/card-flag.ts";
import { fencerOf, poolChanges } from "../data/fencer-model.ts";
import { change } from "../documents/writes.ts";
import { ownersOf } from "../fight/entrants.ts";
import { rollMode } from "../version.ts";

export const ALONE = "alone";

/** A bout that holds only this actor, as they are now. */
export function boutAlone(school: School, actor: Actor): Bout {
  const model = fencerOf(actor);
  return muster(school, [
    { ...recruit(school, model.toFencer(school.ruleset)), id: ALONE, pools: model.poolsIn(school.ruleset) },
  ]);
}

/** Does a move on its own. The roller's own seat rolls, so core deals with manual and 3D dice. */
export async function practise(school: School, actor: Actor, choice: Choice): Promise<void> {
  const start = boutAlone(school, actor);
  const step: Step = (bout, table) => school.rules.practise(bout, fighterIn(bout, ALONE)!, choice, table);
  const replies: Reply[] = [];
  const rolls: Roll[] = [];
  let progress = resume(step, start, replies);
  while (progress.want?.type === "roll") {
    const roll = await new Roll(formulaOf(progress.want.dice)).evaluate({ allowInteractive: rollMode() !== "blind" });
    rolls.push(roll);
    replies.push({ fighter: ALONE, asked: progress.want.purpose, total: roll.total });
    progress = resume(step, start, replies);
  }
  const pools = Object.entries(progress.bout.fighters[0]!.pools).filter(
    ([name, value]) => value !== start.fighters[0]!.pools[name],
  );
  if (pools.length > 0) await change(actor, { system: poolChanges(school.ruleset.id, Object.fromEntries(pools)) });

  const mode = rollMode();
  const cast = {
    [ALONE]: {
      name: actor.token?.name ?? actor.name,
      owners: ownersOf(actor).map(({ id }) => id!),
      hidden: false,
      veil: "public",
    },
  } as const;
  const entries = [{ serial: 0, state: "done", events: progress.events, cast }] as const;
  await ChatMessage.create({
    ...messageFor({ format: FORMAT, ruleset: school.ruleset.id, revision: 0, entries }),
    speaker: ChatMessage.getSpeaker({ actor }),
    rolls,
    sound: rolls.length > 0 ? CONFIG.sounds.dice : undefined,
    whisper: mode === "public" ? [] : mode === "self" ? [game.user.id!] : gameMasterIds(),
    blind: mode === "blind",
  });
}
