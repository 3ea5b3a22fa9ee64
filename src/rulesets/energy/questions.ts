import { fighterIn } from "../../core/bout.ts";
import type { Rating } from "../../core/rating.ts";
import type { Option, Choice, Preview } from "../../core/table.ts";
import { nameOf, say, type Text } from "../../core/text.ts";
import { previewPosture } from "./preview.ts";
import { canMelee, fences, isFoe, isUp } from "./turn-order.ts";
import { move, movesOf, refusal } from "./menu.ts";
import type { AskFallen, AskMove, AskReroll, EnergyBout, EnergyFighter, Move, PostureMove } from "./types.ts";
import { damageHint } from "./strikes.ts";

export class MoveQuestion implements AskMove {
  readonly role = "action";
  readonly kind: AskMove["kind"];
  readonly fighter: EnergyFighter;
  readonly options: readonly Move[];
  readonly #bout: EnergyBout;

  constructor(bout: EnergyBout, fighter: EnergyFighter, kind: AskMove["kind"]) {
    this.#bout = bout;
    this.kind = kind;
    this.fighter = fighter;
    this.options = movesOf(fighter, kind === "posture", canMelee(bout, fighter));
  }

  prompt(): Text {
    const name = nameOf(this.fighter);
    const [id, bonus = 0] = this.fighter.state.edges[0] ?? [];
    const foe = fighterIn(this.#bout, id);
    return this.kind === "posture" && foe && isUp(foe)
      ? say("energy.ask.edge", { name, bonus, foe: nameOf(foe) })
      : say(`energy.ask.${this.kind}`, { name });
  }

  preview(choice: Choice<Move>): Preview {
    return choice.option.type === "posture" ? previewPosture(this.fighter, choice as Choice<PostureMove>) : {};
  }

  targetRefusal({ type }: Move, target: EnergyFighter): Text | undefined {
    const { fighter } = this;
    if (!isFoe(fighter, target)) return refusal(isUp(target) ? "friend" : "down", { name: nameOf(target) });
    if (type === "stunt" || fences(fighter, target) === (type === "posture")) return undefined;
    return refusal(type === "posture" ? "meleeFoe" : "fencingFoe", { name: nameOf(target) });
  }

  isFutile({ type }: Move): boolean {
    return type === "pass";
  }
}

export const KEEP_ROLL: Option = { ...move("keep-roll"), passive: true };
export const REROLL = move("reroll");

export function rerollQuestion(fighter: EnergyFighter, natural: number, rating: Rating): AskReroll {
  return {
    kind: "reroll",
    role: "reaction",
    fighter,
    natural,
    options: [KEEP_ROLL, { ...REROLL, rating }],
    // The modifier that came with the posture is in it, and a second one counts for nothing.
    preview: ({ option }) => ({ rating: option.rating }),
    prompt: () => say("energy.ask.reroll", { name: nameOf(fighter), roll: natural }),
  };
}

export const SPARE: Option = { ...move("spare"), passive: true };

export function fallenQuestion(fighter: EnergyFighter, foe: EnergyFighter): AskFallen {
  const { strike } = fighter.profile.blade;
  const odds = { chances: ["hits"], means: ["damage"] };
  return {
    kind: "fallen",
    role: "reaction",
    fighter,
    options: [SPARE, { ...move("strike-fallen"), rating: strike.rating, hint: damageHint(strike), odds }],
    prompt: () => say("energy.ask.fallen", { name: nameOf(fighter), foe: nameOf(foe) }),
  };
}
