import { inSituation, plus } from "../../core/rating.ts";
import { type Choice, chosenSetting, type Preview } from "../../core/table.ts";
import { say } from "../../core/text.ts";
import { BID_BONUS, edgeAgainst } from "./chart.ts";
import { MAIN_ONLY } from "./menu.ts";
import { term } from "./profile.ts";
import type { EnergyFighter, PostureMove } from "./types.ts";

/** What allies add by their own bids is secret, so it is left out. */
export function previewPosture(fighter: EnergyFighter, choice: Choice<PostureMove>): Preview {
  const { bids, blades, cost, id } = choice.option;
  const { pair, blade } = fighter.profile;
  const bid = bids ? Number(chosenSetting(choice, bids).id) : 0;
  const { rating } = blades && chosenSetting(choice, blades).id !== MAIN_ONLY.id ? pair!.main : blade;
  const raised = plus(inSituation(rating, choice.modifier), term("bid"), bid * BID_BONUS);
  const amount = cost + bid;
  return {
    rating: plus(raised, term("edge"), edgeAgainst(fighter, choice.target as EnergyFighter | undefined)),
    hint: say(`energy.hint.${id}`),
    cost: say(`energy.cost.${amount > 0 ? "energy" : id}`, { amount }),
  };
}
