import { inSituation } from "../../core/rating.ts";
import { type Option, type Choice, type Preview, chosenSetting } from "../../core/table.ts";
import { nameOf, say, type Text } from "../../core/text.ts";
import { VOID } from "./basic-moves.ts";
import { isFoe, actsAfter } from "./board.ts";
import { highestSuccessOf } from "./d20.ts";
import { menuOf } from "./menu.ts";
import { previewShot } from "./missiles.ts";
import { attackRefusal, stuntRefusal } from "./reach.ts";
import { bestDefence, hasAction, responsesTo } from "./responses.ts";
import type {
  Action,
  AskAction,
  AskDefence,
  AskFate,
  AskTempo,
  TempoFighter,
  Menu,
  Response,
  TempoBout,
  RolledAttack,
} from "./types.ts";

export class ActionQuestion implements AskAction {
  readonly kind = "action";
  readonly role = "action";
  readonly fighter: TempoFighter;
  readonly menu: Menu;
  readonly options: readonly Action[];
  readonly #bout: TempoBout;

  constructor(bout: TempoBout, fighter: TempoFighter) {
    this.#bout = bout;
    this.fighter = fighter;
    this.menu = menuOf(fighter);
    this.options = this.menu.actions;
  }

  prompt(): Text {
    return say("tempo.ask.action", { name: nameOf(this.fighter) });
  }

  preview(choice: Choice<Action>): Preview {
    const { option } = choice;
    if (option.type === "attack" && option.missile) return previewShot(this.#bout, this.fighter, { ...choice, option });
    return option.type === "grip" || option.type === "reload" ? { hint: undefined, cost: option.hint } : {};
  }

  targetRefusal(action: Action, target: TempoFighter): Text | undefined {
    if (action.type === "stunt") return stuntRefusal(this.#bout, this.fighter, action, target);
    return action.type === "attack" ? attackRefusal(this.fighter, action, target) : undefined;
  }
}

export class DefenceQuestion implements AskDefence {
  readonly kind = "defence";
  readonly role = "reaction";
  readonly fighter: TempoFighter;
  readonly thrust: RolledAttack;
  readonly #bout: TempoBout;
  #options: readonly Response[] | undefined;

  constructor(bout: TempoBout, fighter: TempoFighter, thrust: RolledAttack) {
    this.#bout = bout;
    this.fighter = fighter;
    this.thrust = thrust;
  }

  /** Looked up on first use, since most policies let a miss pass without them. */
  get options(): readonly Response[] {
    return (this.#options ??= responsesTo(this.fighter, this.thrust));
  }

  prompt(): Text {
    const cost = hasAction(this.fighter.state) ? "defence" : "guard";
    return say(`tempo.ask.${cost}`, { name: nameOf(this.fighter) });
  }

  preview(choice: Choice<Response>): Preview {
    const { riposte, counters, spent } = choice.option;
    if (riposte?.kind !== "stopping-blow") return spent ? { cost: say("tempo.cost.spent") } : {};
    const rating = inSituation(chosenSetting(choice, counters!).rating, choice.modifier);
    return { rating, cost: say("tempo.cost.noDefence") };
  }

  isFutile(response: Response): boolean {
    if (!response.defence) return this.#declineIsFutile();
    if (!this.#canGain(response)) return true;
    if (response.riposte || this.fighter.state.action === "ready" || hasEffect(response)) return false;
    const best = this.#bestPlain()!;
    // Void saves a parry only once that parry is the guard: as an action, it would become the guard itself.
    const saves = response.defence.move === VOID && !hasAction(this.fighter.state) && this.#isWorthSaving(best);
    return response !== best && !saves;
  }

  #declineIsFutile(): boolean {
    const { effect } = this.thrust.attack.move;
    if (this.fighter.state.action === "ready" || effect === "close-in" || effect === "break-away") return false;
    const best = this.#bestPlain();
    if (!best || !this.#canGain(best)) return false;
    return this.thrust.success || !this.#isWorthSaving(best);
  }

  #bestPlain(): Response | undefined {
    const best = bestDefence(this.options);
    return best.defence && best;
  }

  /** Against a miss, a defence is only for what a higher roll or a riposte can win. */
  #canGain(response: Response): boolean {
    const { by, roll, success, occasion } = this.thrust;
    const kind = response.riposte?.kind;
    if (kind === "parry-riposte" || kind === "stopping-blow") return true;
    const canBeat = highestSuccessOf(response.rating!.total) > roll;
    if (kind) return canBeat;
    return (
      success || (canBeat && (hasEffect(response) || (occasion !== "free" && actsAfter(this.#bout, this.fighter, by))))
    );
  }

  /** A single parry is worth keeping only while another foe has yet to act. */
  #isWorthSaving({ defence, spent }: Response): boolean {
    const { fighter } = this;
    if (spent || defence?.move.form !== "single" || fighter.profile.multiParry) return false;
    return this.#bout.fighters.some((other) => other.state.action === "ready" && isFoe(fighter, other));
  }
}

export function hasEffect({ defence, spent }: Response): boolean {
  return !spent && defence !== undefined && defence.move.effect !== "none";
}

export const KEEP_ROLL: Option = { id: "keep-roll", label: say("tempo.move.keep-roll"), passive: true };
export const SPEND_FATE: Option = { id: "spend-fate", label: say("tempo.move.spend-fate") };
const FATE_OPTIONS = [KEEP_ROLL, SPEND_FATE];

export function fateQuestion(fighter: TempoFighter, saves: boolean): AskFate {
  const prompt = (): Text => say("tempo.ask.fate", { name: nameOf(fighter) });
  const preview = ({ option }: Choice): Preview =>
    option === SPEND_FATE ? { cost: say("tempo.cost.fate", { points: fighter.pools.fate - 1 }) } : {};
  return { kind: "fate", role: "aside", fighter, saves, options: FATE_OPTIONS, prompt, preview };
}

export const TAKE_TEMPO: Option = { id: "take-tempo", label: say("tempo.move.take-tempo") };
export const DECLINE_TEMPO: Option = { id: "decline-tempo", label: say("tempo.move.decline-tempo"), passive: true };
const TEMPO_OPTIONS = [TAKE_TEMPO, DECLINE_TEMPO];

export function tempoQuestion(fighter: TempoFighter, foe: TempoFighter): AskTempo {
  const prompt = (): Text => say("tempo.ask.tempo", { name: nameOf(fighter), foe: nameOf(foe) });
  return { kind: "tempo", role: "reaction", fighter, foe, options: TEMPO_OPTIONS, prompt };
}
