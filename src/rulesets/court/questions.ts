import { inSituation } from "../../core/rating.ts";
import type { Choice, Preview } from "../../core/table.ts";
import { nameOf, say, type Text } from "../../core/text.ts";
import { isFoe, isUp, opponentOf } from "./status.ts";
import { refusal } from "./costs.ts";
import { leastToStop } from "./d20.ts";
import { bestParryOrDodge, defencesOf } from "./defences.ts";
import { leadingHand } from "./hands.ts";
import { MAP } from "./map.ts";
import { menuOf } from "./menu.ts";
import type { Action, AskAction, AskDefence, CourtBout, Defence, CourtFighter, Threat } from "./types.ts";

function costOf({ cost }: Action | Defence): Text {
  return say(cost > 1 ? "court.cost.attacks" : "court.cost.attack", { count: cost });
}

export class ActionQuestion implements AskAction {
  readonly kind = "action";
  readonly role = "action";
  readonly fighter: CourtFighter;
  /** The foe against whom the options are rated. */
  readonly opponent: CourtFighter | undefined;
  readonly options: readonly Action[];
  readonly #bout: CourtBout;

  constructor(bout: CourtBout, fighter: CourtFighter) {
    this.#bout = bout;
    this.fighter = fighter;
    this.opponent = bout.map
      ? MAP.chooseFoe(bout, fighter, isUp, fighter.assignedFoe ?? fighter.state.foe)
      : opponentOf(bout, fighter);
    this.options = menuOf(bout, fighter, this.opponent).actions;
  }

  prompt(): Text {
    const { attacks, extras } = this.fighter.state;
    return say(extras > 0 ? "court.ask.extras" : "court.ask.action", { name: nameOf(this.fighter), attacks, extras });
  }

  /** A fencer's bonuses depend on the foe, who need not be the one that the options were rated against. */
  preview({ option, target, modifier }: Choice<Action>): Preview {
    const foe = (target as CourtFighter | undefined) ?? this.opponent;
    const { rating, hint } = menuOf(this.#bout, this.fighter, foe).actions.find(({ id }) => id === option.id) ?? option;
    return {
      rating: rating && inSituation(rating, modifier),
      hint,
      cost: option.cost > 1 ? costOf(option) : undefined,
    };
  }

  targetRefusal({ type }: Action, target: CourtFighter): Text | undefined {
    if (!isFoe(this.fighter, target)) {
      return say(isUp(target) ? "court.refusal.friend" : "court.refusal.down", { name: nameOf(target) });
    }
    if (type !== "disarm" && type !== "entangle") return undefined;
    if (!leadingHand(target)) return refusal("unarmed");
    return type === "entangle" && target.state.entangled ? refusal("caught") : undefined;
  }
}

export class DefenceQuestion implements AskDefence {
  readonly kind = "defence";
  readonly role = "reaction";
  readonly fighter: CourtFighter;
  readonly threat: Threat;
  readonly options: readonly Defence[];

  constructor(bout: CourtBout, fighter: CourtFighter, threat: Threat) {
    this.fighter = fighter;
    this.threat = threat;
    this.options = defencesOf(bout, fighter, threat.by, threat.strike.weapon !== null);
  }

  prompt(): Text {
    const { attacks, extras } = this.fighter.state;
    return say("court.ask.defence", { name: nameOf(this.fighter), attacks: attacks + extras });
  }

  preview({ option }: Choice<Defence>): Preview {
    return option.cost > 0 ? { cost: costOf(option) } : {};
  }

  isFutile(defence: Defence): boolean {
    const free = bestParryOrDodge(this.options, 0);
    if (defence.type === "take") return free !== undefined;
    if (defence === free || defence.type === "entangle") return false;
    if (defence.type === "disarm") {
      return !this.fighter.profile.stats.values.asksDisarm && !!free && this.#least(free) < this.#least(defence);
    }
    return defence !== bestParryOrDodge(this.options, 1) || (!!free && this.#least(free) <= this.#least(defence));
  }

  #least(defence: Defence): number {
    return leastToStop(this.threat, defence, this.fighter.profile.settings);
  }
}
