/** What is done to fencers between fights. Each action writes to their actors, and is told on one card. */
import type { Fighter } from "../../../core/bout.ts";
import type { RestLength } from "../../../core/campaign-rules.ts";
import { note, title } from "../../../core/events.ts";
import { readValue, type Values, whole } from "../../../core/fields.ts";
import { tellChanges } from "../../../core/harm.ts";
import { restorePools, type Ruleset } from "../../../core/ruleset.ts";
import { labelFor, nameOf, Refusal, say, type Text } from "../../../core/text.ts";
import { type Campaign, repairOf, rest, restore } from "../../../features/between/recovery.ts";
import { campaignRulesOf } from "../../../rulesets/campaign-rules.ts";
import { EXPERIENCE_FIELDS, fencerOf } from "../../data/fencer-model.ts";
import { checkWritable } from "../../data/format.ts";
import { gearOf } from "../../data/gear-model.ts";
import { change } from "../../documents/writes.ts";
import { fighterFor } from "../../fight/fights.ts";
import { postEach, type Told } from "../../play/post-each.ts";
import { ALONE, rollAlone } from "../../play/practise.ts";
import { loadWorldRuleset } from "../../settings.ts";
import { itemsIn } from "../../sheets/gear.ts";
import { showDefeat } from "../../tracker/combatant-status.ts";
import { t } from "../../words.ts";
import { participantFor } from "../checks/group-flag.ts";

const MOST_AT_ONCE = 100;
const AWARD = whole(1, 1, 1000);
export const NAME = nameOf({ id: ALONE });

export async function campaignFor(ruleset: Ruleset): Promise<Campaign> {
  const [loaded, campaign] = await Promise.all([loadWorldRuleset(ruleset), campaignRulesOf(ruleset)]);
  return { ...loaded, campaign };
}

export async function isFighting(actor: Actor): Promise<boolean> {
  return (await fighterFor(actor))?.fight.ledger.stage === "fight";
}

/** Refuses the whole action before anything is written. */
export async function checkAll(actors: readonly Actor[], { gmOnly = false, inFight = false } = {}): Promise<void> {
  if (gmOnly && !game.user.isGM) throw new Refusal(say("refusal.gmOnly"));
  if (actors.length === 0 || actors.length > MOST_AT_ONCE)
    throw new Refusal(say("between.refusal.count", { most: MOST_AT_ONCE }));
  for (const actor of actors) {
    checkWritable(actor);
    if (!inFight && (await isFighting(actor))) throw new Refusal(say("between.refusal.fighting", { name: actor.name }));
  }
}

export function toldOf(actor: Actor, ...events: Told["events"]): Told {
  return { who: participantFor(actor, game.user), events };
}

/** Changes one fencer by the rules and saves that. It gives what to tell. */
export async function treat(context: Campaign, actor: Actor, text: Text, act: (one: Fighter) => void): Promise<Told> {
  const { events, save } = await rollAlone(context, actor, (_bout, fighter, table) => {
    const { effects = [] } = fighter;
    table.tell?.(title(text));
    tellChanges(context, table, fighter, () => act(fighter));
    for (const { name, key } of effects.filter(({ id }) => !fighter.effects?.some((kept) => kept.id === id)))
      table.tell?.({ ...note(say("between.told.ends", { effect: { key, raw: name } })), only: [fighter.id] });
  });
  await save();
  return toldOf(actor, ...events);
}

async function forEach(
  { ruleset }: Campaign,
  actors: readonly Actor[],
  act: (actor: Actor) => Promise<Told>,
): Promise<void> {
  await postEach(ruleset, t("between.title"), await Promise.all(actors.map(act)));
}

export async function restAll(context: Campaign, actors: readonly Actor[], length: RestLength): Promise<void> {
  await checkAll(actors);
  const text = say(`between.told.${length}`, { name: NAME });
  await forEach(context, actors, (actor) => treat(context, actor, text, (fighter) => rest(context, fighter, length)));
}

export async function returnLuck(context: Campaign, actors: readonly Actor[]): Promise<void> {
  const { ruleset, campaign } = context;
  await checkAll(actors, { gmOnly: true });
  const pool = say(`${ruleset.id}.pool.${campaign.luck}`);
  const short = actors.filter((actor) => {
    const { value, max } = fencerOf(actor).bar(ruleset, campaign.luck!);
    return value < max;
  });
  if (short.length === 0) throw new Refusal(say("between.refusal.full", { pool }));
  const text = say("between.told.luck", { name: NAME, pool });
  await forEach(context, short, (actor) =>
    treat(context, actor, text, (fighter) => restorePools(ruleset, fighter, (name) => name === campaign.luck)),
  );
}

export function damagedGear({ ruleset, campaign }: Campaign, actor: Actor): { item: Item; repair: Values }[] {
  return itemsIn(actor, ruleset.id).flatMap((item) => {
    const repair = repairOf(campaign, item.type, gearOf(item).toGear().values);
    return repair ? { item, repair } : [];
  });
}

async function mendGear(context: Campaign, actor: Actor, only?: Item): Promise<Told> {
  const damaged = damagedGear(context, actor).filter(({ item }) => !only || item === only);
  const updates = damaged.map(({ item, repair }) => ({ _id: item.id, system: { [context.ruleset.id]: repair } }));
  if (updates.length > 0) await actor.updateEmbeddedDocuments("Item", updates as never[]);
  return toldOf(
    actor,
    ...damaged.map(({ item }) =>
      title(say("between.told.mended", { name: NAME, item: labelFor(gearOf(item).toGear()) })),
    ),
  );
}

/** All their gear, or `only` that item. */
export async function mendAll(context: Campaign, actors: readonly Actor[], only?: Item): Promise<void> {
  await checkAll(actors);
  const owners = actors.filter((actor) => damagedGear(context, actor).length > 0);
  if (owners.length === 0) throw new Refusal(say("between.refusal.nothingBroken"));
  await forEach(context, owners, (actor) => mendGear(context, actor, only));
}

export async function liftDead(actors: readonly Actor[]): Promise<void> {
  const dead = actors.filter(({ statuses }) => statuses.has(CONFIG.specialStatusEffects.DEFEATED));
  await showDefeat(dead, false);
}

export function restoreOne(context: Campaign, actor: Actor): Promise<Told> {
  return treat(context, actor, say("between.told.restored", { name: NAME }), (fighter) => restore(context, fighter));
}

export async function restoreAll(context: Campaign, actors: readonly Actor[]): Promise<void> {
  await checkAll(actors, { gmOnly: true });
  await forEach(context, actors, async (actor) => {
    await mendGear(context, actor);
    return restoreOne(context, actor);
  });
  await liftDead(actors);
}

export async function award(context: Campaign, actors: readonly Actor[], typed: unknown): Promise<void> {
  const amount = readValue(AWARD, typed, t("sheet.experience")) as number;
  await checkAll(actors, { gmOnly: true, inFight: true });
  await forEach(context, actors, async (actor) => {
    const earned = Math.min(EXPERIENCE_FIELDS.earned.max, fencerOf(actor).experience.earned + amount);
    await change(actor, { system: { experience: { earned } } });
    return toldOf(actor, title(say("between.told.awarded", { name: NAME, amount })));
  });
}
