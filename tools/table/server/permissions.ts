import type { Data } from "../shared/objects.ts";
import type { Write } from "../shared/protocol.ts";
import { childrenOf, isGM, OWNER, ownershipLevel, type Source, type World } from "../shared/sources.ts";
import type { Target } from "./store.ts";

function only(change: Data, ...keys: string[]): boolean {
  return Object.keys(change).every((key) => key === "_id" || keys.includes(key));
}

function playerMay(world: World, userId: string, write: Write, target: Target, i: number): boolean {
  const { action, type } = write;
  const document = target.documents[i] as Source;
  const change = write.data[i] as Source;
  const owns = (source?: Data): boolean => source !== undefined && ownershipLevel(source, userId) >= OWNER;
  const ownsActorOf = (source?: Data): boolean => owns(world.actors.find(({ _id }) => _id === source?.actorId));
  const mayEditCombatant = (combatant: Data | undefined, edit: Data): boolean =>
    ownsActorOf(combatant) && only(edit, "initiative", "flags", "defeated", "system");

  switch (type) {
    case "ChatMessage":
      return document.author === userId && (change.author ?? userId) === userId;
    case "Macro":
      return action === "create" ? document.author === userId : owns(document);
    case "User":
      return action === "update" && document._id === userId && !("role" in change);
    case "Token":
      return action === "update" && ownsActorOf(document) && !("hidden" in change);
    case "Combatant":
      return action === "update" ? mayEditCombatant(document, change) : action === "create" && ownsActorOf(document);
    case "Combat": {
      const combatants = childrenOf(document, "Combatant");
      const mayEdit = (edit: Source): boolean =>
        mayEditCombatant(
          combatants.find(({ _id }) => _id === edit._id),
          edit,
        );
      const edits = (change.combatants ?? []) as Source[];
      return action === "update" && only(change, "round", "turn", "combatants") && edits.every(mayEdit);
    }
    case "Actor":
    case "Item":
    case "ActiveEffect":
    case "JournalEntry":
    case "JournalEntryPage": {
      const holder = target.ancestors.find((step) => step.type !== "Scene" && step.type !== "Token");
      return holder ? owns(holder.source) : action === "update" && owns(document) && !("ownership" in change);
    }
    default:
      return false;
  }
}

/** Throws unless the user may make every part of the write. */
export function authorise(world: World, user: Source, write: Write, target: Target): void {
  if (isGM(user)) return;
  for (const [i, { _id }] of write.data.entries()) {
    if (!playerMay(world, user._id, write, target, i)) {
      throw new Error(`User ${String(user.name)} lacks permission to ${write.action} ${write.type} [${_id}]`);
    }
  }
}
