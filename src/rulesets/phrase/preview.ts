/** What the buttons say, with the selects beside them counted. */
import { inSituation, plus } from "../../core/rating.ts";
import { type Choice, chosenSetting, type Preview } from "../../core/table.ts";
import { say } from "../../core/text.ts";
import { partRating, trickeryOf } from "./offence-ratings.ts";
import { RETREAT, RETREAT_BONUS, retreatRefusal } from "./responses.ts";
import { term } from "./text.ts";
import type { Offence, PhraseFighter, Response, Threat } from "./types.ts";

/** The rating is that of the action's first part. */
export function previewOffence({ state: { shock } }: PhraseFighter, choice: Choice<Offence>): Preview {
  const action = choice.option;
  const { location } = chosenSetting(choice, action.aims);
  const aimed = partRating(action, action.parts[0], chosenSetting(choice, action.strokes), location);
  const open = inSituation(plus(aimed, term("shock"), -shock), choice.modifier);
  const cost = action.allOut ? "noDefence" : action.id === "lunge" && "lunge";
  return {
    rating: plus(open, term("mask"), -trickeryOf(choice, shock)),
    cost: cost ? say(`phrase.cost.${cost}`) : undefined,
  };
}

/** What Body Language adds is rolled in secret, so it is left out. */
export function previewResponse(fighter: PhraseFighter, threat: Threat, choice: Choice<Response>): Preview {
  const { defence, footing, counters, id } = choice.option;
  if (!defence) return counters ? { cost: say("phrase.cost.noDefence") } : {};
  const retreats = footing !== undefined && chosenSetting(choice, footing) === RETREAT;
  const rating = inSituation(plus(defence.rating, term("retreat"), retreats ? RETREAT_BONUS : 0), choice.modifier);
  if (!footing && !retreatRefusal(fighter, threat)) return { rating, cost: say("phrase.cost.noRetreat") };
  const cost = id === "retreat-lunge" ? "retreats" : id === "circle-parry" && "offLine";
  return { rating, cost: cost ? say(`phrase.cost.${cost}`) : undefined };
}
