/** The calls of `game.system.api` that this feature answers. */
import { DIFFICULTIES } from "../../../core/checks.ts";
import { choice, readValues, TEXT } from "../../../core/fields.ts";
import { Refusal, say } from "../../../core/text.ts";
import { WINS } from "../../../features/checks/group-check.ts";
import type { NamedCheck } from "../../../features/checks/link.ts";
import { MODIFIER } from "../../play/modifier.ts";
import { actorOf, type Person } from "../../play/people.ts";
import { groupCheckFor, postGroupCheck } from "./group-flag.ts";
import { harmPeople } from "./harm.ts";
import { lookUp, rulesetFor } from "./known.ts";
import { type CheckResult, makeNamedCheck } from "./roll.ts";

const CHECK = {
  difficulty: choice(
    "ordinary",
    ...(Object.keys(DIFFICULTIES) as NonNullable<NamedCheck["difficulty"]>[]).filter((id) => id !== "ordinary"),
  ),
  modifier: MODIFIER,
};
const ASK = { ...CHECK, about: TEXT };
const CONTEST = { about: TEXT, against: TEXT, wins: WINS };

/** A token is kept, because its name may be a disguise. */
function personOf(someone: unknown): Person {
  const found = typeof someone === "string" ? foundry.utils.fromUuidSync(someone, { strict: false }) : someone;
  const { token, document, actor } = (found ?? {}) as Record<string, unknown>;
  const person = [found, token, document, actor].find((one) => one instanceof TokenDocument || one instanceof Actor);
  if (!person || actorOf(person)?.type !== "fencer") throw new Refusal(say("check.refusal.noFencer"));
  return person;
}

function peopleOf(some: unknown): Person[] {
  return [...new Set([some].flat().map(personOf))];
}

export function check(someone: unknown, name: string, options?: object): Promise<CheckResult | undefined> {
  const person = personOf(someone);
  const named = { name: String(name), ...readValues(CHECK, options) };
  return makeNamedCheck(actorOf(person), named, person instanceof Actor ? undefined : person);
}

async function post(
  people: readonly Person[],
  named: readonly NamedCheck[],
  about: string,
  wins?: number,
): Promise<void> {
  const actors = people.map(actorOf);
  const loadedRuleset = await rulesetFor(actors);
  const checks = await Promise.all(named.map((one) => lookUp(loadedRuleset, one, actors)));
  const rollers = people.map((person, index) => ({ person, check: checks[index] ?? checks[0]! }));
  await postGroupCheck(groupCheckFor(loadedRuleset, { rollers, about, wins }));
}

export function askCheck(some: unknown, name: string, options?: object): Promise<void> {
  const { about, ...how } = readValues(ASK, options);
  return post(peopleOf(some), [{ name: String(name), ...how }], about);
}

export function contest(first: unknown, second: unknown, name: string, options?: object): Promise<void> {
  const { about, against, wins } = readValues(CONTEST, options);
  return post(
    [personOf(first), personOf(second)],
    [{ name: String(name) }, { name: against || String(name) }],
    about,
    wins,
  );
}

export function damage(some: unknown, formula: string | number): Promise<void> {
  return harmPeople(peopleOf(some), String(formula), false);
}

export function heal(some: unknown, formula: string | number): Promise<void> {
  return harmPeople(peopleOf(some), String(formula), true);
}
