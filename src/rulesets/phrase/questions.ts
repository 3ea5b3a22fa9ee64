import { isLegal, type Choice, type Preview } from "../../core/table.ts";
import { nameOf, say, type Text } from "../../core/text.ts";
import { previewOffence, previewResponse } from "./preview.ts";
import { actionsOf } from "./actions.ts";
import { isFoe, isUp } from "./status.ts";
import { movesetOf } from "./moveset.ts";
import { responsesTo } from "./responses.ts";
import type {
  Action,
  AskAction,
  AskDefence,
  Offence,
  PhraseFighter,
  PhraseBout,
  Response,
  Stroke,
  Threat,
} from "./types.ts";
import { refusal } from "./text.ts";

export class ActionQuestion implements AskAction {
  readonly kind = "action";
  readonly role = "action";
  readonly fighter: PhraseFighter;
  readonly options: readonly Action[];

  constructor(fighter: PhraseFighter) {
    this.fighter = fighter;
    this.options = actionsOf(fighter);
  }

  prompt(): Text {
    return say("phrase.ask.action", { name: nameOf(this.fighter) });
  }

  preview(choice: Choice<Action>): Preview {
    return choice.option.type === "offence" ? previewOffence(this.fighter, choice as Choice<Offence>) : {};
  }

  targetRefusal(action: Action, target: PhraseFighter): Text | undefined {
    const why = this.#objection(action, target);
    return why === undefined ? undefined : refusal(why, { name: nameOf(target) });
  }

  #objection(action: Action, target: PhraseFighter): string | undefined {
    const { state } = this.fighter;
    if (!action.aimed) return undefined;
    if (!isFoe(this.fighter, target)) return isUp(target) ? "friend" : "down";
    if (action.type !== "offence") return undefined;
    if (action.combination && state.barred.includes(target.id)) return "barred";
    if (action.id === "riposte" && state.parried?.foe !== target.id) return "notParried";
    return action.parts[0].type === "beat" && !movesetOf(target).hands.main ? "noBlade" : undefined;
  }
}

export class DefenceQuestion implements AskDefence {
  readonly kind = "defence";
  readonly role = "reaction";
  readonly fighter: PhraseFighter;
  readonly foe: PhraseFighter;
  readonly stroke: Stroke;
  readonly threat: Threat;
  readonly options: readonly Response[];

  constructor({ fighters }: PhraseBout, fighter: PhraseFighter, foe: PhraseFighter, stroke: Stroke, threat: Threat) {
    this.fighter = fighter;
    this.foe = foe;
    this.stroke = stroke;
    this.threat = threat;
    this.options = responsesTo(
      fighter,
      threat,
      fighters.some((other) => other !== foe && isFoe(fighter, other)),
    );
  }

  prompt(): Text {
    const names = { name: nameOf(this.fighter), foe: nameOf(this.foe) };
    return say(this.threat.tried ? "phrase.ask.again" : "phrase.ask.defence", names);
  }

  get isDefensible(): boolean {
    return this.options.some((response) => response.defence && isLegal(response));
  }

  preview(choice: Choice<Response>): Preview {
    return previewResponse(this.fighter, this.threat, choice);
  }

  isFutile(response: Response): boolean {
    return response.passive === true && this.isDefensible;
  }
}
