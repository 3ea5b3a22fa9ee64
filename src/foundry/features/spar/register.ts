import { PLAYERS } from "../../../core/bout.ts";
import type { Fight } from "../../../referee/fight.ts";
import { beginFight } from "../../fight/begin-fight.ts";
import { isSparring } from "../../fight/snapshots.ts";
import { SYSTEM } from "../../system.ts";
import { TOOLS } from "../../tracker/tools.ts";

function partnersIn({ id }: Fight): string[] {
  return (
    game.combats
      .get(id)
      ?.combatants.filter(isSparring)
      .map((combatant) => combatant.id!) ?? []
  );
}

function foesIn({ start }: Fight): string[] {
  return start.fighters.filter(({ team }) => team !== PLAYERS).map(({ id }) => id);
}

/** With nobody on the players' team, the master would play the whole fight out against itself. */
function canSpar(fight: Fight): boolean {
  const foes = foesIn(fight).length;
  return !fight.over && foes > 0 && foes < fight.start.fighters.length && partnersIn(fight).length === 0;
}

async function setSparring({ id }: Fight, fighters: readonly string[], sparring: boolean): Promise<void> {
  const updates = fighters.map((_id) => ({ _id, flags: { [SYSTEM]: { sparring } } }));
  await game.combats.get(id)?.updateEmbeddedDocuments("Combatant", updates);
}

async function spar(fight: Fight): Promise<void> {
  await setSparring(fight, foesIn(fight), true);
  if (fight.ledger.stage === "setup" && !(await beginFight(fight.id))) await setSparring(fight, foesIn(fight), false);
}

export function register(): void {
  TOOLS.push(
    {
      id: "spar",
      icon: "fa-chess-knight",
      label: "spar.start",
      shown: (fight) => game.user.isGM && fight !== undefined && canSpar(fight),
      use: (fight) => spar(fight!),
    },
    {
      id: "stopSparring",
      icon: "fa-hand",
      label: "spar.stop",
      prominent: () => true,
      shown: (fight) => game.user.isGM && fight !== undefined && partnersIn(fight).length > 0,
      use: (fight) => setSparring(fight!, partnersIn(fight!), false),
    },
  );
}
