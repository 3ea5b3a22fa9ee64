import { Refusal, say } from "../../../core/text.ts";
import { FORMAT } from "../../../referee/ledger.ts";
import type { Tournament } from "../../../features/tournament/tournament.ts";
import { SYSTEM } from "../../system.ts";

// One JSON string in a world setting: every client has it, and only a GM can write it.
export function hasTournament(): boolean {
  return game.settings.get(SYSTEM, "tournament") !== "";
}

export function storedTournament(): Tournament | undefined {
  if (!hasTournament()) return undefined;
  const tournament = JSON.parse(game.settings.get(SYSTEM, "tournament")) as Tournament;
  if (tournament.format > FORMAT) throw new Refusal(say("refusal.newerFormat"));
  return tournament;
}

export async function storeTournament(tournament: Tournament | undefined): Promise<void> {
  await game.settings.set(SYSTEM, "tournament", tournament ? JSON.stringify(tournament) : "").catch(() => {
    throw new Refusal(say("tournament.refusal.notSaved"));
  });
}
