import type { Check } from "../../../core/checks.ts";
import { readValue, TEXT } from "../../../core/fields.ts";
import type { LoadedRuleset } from "../../../core/ruleset.ts";
import { same } from "../../../core/same.ts";
import { Refusal, say } from "../../../core/text.ts";
import { entryOf, type GroupCheck, MOST_ROLLERS, WINS } from "../../../features/checks/group-check.ts";
import type { Participant } from "../../../referee/card.ts";
import { FORMAT } from "../../../referee/ledger.ts";
import { ONLOOKER } from "../../../referee/visibility.ts";
import { readGroupCheck } from "../../../stored/group-check.ts";
import { sentencesOf } from "../../card/card-flag.ts";
import { ownersOf } from "../../fight/snapshots.ts";
import { gameMasterIds, rollPreferencesOf } from "../../fight/users.ts";
import { actorOf, type Person } from "../../play/people.ts";
import { tokenOf } from "../../play/token-of.ts";
import { flagStorage, readStored } from "../../set-aside.ts";
import { SYSTEM } from "../../system.ts";
import { paragraphs } from "../../ui/inert.ts";
import { rollMode } from "../../version.ts";
import { t } from "../../words.ts";
import { labelOf } from "./known.ts";

/** Only a GM's message can hold one. */
export function groupCheckOn(message: ChatMessage | undefined): GroupCheck | undefined {
  if (!message?.author?.isGM) return undefined;
  return readStored(flagStorage(message, "groupCheck", say("damage.card")), readGroupCheck).value;
}

export function messageOf(group: GroupCheck): object {
  const content = paragraphs(sentencesOf(ONLOOKER, entryOf(group, ONLOOKER)));
  return { content, flags: { [SYSTEM]: { groupCheck: JSON.stringify(group) } } };
}

/** They go by their token's name, and their rolls by their player's roll mode, or by that of `otherwise`. */
export function participantFor(person: Person, otherwise: User): Participant {
  const actor = actorOf(person);
  const token = person instanceof Actor ? tokenOf(person) : person;
  const owners = ownersOf(actor);
  const { rollVisibility } = rollPreferencesOf(owners.find(({ active }) => active) ?? owners[0] ?? otherwise);
  return {
    name: token?.name ?? actor.name,
    owners: owners.map(({ id }) => id!),
    hidden: token?.hidden ?? false,
    rollVisibility,
  };
}

export interface Asking {
  readonly rollers: readonly { readonly person: Person; readonly check: Check }[];
  readonly about?: string;
  /** For a contest. */
  readonly wins?: number;
}

/** Checks what is asked, or throws a Refusal. */
export function groupCheckFor(loadedRuleset: LoadedRuleset, { rollers, about = "", wins }: Asking): GroupCheck {
  if (!game.user.isGM) throw new Refusal(say("refusal.gmOnly"));
  if (rollers.length === 0 || rollers.length > MOST_ROLLERS)
    throw new Refusal(say("check.refusal.rollers", { most: MOST_ROLLERS }));
  if (wins !== undefined && new Set(rollers.map(({ person }) => actorOf(person).uuid)).size !== 2)
    throw new Refusal(say("check.refusal.twoSides"));
  const [first, second = first] = rollers.map(({ check }) => labelOf(loadedRuleset, check));
  return {
    format: FORMAT,
    ruleset: loadedRuleset.ruleset.id,
    label: same(first, second) ? first! : say("check.against", { first: first!, second: second! }),
    about: readValue(TEXT, about, t("check.ask.about")) as string,
    blind: rollMode() === "blind",
    rollers: rollers.map(({ person, check }) => ({
      ...participantFor(person, game.user),
      uuid: person.uuid,
      check,
      rolls: [],
    })),
    wins: wins === undefined ? undefined : (readValue(WINS, wins, t("check.contest.wins")) as number),
  };
}

/** In any roll mode but the public one, only those who must roll are shown the card. */
export async function postGroupCheck(group: GroupCheck): Promise<void> {
  const isPublic = rollMode() === "public" && group.rollers.some(({ hidden }) => !hidden);
  const whisper = isPublic ? [] : [...new Set([...gameMasterIds(), ...group.rollers.flatMap(({ owners }) => owners)])];
  const alias = t(group.wins === undefined ? "check.name" : "check.contest.title");
  await ChatMessage.create({ ...messageOf(group), speaker: { alias }, whisper });
}
