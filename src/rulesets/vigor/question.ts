import type { Choice, Preview } from "../../core/table.ts";
import { nameOf, say, type Text } from "../../core/text.ts";
import { isHardShot, shotRating } from "./blows.ts";
import { gapOnMap } from "./map.ts";
import { isUp } from "./board.ts";
import { isDifficult, menuOf, refusal } from "./menu.ts";
import type { Action, AskRound, VigorFighter, Menu, VigorBout } from "./types.ts";
import { holdsAgainst } from "./stances.ts";

/** The one question that each fighter answers in a round. */
export class RoundQuestion implements AskRound {
  readonly kind = "round";
  readonly role = "action";
  readonly fighter: VigorFighter;
  readonly menu: Menu;
  readonly options: readonly Action[];
  readonly #bout: VigorBout;

  constructor(bout: VigorBout, fighter: VigorFighter) {
    this.#bout = bout;
    this.fighter = fighter;
    this.menu = menuOf(bout, fighter);
    this.options = this.menu.actions;
  }

  prompt(): Text {
    return say("vigor.prompt", { name: nameOf(this.fighter) });
  }

  preview(choice: Choice<Action>): Preview {
    const { option, modifier } = choice;
    if (option.type === "strike") return { cost: say(`vigor.cost.${option.stance}`) };
    if (option.type === "reload") return { hint: undefined, cost: option.hint };
    if (option.type !== "shot") return option.type === "block" ? { cost: say("vigor.cost.noAttack") } : {};
    const foe = choice.target as VigorFighter | undefined;
    const hard = foe !== undefined && isHardShot(option, foe, gapOnMap(this.#bout, this.fighter, foe));
    return { rating: shotRating(option, modifier, hard || isDifficult(choice)), cost: say("vigor.cost.noStance") };
  }

  targetRefusal(action: Action, target: VigorFighter): Text | undefined {
    if (target.team === this.fighter.team) return refusal("ally");
    if (!isUp(target)) return refusal("down");
    return action.type === "strike" && action.stance === "parry" && !holdsAgainst(this.fighter, "parry", target)
      ? refusal("armedFoe")
      : undefined;
  }
}
