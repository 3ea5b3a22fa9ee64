import { type Choice, isLegal } from "../../../core/table.ts";
import { distanceRefusal } from "../attacks.ts";
import { isClose, isUp } from "../board.ts";
import { chanceOf, meanDamage } from "../d20.ts";
import { MAP } from "../map.ts";
import { menuOf } from "../menu.ts";
import { hasRoom } from "../reach.ts";
import type { Action, AskAction, Attack, TempoFighter, Menu, Profile, TempoBout } from "../types.ts";
import { afterLastShot, takeUpWeapon } from "./rearming.ts";

export function expectedDamage(by: Profile, attack: Attack, soak: number): number {
  return chanceOf(attack.rating.total) * meanDamage(attack.dice, by.statistics.damage, soak);
}

const rankings = new WeakMap<Menu, WeakMap<Profile, readonly Attack[]>>();

/** The legal attacks that wound, from the most expected damage down. */
export function rankedAttacks(menu: Menu, target: TempoFighter): readonly Attack[] {
  let byTarget = rankings.get(menu);
  if (!byTarget) rankings.set(menu, (byTarget = new WeakMap()));
  let ranked = byTarget.get(target.profile);
  if (!ranked) {
    const value = (attack: Attack): number => expectedDamage(menu.profile, attack, target.profile.soak[attack.harm]);
    ranked = menu.attacks
      .filter((attack) => isLegal(attack) && attack.move.effect === "wound")
      .sort((a, b) => value(b) - value(a));
    byTarget.set(target.profile, ranked);
  }
  return ranked;
}

/** The expected damage of the best attack on this foe as the two stand, before any defence. */
export function bestExpectedDamage(fighter: TempoFighter, foe: TempoFighter): number {
  const best = rankedAttacks(menuOf(fighter), foe).find((attack) => !distanceRefusal(attack, isClose(fighter, foe)));
  return best ? expectedDamage(fighter.profile, best, foe.profile.soak[best.harm]) : 0;
}

export function hold({ options }: AskAction): Choice<Action> {
  return { option: options.find(({ type }) => type === "hold")! };
}

/** With no room to attack anyone, it holds, and on a map comes as near as it can. */
export function awaitRoom(question: AskAction, bout: TempoBout): Choice<Action> {
  return bout.map ? { ...hold(question), target: MAP.chooseFoe(bout, question.fighter, isUp) } : hold(question);
}

/** Getting free, or getting a weapon, comes before any attack. */
function recover(question: AskAction, bout: TempoBout): Action | undefined {
  const { menu, options } = question;
  if (options[0]?.type === "escape") return options[0];
  const { main } = menu.hands;
  if (!main.weapon) return takeUpWeapon(question);
  return main.kind === "missile" ? afterLastShot(question, bout) : undefined;
}

export function isAttackable(foe: TempoFighter): boolean {
  return isUp(foe) && hasRoom(foe);
}

/** The most damaging attack on the default target, with the best guard. */
export function attackDefaultTarget(question: AskAction, bout: TempoBout, basicOnly: boolean): Choice<Action> {
  const { fighter, menu } = question;
  const recovery = recover(question, bout);
  if (recovery) return { option: recovery };
  const target = MAP.chooseFoe(bout, fighter, isAttackable);
  if (!target) return awaitRoom(question, bout);
  const close = isClose(fighter, target);
  let fallback: Attack | undefined;
  for (const option of rankedAttacks(menu, target)) {
    if (distanceRefusal(option, close)) continue;
    if (option.basic || !basicOnly) return { option, target };
    fallback ??= option;
  }
  if (close) fallback ??= menu.attacks.find(({ move }) => move.effect === "break-away");
  return fallback ? { option: fallback, target } : hold(question);
}
