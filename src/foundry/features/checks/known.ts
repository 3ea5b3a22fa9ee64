/** The attributes and skills that can be named in a check. */
import { type Check, type CheckRules, fieldFor } from "../../../core/checks.ts";
import { toIdentifier } from "../../../core/fields.ts";
import type { LoadedRuleset } from "../../../core/ruleset.ts";
import { ATTRIBUTES, type Skill } from "../../../core/skill.ts";
import { labelFor, Refusal, say, type Text } from "../../../core/text.ts";
import type { NamedCheck } from "../../../features/checks/link.ts";
import { isSkill, skillOf } from "../../data/skill-model.ts";
import { fighterFor } from "../../fight/fights.ts";
import { loadWorldRuleset, worldRuleset } from "../../settings.ts";
import { allInStock } from "../../sheets/stock.ts";
import { called, t } from "../../words.ts";

/** That of the first one's fight, or else the world's. */
export async function rulesetFor([actor]: readonly Actor[]): Promise<LoadedRuleset> {
  const part = actor && !actor.pack ? await fighterFor(actor) : undefined;
  return loadWorldRuleset(part?.fight.loadedRuleset.ruleset ?? worldRuleset());
}

/** One item for each skill, by name: the world's, else the Armoury's, else one that only these actors have. */
export async function skillItems(actors: readonly Actor[] = []): Promise<Item[]> {
  const items = [...(await allInStock()), ...actors.flatMap(({ items }) => items.contents)].filter(isSkill);
  const firsts = new Map(items.toReversed().map((item) => [skillOf(item).identifier, item]));
  return [...firsts.values()].sort((a, b) => a.name.localeCompare(b.name));
}

export function checkOfSkill({ identifier, name, key, attribute }: Skill): Check {
  return { attribute, skill: identifier, name, ...(key && { key }) };
}

function attributeNamed(id: string, checks: CheckRules, wanted: string): string | undefined {
  if (fieldFor(checks, wanted)) return wanted;
  const names = [
    ...checks.attributes.map((name) => [name, `${id}.field.${name}`] as const),
    ...ATTRIBUTES.map((name) => [name, `sheet.choice.${name}`] as const),
  ];
  return names.find(([, key]) => toIdentifier(t(key)) === wanted)?.[0];
}

/** Finds an attribute or a skill by its name or identifier, or throws a Refusal. */
export async function lookUp(
  { ruleset, rules }: LoadedRuleset,
  { name, ...how }: NamedCheck,
  actors: readonly Actor[],
): Promise<Check> {
  const wanted = toIdentifier(name);
  const attribute = attributeNamed(ruleset.id, rules.checks, wanted);
  if (attribute) return { attribute, ...how };
  const isIt = (skill: Skill): boolean => skill.identifier === wanted || toIdentifier(called(skill)) === wanted;
  const own = actors.flatMap(({ items }) => items.filter(isSkill).map(skillOf));
  const skill = own.find(isIt) ?? (await skillItems()).map(skillOf).find(isIt);
  if (skill) return { ...checkOfSkill(skill), ...how };
  const attributes = [...new Set([...ATTRIBUTES, ...rules.checks.attributes])].join(", ");
  throw new Refusal(say("check.refusal.unknown", { name: name.slice(0, 40), attributes }));
}

export function withDifficulty(what: Text, { difficulty = "ordinary" }: Pick<Check, "difficulty">): Text {
  if (difficulty === "ordinary") return what;
  return say("check.withDifficulty", { what, difficulty: say(`check.difficulty.${difficulty}`) });
}

/** Such as "Riding (Hard)". */
export function labelOf({ ruleset, rules }: LoadedRuleset, check: Check): Text {
  const field = say(`${ruleset.id}.field.${fieldFor(rules.checks, check.attribute)}`);
  return withDifficulty(check.name === undefined ? field : labelFor({ name: check.name, key: check.key }), check);
}
