import type { Ending } from "../../../referee/card.ts";
import { fencerOf, type PastFight } from "../../data/fencer-model.ts";
import { formatRefusal } from "../../data/format.ts";
import { t } from "../../words.ts";
import { isScratch } from "../self-check/leftovers.ts";

const MOST_FIGHTS = 200;
const MOST_NAMES = 3;

/** Players read their sheets, so a hidden foe is left out. */
function foesOf({ fighters }: Ending, team: string): string {
  const foes = fighters.filter((other) => other.team !== team && !other.hidden).map(({ name }) => name);
  const names = foes.slice(0, MOST_NAMES).join(", ");
  return foes.length > MOST_NAMES ? t("sheet.andMore", { names, count: foes.length - MOST_NAMES }) : names;
}

/** Adds a finished fight to the story of each world actor who fought in it, in one write. Unlinked tokens have none. */
export async function remember(combat: string, ending: Ending): Promise<void> {
  const teams = new Map(ending.fighters.map(({ actor, team }) => [actor, team]));
  const updates = game.actors.contents.flatMap((actor) => {
    const team = teams.get(actor.uuid);
    // The self-check deletes its fencers as their fight ends, and this write could arrive after that.
    if (team === undefined || formatRefusal(actor) || isScratch(actor)) return [];
    const result = ending.victor === undefined ? "undecided" : ending.victor === team ? "won" : "lost";
    const fight: PastFight = { combat, time: Date.now(), foes: foesOf(ending, team), result, rounds: ending.round };
    const earlier = fencerOf(actor).fights.filter((old) => old.combat !== combat);
    return { _id: actor.id, system: { fights: [...earlier, fight].slice(-MOST_FIGHTS) } };
  });
  if (updates.length > 0) await Actor.updateDocuments(updates as never[]);
}
