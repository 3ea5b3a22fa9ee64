import { termsName } from "../../../features/duel/terms.ts";
import { FINAL, pairIn, roundsOf, sidesOf, winnerOf } from "../../../features/tournament/bracket.ts";
import type { Tournament } from "../../../features/tournament/tournament.ts";
import { t, words } from "../../words.ts";
import { actorIn, duelIn, nameIn, npcBouts } from "./handler.ts";

function statusOf(tournament: Tournament, bout: number): string | undefined {
  const result = tournament.bouts[bout]?.result;
  if (!result) return pairIn(tournament, bout) && !game.user.isGM ? t("tournament.status.ready") : undefined;
  return t(`tournament.status.${result.winner === null ? "draw" : result.how}`, { round: result.round ?? 0 });
}

function boutView(tournament: Tournament, bout: number, npcs: readonly number[]): object {
  const { isGM } = game.user;
  const [winner, result] = [winnerOf(tournament, bout), tournament.bouts[bout]?.result];
  const fighting = duelIn(tournament, bout) !== undefined;
  const waiting = isGM && !fighting && pairIn(tournament, bout) !== undefined;
  const sides = sidesOf(tournament, bout).map((entrant, index) => {
    if (typeof entrant !== "number")
      return { name: t(entrant === null ? "tournament.bye" : "tournament.unknown"), state: "empty" };
    const name = nameIn(tournament, entrant);
    const decided = winner !== undefined && result !== undefined;
    return {
      entrant,
      name,
      state: decided ? (winner === entrant ? "won" : "lost") : "",
      own: !isGM && actorIn(tournament, entrant)?.isOwner,
      touches: result?.touches?.[index]?.toString(),
      award: waiting && t("tournament.award", { name }),
    };
  });
  const control = (name: string): { text: string; label: string } => {
    const text = t(`tournament.${name}`);
    return { text, label: t("tournament.control", { action: text, first: sides[0]!.name, second: sides[1]!.name }) };
  };
  return {
    bout,
    sides,
    ready: fighting || pairIn(tournament, bout) !== undefined,
    status: fighting ? undefined : statusOf(tournament, bout),
    watch: fighting && control("watch"),
    play: waiting && npcs.includes(bout) && control("play"),
    open: waiting && control("open"),
    takeBack: isGM && result !== undefined && winner !== undefined && control("takeBack"),
  };
}

export function bracketView(tournament: Tournament): object {
  const { name, terms, ruleset } = tournament;
  const champion = winnerOf(tournament, FINAL);
  const npcs = game.user.isGM ? npcBouts(tournament) : [];
  return {
    name,
    isGM: game.user.isGM,
    subtitle: t("tournament.subtitle", { terms: words(termsName(terms)), ruleset: t(`${ruleset}.name`) }),
    champion: champion !== undefined && t("tournament.champion", { champion: nameIn(tournament, champion), name }),
    npcs: npcs.length,
    rounds: roundsOf(tournament).map((bouts) => ({
      title: t(`tournament.round.${bouts.length}`),
      bouts: bouts.map((bout) => boutView(tournament, bout, npcs)),
    })),
  };
}
