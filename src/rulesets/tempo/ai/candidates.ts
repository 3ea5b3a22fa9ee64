import { copyFighter } from "../../../core/bout.ts";
import { type Choice, isLegal } from "../../../core/table.ts";
import { VOID } from "../basic-moves.ts";
import { highestSuccessOf, meanDamage } from "../d20.ts";
import { menuOf } from "../menu.ts";
import { hasEffect } from "../questions.ts";
import { attackRefusal } from "../reach.ts";
import { responsesTo } from "../responses.ts";
import type { Action, Attack, Defence, TempoFighter, Response, RolledAttack } from "../types.ts";
import { bestExpectedDamage } from "./tactics.ts";

/** Closing in costs an action, so it has to shift the balance of damage by at least this much. */
const WORTH_CLOSING = 1.15;

/** Drops each attack that another equals or beats in every measure. Those with an effect all stay. */
function withoutDominated(attacks: readonly Attack[], by: TempoFighter, foe: TempoFighter, guarded: boolean): Attack[] {
  const measures = attacks.map(({ rating, dice, harm, guards }) => [
    highestSuccessOf(rating.total),
    meanDamage(dice, by.profile.statistics.damage, foe.profile.soak[harm]),
    guarded ? guards.options.find(isLegal)!.rating.total : 0,
  ]);
  const wounds = (index: number): boolean => attacks[index]!.move.effect === "wound";
  const matches = (a: number, b: number): boolean =>
    wounds(a) && wounds(b) && measures[a]!.every((measure, which) => measure >= measures[b]![which]!);
  return attacks.filter((_, b) => !attacks.some((_, a) => a !== b && matches(a, b) && (a < b || !matches(b, a))));
}

function isWorthClosing(fighter: TempoFighter, foe: TempoFighter): boolean {
  const [near, nearFoe] = [copyFighter(fighter), copyFighter(foe)];
  near.state.close = [foe.id];
  nearFoe.state.close = [fighter.id];
  if (menuOf(near).attacks.some((attack) => attack.move.effect === "hoodwink" && isLegal(attack))) return true;
  const gain = bestExpectedDamage(near, nearFoe) * bestExpectedDamage(foe, fighter);
  return gain > WORTH_CLOSING * bestExpectedDamage(fighter, foe) * bestExpectedDamage(nearFoe, near);
}

/** The best guard, and any home-made one that lasts all round or has an effect. */
function guardsWorthTrying(guards: readonly Defence[]): Defence[] {
  return guards
    .filter(isLegal)
    .filter(({ move }, index) => index === 0 || move.effect !== "none" || (move.form === "guard" && move !== VOID));
}

/** The actions worth looking into, holding last. */
export function actionsWorthTrying(fighter: TempoFighter, foe: TempoFighter): Choice<Action>[] {
  const { actions, attacks } = menuOf(fighter);
  const open = attacks.filter((attack) => {
    if (!isLegal(attack) || attackRefusal(fighter, attack, foe)) return false;
    return attack.move.effect !== "close-in" || isWorthClosing(fighter, foe);
  });
  const recoveries = actions.filter(({ type, minor }) => type === "escape" || (type === "grip" && !minor));
  const holding = actions.filter(({ type }) => type === "hold");
  return [...withoutDominated(open, fighter, foe, true), ...recoveries, ...holding].flatMap(
    (option): Choice<Action>[] => {
      if (option.type !== "attack" && option.type !== "escape") return [{ option }];
      return guardsWorthTrying(option.guards.options).map((guard) => ({ option, target: foe, subOptions: { guard } }));
    },
  );
}

/** The answers worth looking into. With nobody else to guard against, a lower plain defence is never one. */
export function answersWorthTrying(fighter: TempoFighter, thrust: RolledAttack, crowded: boolean): Choice<Response>[] {
  const legal = responsesTo(fighter, thrust).filter(isLegal);
  const ratingOf = ({ rating }: Response): number => rating?.total ?? 0;
  const isBest = (response: Response): boolean => {
    const rivals = legal.filter((other) => other.defence && other.riposte === response.riposte);
    return response === rivals.find((rival) => rivals.every((other) => ratingOf(rival) >= ratingOf(other)));
  };
  return legal
    .filter((response) => !response.defence || hasEffect(response) || isBest(response) || (crowded && !response.minor))
    .flatMap((option): Choice<Response>[] => {
      if (!option.counters) return [{ option }];
      const counters = withoutDominated(option.counters.options.filter(isLegal), fighter, thrust.by, false);
      return counters.map((counter) => ({ option, subOptions: { counter } }));
    });
}
