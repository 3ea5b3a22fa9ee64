import { nameOf, say, type Text } from "../../core/text.ts";
import { isUp } from "./board.ts";
import { menuOf, refusal } from "./menu.ts";
import type { Action, AskRound, VigorFighter, Menu, VigorBout } from "./types.ts";
import { holdsAgainst } from "./stances.ts";

/** The one question that each fighter answers in a round. */
export class RoundQuestion implements AskRound {
  readonly kind = "round";
  readonly role = "action";
  readonly fighter: VigorFighter;
  readonly menu: Menu;
  readonly options: readonly Action[];

  constructor(bout: VigorBout, fighter: VigorFighter) {
    this.fighter = fighter;
    this.menu = menuOf(bout, fighter);
    this.options = this.menu.actions;
  }

  prompt(): Text {
    return say("vigor.prompt", { name: nameOf(this.fighter) });
  }

  targetRefusal(action: Action, target: VigorFighter): Text | undefined {
    if (target.team === this.fighter.team) return refusal("ally");
    if (!isUp(target)) return refusal("down");
    return action.type === "strike" && action.stance === "parry" && !holdsAgainst(this.fighter, "parry", target)
      ? refusal("armedFoe")
      : undefined;
  }
}
