import type { Carry } from "../../core/actor-stats.ts";
import { type Carried, displacedBy, placeNew } from "../../core/carry.ts";
import { isBroken } from "../../core/shared-fields.ts";
import { placesFor, type SheetRules } from "../../core/sheet-rules.ts";
import { Refusal, say } from "../../core/text.ts";
import { rulesetNamed } from "../../rulesets/index.ts";
import { sheetRulesOf } from "../../rulesets/sheet-rules.ts";
import { fencerOf } from "../data/fencer-model.ts";
import { COST, gearOf, isTraining } from "../data/gear-model.ts";
import { type PossessionModel, QUANTITY } from "../data/possession-model.ts";
import { isSkill, skillOf } from "../data/skill-model.ts";
import { change, copyOf } from "../documents/writes.ts";
import { paying } from "../features/between/experience.ts";
import { fighterFor } from "../fight/fights.ts";
import { redrawLive } from "../ui/live.ts";
import { notify, t } from "../words.ts";

/** By actor, the id of the weapon last added, whose proficiency the sheet offers. */
export const lastAdded = new WeakMap<Actor, string>();

export function bySort(items: readonly Item[]): Item[] {
  return items.toSorted((a, b) => a.sort - b.sort);
}

export function itemsIn(actor: Actor, ruleset: string): Item[] {
  return bySort(actor.items.filter((item) => gearOf(item).ruleset === ruleset));
}

function carriedOf(item: Item): Carried {
  return { ...gearOf(item).toGear(), type: item.type };
}

export function possessionOf(item: Item): PossessionModel {
  return item.system as PossessionModel;
}

async function setPlaces(actor: Actor, places: Readonly<Record<string, Carry>>): Promise<void> {
  const updates = Object.entries(places).map(([_id, carry]) => ({ _id, system: { carry } }));
  if (updates.length > 0) await actor.updateEmbeddedDocuments("Item", updates as never[]);
}

async function create(actor: Actor, item: Item, changes: object = {}): Promise<Item | undefined> {
  const data = copyOf(item);
  const system = { ...data.system, ...changes };
  return (await actor.createEmbeddedDocuments("Item", [{ ...data, system } as never]))[0];
}

async function addPossession(actor: Actor, item: Item): Promise<Item | undefined> {
  const { price, quantity, description } = possessionOf(item);
  const stack = actor.items.find((own) => {
    const same = possessionOf(own).price === price && possessionOf(own).description === description;
    return same && own.type === item.type && own.name === item.name;
  });
  if (!stack) return create(actor, item);
  await change(stack, { system: { quantity: Math.min(QUANTITY.max, possessionOf(stack).quantity + quantity) } });
  return stack;
}

/** Gives the actor a copy, in its place if that is free. Training is paid for. `inView` is the ruleset whose gear the user expects to see. */
export async function addGear(actor: Actor, item: Item, inView: string): Promise<Item | undefined> {
  if (item.type === "possession") return addPossession(actor, item);
  if (isSkill(item) && actor.items.some((own) => isSkill(own) && skillOf(own).identifier === skillOf(item).identifier))
    throw new Refusal(say("sheet.already", { name: actor.name, item: item.name }));
  const { ruleset } = gearOf(item);
  if (!ruleset) return create(actor, item);
  const { identifier } = gearOf(item).toGear();
  const isTwin = (own: Item): boolean => own.type === item.type && gearOf(own).toGear().identifier === identifier;
  if (item.type === "proficiency" && itemsIn(actor, ruleset).some(isTwin))
    throw new Refusal(say("sheet.already", { name: actor.name, item: item.name }));
  const add = (): Promise<Item | undefined> => addInPlace(actor, item, inView);
  return isTraining(item) ? paying(actor, item.name, gearOf(item).cost, add) : add();
}

async function addInPlace(actor: Actor, item: Item, inView: string): Promise<Item | undefined> {
  const { ruleset } = gearOf(item);
  const owned = itemsIn(actor, ruleset);
  // In a fight, drawing it takes an action.
  const fighting = (await fighterFor(actor))?.fight.progress;
  const rules = await sheetRulesOf({ id: ruleset });
  const whole = owned.map(carriedOf).filter((one) => !isBroken(one));
  const { fresh = "stowed", ...moved }: Record<string, Carry> = fighting
    ? {}
    : placeNew(rules, whole, { ...carriedOf(item), id: "fresh" });
  for (const one of owned.map(carriedOf)) if (isBroken(one) && one.carry === fresh) moved[one.id] = "stowed";
  // The item may raise a maximum.
  const full = fencerOf(actor).storedAsFull(rulesetNamed(ruleset));
  if (full.length > 0)
    await change(actor, { system: { [ruleset]: Object.fromEntries(full.map((name) => [name, { value: null }])) } });
  await setPlaces(actor, moved);
  const created = await create(actor, item, { carry: fresh });
  if (created?.type === "weapon") lastAdded.set(actor, created.id!);
  redrawLive();
  if (ruleset !== inView) notify("info", t("sheet.otherRuleset", { item: item.name, ruleset: t(`${ruleset}.name`) }));
  return created;
}

/** Makes an item from nothing. A new proficiency or Special has the usual cost. */
export function addHomeMade(
  actor: Actor,
  data: { type: string; name: string; system: object },
): Promise<Item | undefined> {
  const add = async (): Promise<Item | undefined> => (await actor.createEmbeddedDocuments("Item", [data as never]))[0];
  return isTraining(data) ? paying(actor, data.name, COST.initial, add) : add();
}

/** Whatever was in the way is stowed, unless the two can simply change hands. */
export async function carry(rules: SheetRules, actor: Actor, item: Item, place: Carry): Promise<void> {
  const moving = carriedOf(item);
  const displaced = displacedBy(rules, itemsIn(actor, gearOf(item).ruleset).map(carriedOf), moving, place);
  const swaps = ({ type, values }: Carried): boolean =>
    displaced.length === 1 &&
    !rules.needsBothHands?.(moving.values) &&
    placesFor(rules, type, values).includes(moving.carry);
  const others = displaced.map(
    (other) => [other.id, moving.carry !== place && swaps(other) ? moving.carry : "stowed"] as const,
  );
  await setPlaces(actor, { ...Object.fromEntries(others), [moving.id]: place });
}
