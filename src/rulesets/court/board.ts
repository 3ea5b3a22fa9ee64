import { fighterIn, quarryOf } from "../../core/bout.ts";
import { isStanding } from "../../core/ruleset.ts";
import type { CourtBout, Fencing } from "./shape.ts";

/** Hit points as a competition counts them. Real wounds count there too. */
export function imaginaryHitPoints({ pools, limits }: Fencing): number {
  return Math.min(pools.hp, limits.imaginary - pools.imaginary);
}

/** The hit points that this fight is fought over. */
export function hitPointsIn(bout: CourtBout, fighter: Fencing): number {
  return bout.scene.blunted ? imaginaryHitPoints(fighter) : fighter.pools.hp;
}

export function isDown(fighter: Fencing): boolean {
  return imaginaryHitPoints(fighter) <= 0;
}

export function downfallOf(fighter: Fencing): "dead" | "coma" | "beaten" | undefined {
  const { hp } = fighter.pools;
  if (hp <= 0) return hp < -fighter.profile.fencer.values.pe ? "dead" : "coma";
  return isDown(fighter) ? "beaten" : undefined;
}

export const COURT = { isDown };

export function isUp(fighter: Fencing): boolean {
  return isStanding(COURT, fighter);
}

export function isFoe(fighter: Fencing, other: Fencing): boolean {
  return other.team !== fighter.team && isUp(other);
}

/** The foe assigned to this fighter, else the one last attacked, else the nearest. */
export function opponentOf(bout: CourtBout, fighter: Fencing): Fencing | undefined {
  const known = fighterIn(bout, fighter.quarry ?? fighter.marks.foe);
  return known && isFoe(fighter, known) ? known : quarryOf(bout, fighter, isUp);
}

export function mayAct(fighter: Fencing): boolean {
  const { attacks, extras, waiting } = fighter.marks;
  return attacks + extras > 0 && !waiting && isUp(fighter);
}

/** Fighters alternate: of those who have had the fewest turns, the highest on the board. */
export function nextToAct(bout: CourtBout): Fencing | undefined {
  let next: Fencing | undefined;
  for (const fighter of bout.fighters) {
    if (mayAct(fighter) && (!next || fighter.marks.turns < next.marks.turns)) next = fighter;
  }
  return next;
}
