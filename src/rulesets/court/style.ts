import { isFoe, isUp } from "./status.ts";
import type { OffHandUse, Style } from "./fields.ts";
import { handsOf } from "./hands.ts";
import type { CourtBout, CourtFighter, CombatMode, RatedFighter } from "./types.ts";
import { handToHandOf } from "./skills.ts";

export function styleOf({ scene }: CourtBout, fighter: CourtFighter): Style {
  if ((handsOf(fighter).main ?? fighter.profile.hands.main)?.values.kind === "other") return "melee";
  if (fighter.state.turned !== "usual") return fighter.state.turned;
  return scene.agreed === "own" ? fighter.profile.stats.values.style : scene.agreed;
}

/** A fencer keeps the fencing rules only against a foe who also fences. */
export function combatModeOf(
  bout: CourtBout,
  fighter: CourtFighter,
  foe: CourtFighter | undefined,
  style = styleOf(bout, fighter),
): CombatMode {
  if (style === "melee" || !foe || bout.settings.unrestricted) return style;
  return styleOf(bout, foe) === "melee" ? "pressed" : style;
}

export function changeStyle({ state }: CourtFighter, style: Style): void {
  state.turned = style;
  state.breach = true;
}

export function planOf({ state, profile }: RatedFighter): OffHandUse {
  return state.plan === "usual" ? profile.stats.values.offHandUse : state.plan;
}

/** Whether two or more foes face this fighter, and one of them is not fencing. */
function isOutnumberedInMelee(bout: CourtBout, fighter: CourtFighter, attacker: CourtFighter): boolean {
  if (bout.fighters.length <= 2) return false;
  const alone = !bout.fighters.some((other) => other.id !== fighter.id && other.team !== attacker.team && isUp(other));
  let facing = 0;
  let anyInMelee = false;
  for (const foe of bout.fighters) {
    if (!isFoe(fighter, foe)) continue;
    if (foe.id !== attacker.id && !alone && (foe.state.foe ?? foe.assignedFoe) !== fighter.id) continue;
    facing += 1;
    anyInMelee ||= styleOf(bout, foe) === "melee";
  }
  return facing > 1 && anyInMelee;
}

export function hasFreeParry(
  bout: CourtBout,
  fighter: CourtFighter,
  attacker: CourtFighter,
  mode: CombatMode,
): boolean {
  const training = handToHandOf(fighter.profile, mode);
  if (!training) return false;
  return !training.fencing || bout.settings.unrestricted || !isOutnumberedInMelee(bout, fighter, attacker);
}
