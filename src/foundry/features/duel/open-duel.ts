import { FOES, PLAYERS } from "../../../core/bout.ts";
import type { DuelAgreement } from "../../../features/duel/state.ts";
import type { Side } from "../../../features/duel/challenge.ts";
import type { Terms } from "../../../features/duel/terms.ts";
import { freshLedger, type Ledger } from "../../../referee/ledger.ts";
import { ownersOf } from "../../fight/snapshots.ts";
import { SYSTEM } from "../../system.ts";
import { newCombat } from "../../tracker/add-fighters.ts";
import { actorOf, type Person } from "../../play/people.ts";

export interface DuelPlan extends Partial<Omit<DuelAgreement, "duellists" | "first">> {
  /** The combat's id. */
  readonly id: string;
  /** An actor fights off the map, and a token where it stands. */
  readonly duellists: readonly [Person, Person];
  readonly ruleset: string;
  readonly terms: Terms;
  readonly first?: Side;
}

export function combatantFor(person: Person): {
  actorId: string | null;
  tokenId: string | null;
  sceneId: string | null;
} {
  if (person instanceof Actor) return { actorId: person.id, tokenId: null, sceneId: null };
  return { actorId: person.actorId, tokenId: person.id, sceneId: person.parent?.id ?? null };
}

/** The combat, its duellists and its terms are made in one write, so there is never half of a duel. */
export function openDuel({ id, duellists, ruleset, first = 0, ...agreed }: DuelPlan): Promise<Combat> {
  const ids = [foundry.utils.randomID(), foundry.utils.randomID()] as const;
  const [challenger, challenged] = duellists.map((person) => ownersOf(actorOf(person)).length > 0);
  const teams = challenged && !challenger ? [FOES, PLAYERS] : [PLAYERS, FOES];
  const bare = { place: "", time: "", seconds: [null, null], judge: null, blade: null, armourAside: false };
  const fresh = freshLedger(ruleset);
  const ledger: Ledger = {
    ...fresh,
    agreement: { ...bare, ...agreed, duellists: ids, first: ids[first] },
    board: { ...fresh.board, order: ids, fighters: { [ids[0]]: { team: teams[0]! }, [ids[1]]: { team: teams[1]! } } },
  };
  return newCombat({
    _id: id,
    combatants: duellists.map((person, side) => ({ _id: ids[side], ...combatantFor(person) })),
    flags: { [SYSTEM]: { ledger: JSON.stringify(ledger) } },
  });
}
