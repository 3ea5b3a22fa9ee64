import { markedIn } from "../../referee/active.ts";
import type { Fight } from "../../referee/fight.ts";
import { onHook } from "../hooks.ts";
import { election } from "./connection.ts";
import { fightOf } from "./fights.ts";
import { ledgerOf } from "./ledger-flag.ts";

/** One click may change hundreds of documents, so the fights are reviewed once they pause for this long. */
const GATHER = 50;

interface Edited {
  readonly documentName: string;
  readonly uuid: string;
  readonly parent?: Edited | null;
  readonly actor?: Edited | null;
}

/** The UUIDs of the actors that a GM has just edited. */
let editedByGM = new Set<string>();
let gathering: ReturnType<typeof setTimeout> | undefined;

function actorOf(document: Edited | null | undefined): Edited | undefined {
  return !document || document.documentName === "Actor"
    ? (document ?? undefined)
    : actorOf(document.actor ?? document.parent);
}

async function review(combat: Combat, actors: ReadonlySet<string>): Promise<void> {
  const referee = election.refereeFor(combat.id!);
  if (!referee || ledgerOf(combat).stage !== "fight") return;
  const fight = await fightOf(combat);
  const edited = [...fight.snapshots.values()].filter(({ actor }) => actors.has(actor));
  if (fight.isFrozen && edited.length > 0) referee.editedByGM(edited.map(({ id }) => id));
  // Core's turn is written with each commit, and marking a fighter dead commits nothing.
  const isTurnStale = (now: Fight): boolean => now.ledger.stage === "fight" && markedIn(now) !== combat.combatant?.id;
  if (isTurnStale(fight)) referee.commitIf(isTurnStale);
}

/** Each of these hooks ends with the id of the user who made the change. */
function noteEdit(document: Edited, ...rest: unknown[]): void {
  if (!election.isHeld) return;
  clearTimeout(gathering);
  gathering = setTimeout(() => {
    for (const combat of game.combats) void review(combat, editedByGM);
    editedByGM = new Set();
  }, GATHER);
  const actor = actorOf(document);
  if (actor && game.users.get(rest.at(-1) as string)?.isGM) editedByGM.add(actor.uuid);
}

/** Tells the referee what it cannot see in the documents: who made an edit, and where core's turn marker is. */
export function watchHandEdits(): void {
  for (const name of ["Actor", "Item", "ActiveEffect", "Token", "Combatant"]) {
    for (const verb of ["create", "update", "delete"]) onHook(verb + name, noteEdit);
  }
}
