import { fighterIn, defaultTarget, stillActing } from "../../core/bout.ts";
import { standingChecks } from "../../core/ruleset.ts";
import type { CourtBout, CourtFighter } from "./types.ts";

/** Hit points as a competition counts them. Real wounds count there too. */
export function imaginaryHitPoints({ pools, limits }: CourtFighter): number {
  return Math.min(pools.hp, limits.imaginary - pools.imaginary);
}

/** The hit points that this fight is fought over. */
export function hitPointsIn(bout: CourtBout, fighter: CourtFighter): number {
  return bout.scene.blunted ? imaginaryHitPoints(fighter) : fighter.pools.hp;
}

export function isDown(fighter: CourtFighter): boolean {
  return imaginaryHitPoints(fighter) <= 0;
}

export function defeatOf(fighter: CourtFighter): "dead" | "coma" | "beaten" | undefined {
  const { hp } = fighter.pools;
  if (hp <= 0) return hp < -fighter.profile.stats.values.pe ? "dead" : "coma";
  return isDown(fighter) ? "beaten" : undefined;
}

export const { isUp, isFoe } = standingChecks(isDown);

/** The foe assigned to this fighter, else the one last attacked, else the nearest. */
export function opponentOf(bout: CourtBout, fighter: CourtFighter): CourtFighter | undefined {
  const known = fighterIn(bout, fighter.assignedFoe ?? fighter.state.foe);
  return known && isFoe(fighter, known) ? known : defaultTarget(bout, fighter, isUp);
}

export function mayAct(fighter: CourtFighter): boolean {
  const { attacks, extras, waiting } = fighter.state;
  return attacks + extras > 0 && !waiting && isUp(fighter);
}

/** Fighters alternate: of those who have had the fewest turns, the first in initiative order. */
export function nextToAct(bout: CourtBout): CourtFighter | undefined {
  const acting = bout.acting && stillActing(bout, mayAct);
  if (acting) return acting;
  let next: CourtFighter | undefined;
  for (const fighter of bout.fighters) {
    if (mayAct(fighter) && (!next || fighter.state.turns < next.state.turns)) next = fighter;
  }
  return next;
}
