import { ownersOf } from "../fight/snapshots.ts";

export type Person = Actor | TokenDocument;

export function actorOf(person: Person): Actor {
  return person instanceof Actor ? person : person.actor!;
}

/** Undefined once their documents are gone. */
export function personAt(uuid: string): Person | undefined {
  const found: unknown = uuid.startsWith("Compendium.") ? null : foundry.utils.fromUuidSync(uuid, { strict: false });
  return found instanceof Actor || (found instanceof TokenDocument && found.actor) ? found : undefined;
}

/** A hidden token and an unshared actor stay the GM's secret. An actor of a module's type cannot fence. */
export function isKnownTo(user: User, person: Person): boolean {
  if (actorOf(person).type !== "fencer") return false;
  if (actorOf(person).testUserPermission(user, "OWNER")) return true;
  if (!(person instanceof Actor)) return !person.hidden;
  return person.testUserPermission(user, "LIMITED") || ownersOf(person).length > 0;
}

export function speaksFor(user: User, party: { readonly uuid: string } | undefined): boolean {
  const person = party && personAt(party.uuid);
  return (
    party !== undefined && (user.isGM || (person !== undefined && actorOf(person).testUserPermission(user, "OWNER")))
  );
}

/** Whom this user can name: those on the map, and the actors who are not. */
export function knownPeople(): Person[] {
  const tokens =
    game.scenes.current?.tokens.filter((token) => token.actor !== null && isKnownTo(game.user, token)) ?? [];
  const placed = new Set(tokens.map(({ actorId }) => actorId));
  const actors = game.actors.filter((actor) => !placed.has(actor.id) && isKnownTo(game.user, actor));
  return [...tokens, ...actors].sort((a, b) => a.name.localeCompare(b.name));
}
