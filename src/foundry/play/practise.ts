import { type Bout, type Fighter, fighterIn } from "../../core/bout.ts";
import { formulaOf } from "../../core/dice.ts";
import type { Event } from "../../core/events.ts";
import type { Values } from "../../core/fields.ts";
import { type Reply, resume, type Step } from "../../core/resume.ts";
import { createBout, type LoadedRuleset } from "../../core/ruleset.ts";
import type { Choice, Table } from "../../core/table.ts";
import { effectChangesBetween } from "../../referee/effects.ts";
import { freshFighter } from "../../referee/fight.ts";
import { FORMAT } from "../../referee/ledger.ts";
import { messageFor } from "../card/card-flag.ts";
import { fencerOf, poolChanges } from "../data/fencer-model.ts";
import { change } from "../documents/writes.ts";
import { writeEffects } from "../effects/write.ts";
import { ownersOf } from "../fight/snapshots.ts";
import { gameMasterIds } from "../fight/users.ts";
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

/** Something that one actor has done outside any step of a fight. */
export interface Played {
  readonly events: readonly Event[];
  readonly rolls: Roll[];
  /** Writes what it changed to the actor. */
  readonly save: () => Promise<void>;
}

/** This client rolls, so core deals with manual and 3D dice. `first` is the total of a first roll already made. */
export async function rollAlone(
  loadedRuleset: LoadedRuleset,
  actor: Actor,
  act: (bout: Bout, fighter: Fighter, table: Table) => void,
  first?: number,
): Promise<Played> {
  const start = boutAlone(loadedRuleset, actor);
  const step: Step = (bout, table) => act(bout, fighterIn(bout, ALONE)!, table);
  const replies: Reply[] = [];
  const rolls: Roll[] = [];
  let progress = resume(step, start, replies);
  while (progress.needed?.type === "roll") {
    const { dice, purpose } = progress.needed;
    let total = replies.length === 0 ? first : undefined;
    if (total === undefined) {
      const roll = await new Roll(formulaOf(dice)).evaluate({ allowInteractive: rollMode() !== "blind" });
      rolls.push(roll);
      ({ total } = roll);
    }
    replies.push({ fighter: ALONE, asked: purpose, total });
    progress = resume(step, start, replies);
  }
  const [before, after] = [start.fighters[0]!, progress.bout.fighters[0]!];
  const save = async (): Promise<void> => {
    const pools = Object.entries(after.pools).filter(([name, value]) => value !== before.pools[name]);
    if (pools.length > 0)
      await change(actor, { system: poolChanges(loadedRuleset.ruleset.id, Object.fromEntries(pools)) });
    if (before.effects !== after.effects)
      await writeEffects(actor, effectChangesBetween(before.effects, after.effects));
  };
  return { events: progress.events, rolls, save };
}

/** Who gets a message in this user's roll mode. */
export function whisperedTo(): { whisper: string[]; blind: boolean } {
  const mode = rollMode();
  const whisper = mode === "public" ? [] : mode === "self" ? [game.user.id!] : gameMasterIds();
  return { whisper, blind: mode === "blind" };
}

/** Saves it, and tells it on one card under the token's name. */
export async function postAlone(
  { ruleset }: LoadedRuleset,
  actor: Actor,
  { events, rolls, save }: Played,
  token = tokenOf(actor),
): Promise<void> {
  await save();
  const participants = {
    [ALONE]: {
      name: token?.name ?? actor.name,
      owners: ownersOf(actor).map(({ id }) => id!),
      hidden: false,
      rollVisibility: "public",
    },
  } as const;
  const entries = [{ serial: 0, state: "done", events, participants }] as const;
  await ChatMessage.create({
    ...messageFor({ format: FORMAT, ruleset: ruleset.id, revision: 0, entries }),
    speaker: ChatMessage.getSpeaker({ actor, token }),
    rolls,
    sound: rolls.length > 0 ? CONFIG.sounds.dice : undefined,
    ...whisperedTo(),
  });
}

/** Does a move on its own, and writes any statistics that it rolls. */
export async function practise(loadedRuleset: LoadedRuleset, actor: Actor, choice: Choice): Promise<void> {
  const { ruleset, rules } = loadedRuleset;
  let rolled: Values | undefined;
  const played = await rollAlone(loadedRuleset, actor, (bout, fighter, table) => {
    rolled = rules.practise(bout, fighter, choice, table) ?? undefined;
  });
  if (rolled) await change(actor, { system: { [ruleset.id]: rolled } });
  await postAlone(loadedRuleset, actor, played);
}
