import { Refusal, say } from "../../../core/text.ts";
import type { Tournament } from "../../../features/tournament/tournament.ts";
import { tryReading } from "../../../stored/read.ts";
import { readTournament } from "../../../stored/tournament.ts";
import { readStored, settingStorage } from "../../set-aside.ts";
import { SYSTEM } from "../../system.ts";

// One JSON string in a world setting: every client has it, and only a GM can write it.
const TOURNAMENT_STORAGE = settingStorage("tournament", "");

export function hasTournament(): boolean {
  return tryReading(() => TOURNAMENT_STORAGE.read()).value !== "";
}

export function storedTournament(): Tournament | undefined {
  if (!hasTournament()) return undefined;
  const { value, newer } = readStored(TOURNAMENT_STORAGE, readTournament);
  if (!value) throw new Refusal(say(newer ? "refusal.newerFormat" : "damage.refusal.tournament"));
  return value;
}

export async function storeTournament(tournament: Tournament | undefined): Promise<void> {
  await game.settings.set(SYSTEM, "tournament", tournament ? JSON.stringify(tournament) : "").catch(() => {
    throw new Refusal(say("tournament.refusal.notSaved"));
  });
}
