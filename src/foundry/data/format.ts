import { Refusal, say, type Text } from "../../core/text.ts";
import { FORMAT } from "../../referee/ledger.ts";
import { storedSystem } from "../documents/writes.ts";

/** Why this version must not use an actor or an item. It would misread it, and write the mistake back. */
export function formatRefusal(document: Actor | Item, system = storedSystem(document)): Text | undefined {
  return Number(system.format) > FORMAT ? say("refusal.newerDocument", { name: { raw: document.name } }) : undefined;
}

/** Throws a Refusal unless this user may change the actor. */
export function checkWritable(actor: Actor): void {
  const refusal = actor.isOwner ? formatRefusal(actor) : say("refusal.notYours");
  if (refusal) throw new Refusal(refusal);
}
