import { FOES, PLAYERS } from "../../../core/bout.ts";
import type { Affair } from "../../../duel/affair.ts";
import type { Side } from "../../../duel/challenge.ts";
import type { Terms } from "../../../duel/terms.ts";
import { freshLedger, type Ledger } from "../../../referee/ledger.ts";
import { ownersOf } from "../../fight/entrants.ts";
import { SYSTEM } from "../../system.ts";
import { newCombat } from "../../tracker/enrol.ts";
import { actorOf, type Person } from "./people.ts";

export interface DuelPlan extends Partial<Omit<Affair, "duellists" | "first">> {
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
    affair: { ...bare, ...agreed, duellists: ids, first: ids[first] },
    board: { ...fresh.board, order: ids, seats: { [ids[0]]: { team: teams[0]! }, [ids[1]]: { team: teams[1]! } } },
  };
  return newCombat({
    _id: id,
    combatants: duellists.map((person, side) => ({ _id: ids[side], ...combatantFor(person) })),
    flags: { [SYSTEM]: { ledger: JSON.stringify(ledger) } },
  });
}
