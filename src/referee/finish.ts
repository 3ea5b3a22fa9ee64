import { copyBout } from "../core/bout.ts";
import { type LineEvent, note, outcome, title } from "../core/events.ts";
import { victorOf } from "../core/ruleset.ts";
import { nameOf, say, type Text } from "../core/text.ts";
import type { Fight } from "./fight.ts";
import { cardId } from "./hash.ts";
import type { Ledger } from "./ledger.ts";
import { record, tell } from "./record.ts";
import { abandon } from "./undo.ts";

export function teamName(team: string): Text {
  return { key: `team.${team}`, raw: team };
}

export function resultOf({ school, start }: Fight): Text {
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

/** The last revision: the summary, and what comes back to the fighters. The outbox then closes the combat. */
export function finish(fight: Fight, given: Ledger, restore: boolean): Ledger {
  const bout = copyBout(fight.start);
  for (const { pools, limits } of bout.fighters) {
    for (const [name, pool] of Object.entries(fight.school.ruleset.pools)) {
      if (restore || pool.recovers) pools[name] = pool.startsEmpty ? 0 : limits[name]!;
    }
  }
  const ledger = record(fight, abandon(given, "cancelled"), bout, { willed: false });
  const told =
    given.stage === "fight" ? tell(fight, ledger, cardId(fight.id, "summary"), "done", summaryOf(fight)) : ledger;
  return { ...told, stage: "ended", history: [] };
}
