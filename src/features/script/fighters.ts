import type { ActorStats, Carry } from "../../core/actor-stats.ts";
import type { Fighter } from "../../core/bout.ts";
import type { Effect } from "../../core/effects.ts";
import { readValue, readValues, type Values } from "../../core/fields.ts";
import { type NewEffect, setEffects, withId } from "../../core/fighter-effects.ts";
import { createFighter, type LoadedRuleset, type Rules, type Ruleset } from "../../core/ruleset.ts";
import { type CarriedItem, type Catalogue, readItems, toStats } from "./items.ts";
import type { Change, ScriptFighter, ScriptSheet } from "./script.ts";

/** In place of a weapon, an empty hand. */
const UNARMED = "unarmed";

/** A packed fencer keeps each item unless the script fills that hand, changes their armour, or lists it again. */
function isReplaced(packed: CarriedItem, { carry, type, identifier }: CarriedItem): boolean {
  return packed.carry === carry && (carry !== "stowed" || (packed.type === type && packed.identifier === identifier));
}

/** `path` goes before the name of a field that is wrong. */
export function statsOf(ruleset: Ruleset, catalogue: Catalogue, fighter: ScriptSheet, path: string): ActorStats {
  const packed = catalogue.fencers?.find(({ identifier }) => identifier === fighter.packed);
  if (fighter.packed && !packed) {
    const known = catalogue.fencers?.map(({ identifier }) => identifier).join(", ");
    throw new Error(
      `field "${path}packed": the compendia have no fencer called "${fighter.packed}". There are: ${known}.`,
    );
  }
  const bare = (["main", "off"] as const).filter((hand) => fighter[hand] === UNARMED);
  const lists = { ...fighter, ...Object.fromEntries(bare.map((hand) => [hand, undefined])) };
  const listed = readItems(ruleset, catalogue.items, lists, path);
  const isKept = (item: CarriedItem): boolean =>
    !bare.some((hand) => hand === item.carry) && !listed.some((other) => isReplaced(item, other));
  const kept = packed?.items.filter(isKept) ?? [];
  const stats = toStats({
    rank: fighter.rank ?? packed?.rank ?? "star",
    values: readValues(ruleset.fields.fencer, { ...packed?.values, ...fighter.data }, `${path}data.`),
    items: [...kept, ...listed],
  });
  return fighter.skills ? { ...stats, skills: fighter.skills } : stats;
}

/** The same actor with these items, by id, moved to another hand or put away. */
export function withCarry(stats: ActorStats, carry: Readonly<Record<string, Carry>>, path: string): ActorStats {
  const ids = [...stats.weapon, ...stats.armor].map(({ id }) => id);
  const unknown = Object.keys(carry).find((id) => !ids.includes(id));
  if (unknown) throw new Error(`field "${path}carry.${unknown}": no item has that id. There are: ${ids.join(", ")}.`);
  const [weapon, armor] = [stats.weapon, stats.armor].map((items) =>
    items.map((item) => ({ ...item, carry: carry[item.id] ?? item.carry })),
  );
  return { ...stats, weapon: weapon!, armor: armor! };
}

/** Several of one name are all kept, as on an actor. */
function withIds(effects: readonly NewEffect[]): Effect[] {
  return effects
    .map(withId)
    .map((effect, index, all) =>
      all.findIndex(({ id }) => id === effect.id) === index ? effect : { ...effect, id: String(index) },
    );
}

function kindOf(value: unknown): string {
  if (value === null) return "null";
  return Array.isArray(value) ? "a list" : typeof value === "object" ? "an object" : `a ${typeof value}`;
}

/** Changes what the rules keep for themselves. No fields describe that, so a value need only be of its first one's kind. */
export function changeKept(kept: object, initial: object, changes: Values = {}, path: string): void {
  for (const [name, value] of Object.entries(changes)) {
    const field = `field "${path}${name}"`;
    if (!Object.hasOwn(initial, name))
      throw new Error(`${field} is not known. There are: ${Object.keys(initial).join(", ") || "none"}.`);
    const kind = kindOf((initial as Values)[name]);
    if (kind !== "null" && kind !== kindOf(value)) throw new Error(`${field}: it must be ${kind}`);
  }
  Object.assign(kept, changes);
}

/** With what stunts add to the state of every ruleset. */
export function initialStateOf(rules: Rules, { profile }: Pick<Fighter, "profile">): Values {
  return { stuntsMet: [], ...rules.initialState(profile) };
}

/** Makes every change but `sheet` and `carry`, which take a new profile. */
export function applyChange({ ruleset, rules }: LoadedRuleset, fighter: Fighter, change: Change, path: string): void {
  const { pools, fields } = ruleset;
  if (change.effects) setEffects(fighter, withIds(change.effects));
  for (const [name, value] of Object.entries(change.pools ?? {})) {
    const field = `field "${path}pools.${name}"`;
    if (!Object.hasOwn(pools, name))
      throw new Error(`${field} is not known. There are: ${Object.keys(pools).join(", ")}.`);
    if (value < pools[name]!.min) throw new Error(`${field}: it must be at least ${pools[name]!.min}`);
    fighter.pools[name] = value;
  }
  if (change.state) {
    const read = Object.entries(change.state).map(([name, value]) => {
      const isField = Object.hasOwn(fields.state, name);
      return [name, isField ? readValue(fields.state[name]!, value, `${path}state.${name}`) : value] as const;
    });
    changeKept(fighter.state, initialStateOf(rules, fighter), Object.fromEntries(read), `${path}state.`);
  }
  for (const name of ["team", "withdrawn", "hidden", "score", "place", "assignedFoe"] as const)
    if (change[name] !== undefined) Object.assign(fighter, { [name]: change[name] });
}

export function fighterFrom(
  loadedRuleset: LoadedRuleset,
  entry: ScriptFighter,
  stats: ActorStats,
  path: string,
): Fighter {
  const fighter = createFighter(loadedRuleset, entry.id, entry.team, stats);
  applyChange(loadedRuleset, fighter, entry, path);
  return fighter;
}
