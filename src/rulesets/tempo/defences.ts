import { plus, rate } from "../../core/rating.ts";
import { isLegal } from "../../core/table.ts";
import { say, type Text } from "../../core/text.ts";
import { PARRY, VOID } from "./basic-moves.ts";
import { baseRating } from "./d20.ts";
import type { AttackMove, DefenceMove } from "./fields.ts";
import { withWeapon } from "./hands.ts";
import { isMainBroken } from "./hands.ts";
import { distinct, refusal, sourceRefusal, weaponRefusal, wieldedFor } from "./requirements.ts";
import type { Defence, MenuSubject, GuardSubOption, Hands, KnownMove } from "./types.ts";

/** For a fighter who can neither parry nor move their feet, and attacks all the same. */
export const NO_GUARD: Defence = {
  id: "no-guard",
  label: say("tempo.move.no-guard"),
  move: VOID,
  rating: rate(say("tempo.move.no-guard"), 0),
};

function defenceRefusal(fighter: MenuSubject, hands: Hands, known: KnownMove<DefenceMove>): Text | undefined {
  const { move } = known;
  if (move === VOID) return fighter.state.grappledBy ? refusal("feet") : undefined;
  if (move === PARRY && isMainBroken(fighter)) return refusal("broken");
  if (move === PARRY && !hands.main.proficient) return refusal("proficiency", { weapon: hands.main.label });
  if (move.uses === "bare" && hands.main.kind !== "bare") return refusal("bare");
  return sourceRefusal(fighter, hands, known) ?? weaponRefusal(wieldedFor(hands, move.uses), known.basic);
}

function hintOf(move: DefenceMove): Text {
  if (move === VOID) return say("tempo.hint.void");
  return say(move.effect === "none" ? `tempo.form.${move.form}` : `tempo.effect.${move.effect}`);
}

/** Best first. */
export function rateDefences(fighter: MenuSubject, hands: Hands): Defence[] {
  const base = baseRating(fighter, "defense");
  const rated = fighter.profile.defences.map((known): Defence => {
    const { move, label } = known;
    return {
      id: move.identifier,
      label,
      item: known.item,
      move,
      rating: move === PARRY ? withWeapon(base, hands.main, hands.main.parry) : plus(base, label, move.modifier),
      hint: hintOf(move),
      refusal: defenceRefusal(fighter, hands, known),
    };
  });
  const defences = distinct(rated).sort((a, b) => b.rating.total - a.rating.total);
  // A bare parry meets no weapon, so a block that does is the better guard, whatever its rating.
  const block = defences.findIndex((defence) => defence.move.uses === "bare" && isLegal(defence));
  const parry = defences.findIndex(({ move }) => move === PARRY);
  if (block > parry) defences.splice(parry, 0, ...defences.splice(block, 1));
  return defences;
}

export function isGuard({ form }: DefenceMove): boolean {
  return form === "guard" || form === "single";
}

function suits(guards: AttackMove["guards"], move: DefenceMove): boolean {
  if (guards === "single") return move.form === "single";
  if (guards === "parry-or-void") return move === PARRY || move === VOID;
  return guards === "any" || move === VOID;
}

/** The guards that can go with an attack. */
export function guardSubOption(defences: readonly Defence[], guards: AttackMove["guards"]): GuardSubOption {
  const options = defences
    .filter(({ move }) => isGuard(move))
    .map((guard) => (suits(guards, guard.move) ? guard : { ...guard, refusal: refusal(`guards.${guards}`) }));
  return {
    id: "guard",
    label: say("tempo.guard"),
    options: options.some(isLegal) ? options : [...options, NO_GUARD],
    remembered: true,
  };
}
