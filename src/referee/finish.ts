import { copyBout } from "../core/bout.ts";
import { type Event, type LineEvent, note, outcome, title } from "../core/events.ts";
import type { Fencer } from "../core/fencer.ts";
import { victorOf } from "../core/ruleset.ts";
import { nameOf, say, type Text } from "../core/text.ts";
import { duelOf } from "../duel/affair.ts";
import { winnerOf } from "../duel/bench.ts";
import { takeEffect } from "../duel/poison.ts";
import { termsName } from "../duel/terms.ts";
import type { Ending } from "./card.ts";
import { type Fight, poolsOf } from "./fight.ts";
import { cardId } from "./hash.ts";
import type { Ledger } from "./ledger.ts";
import { playerOf, record, tell } from "./record.ts";
import { abandon } from "./undo.ts";

export function teamName(team: string): Text {
  return { key: `team.${team}`, raw: team };
}

export function resultOf({ school, start, entrants, ledger: { affair } }: Fight): Text {
  if (affair) {
    const winner = entrants.get(winnerOf(school, affair, start) ?? "");
    const { verdict, bled } = duelOf(start);
    const name = winner?.hidden ? say("unseen") : { raw: winner?.name };
    if (verdict) return say(winner ? "duel.result.verdict" : "duel.result.draw", { name, words: verdict.words });
    if (winner) return say("duel.result.won", { name, terms: termsName(affair.terms) });
    if (bled.length > 1) return say("duel.result.bothBleed");
  }
  const victor = victorOf(school.rules, start);
  return victor === undefined ? say("summary.undecided") : say("summary.won", { team: teamName(victor) });
}

function summaryOf(fight: Fight): LineEvent[] {
  const { start, ledger, school } = fight;
  const lines = start.fighters.flatMap((fighter) => {
    const { dealt = 0, taken = 0 } = ledger.board.seats[fighter.id] ?? {};
    const fate = school.rules.isDown(fighter) ? "fell" : fighter.withdrawn ? "withdrew" : "stood";
    return dealt || taken || fate !== "stood"
      ? [note(say(`summary.${fate}`, { name: nameOf(fighter), dealt, taken }))]
      : [];
  });
  return [title(say("summary.title")), ...lines, outcome(resultOf(fight))];
}

function endingOf({ school: { rules }, start, entrants, ledger: { affair, board } }: Fight): Ending {
  const sheets = new Map<string, number>();
  const fighters = start.fighters.map((fighter) => {
    const { id, team, pools, limits } = fighter;
    const entrant = entrants.get(id)!;
    const sheet = JSON.stringify(entrant.fencer);
    if (!sheets.has(sheet)) sheets.set(sheet, sheets.size);
    const [down, fencer] = [rules.isDown(fighter), sheets.get(sheet)!];
    return { ...playerOf(entrant), id, actor: entrant.actor, team, pools, limits, down, fencer };
  });
  return {
    round: start.round,
    exchanges: board.exchanges,
    fighters,
    fencers: [...sheets.keys()].map((sheet) => JSON.parse(sheet) as Fencer),
    victor: victorOf(rules, start),
    affair,
    duel: affair && duelOf(start),
  };
}

/** The fight with its terms lifted, and so with nothing imaginary in it. */
function inEarnest(fight: Fight): Fight {
  const { school, ledger, entrants, start } = fight;
  const fighters = start.fighters.map((one) => ({ ...one, pools: poolsOf(school, ledger, entrants.get(one.id)!) }));
  return { ...fight, ledger: { ...ledger, affair: undefined }, start: { ...start, fighters } };
}

/** The last revision: the summary, and what comes back to the fighters. The outbox then closes the combat. */
export function finish(fight: Fight, given: Ledger, restore: boolean): Ledger {
  const { ruleset } = fight.school;
  const real = inEarnest(fight);
  const bout = copyBout(real.start);
  const events: Event[] = summaryOf(fight);
  takeEffect(ruleset, bout, { tell: (event) => events.push(event) });
  for (const { pools, limits } of bout.fighters) {
    for (const [name, pool] of Object.entries(ruleset.pools)) {
      if (restore || pool.recovers) pools[name] = pool.startsEmpty ? 0 : limits[name]!;
    }
  }
  const ledger = record(real, abandon(given, "cancelled"), bout, { willed: false });
  const summary = cardId(fight.id, "summary");
  const told =
    given.stage === "fight" ? tell(fight, ledger, summary, "done", events, { ending: endingOf(fight) }) : ledger;
  return { ...told, stage: "ended", history: [] };
}
