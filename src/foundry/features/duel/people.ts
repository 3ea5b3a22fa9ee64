import { type Attendant, need } from "../../../features/duel/state.ts";
import type { Party } from "../../../features/duel/challenge.ts";
import { ownersOf } from "../../fight/snapshots.ts";
import { actorOf, isKnownTo, type Person, personAt } from "../../play/people.ts";

export function personOf({ uuid }: Pick<Party, "uuid">): Person {
  const person = personAt(uuid);
  need(person, "gone");
  return person;
}

export function partyNamed(by: User, uuid: string): Party {
  const person = personOf({ uuid });
  need(isKnownTo(by, person), "gone");
  return { uuid, name: person.name };
}

export function attendant(party: Party | null): Attendant | null {
  const person = party && personAt(party.uuid);
  return party && { name: party.name, owners: person ? ownersOf(actorOf(person)).map(({ id }) => id!) : [] };
}
