import { fighterIn } from "../../core/bout.ts";
import { outcome, title } from "../../core/events.ts";
import { hasWalkedApart, isInReach } from "../../core/map/on-map.ts";
import { BESIDE } from "../../core/map/reach.ts";
import { changeGear } from "../../core/gear-changes.ts";
import { rate, type Rating } from "../../core/rating.ts";
import type { Table } from "../../core/table.ts";
import { nameOf, say } from "../../core/text.ts";
import { isClose, isUp } from "./board.ts";
import { baseRating, blinded, blindnessOf } from "./d20.ts";
import { attackMade } from "./events.ts";
import { menuOf } from "./menu.ts";
import { attempt, succeeds } from "./rolls.ts";
import type { Attack, Defence, TempoFighter, Hold, TempoBout, RolledAttack } from "./types.ts";

export function closeIn(a: TempoFighter, b: TempoFighter): void {
  if (isClose(a, b)) return;
  a.state.close = [...a.state.close, b.id];
  b.state.close = [...b.state.close, a.id];
}

function dropCloseQuarters({ state }: TempoFighter, id: string): void {
  state.close = state.close.filter((other) => other !== id);
  if (state.grappledBy === id) state.grappledBy = null;
}

export function separate(a: TempoFighter, b: TempoFighter): void {
  dropCloseQuarters(a, b.id);
  dropCloseQuarters(b, a.id);
}

export function separateFromAll(bout: TempoBout, fighter: TempoFighter): void {
  for (const other of bout.fighters) if (isClose(fighter, other)) separate(fighter, other);
}

/** A hood on the holder comes and goes, so it is counted when they roll and not now. */
export function holdBy(holder: TempoFighter, rating: Rating): Hold {
  return { by: holder.id, keep: rating.total - blindnessOf(holder) };
}

/** What a hit does when it does no damage. */
export function landEffect(table: Table, by: TempoFighter, target: TempoFighter, attack: Attack): void {
  const { move } = attack;
  if (move.effect === "close-in") closeIn(by, target);
  else if (move.effect === "break-away") separate(by, target);
  else {
    const entangle = menuOf(by).defences.find(
      (defence) => defence.move.effect === "trap" && defence.move.uses === "off",
    );
    target.state.hood = holdBy(by, entangle?.rating ?? baseRating(by, "defense"));
  }
  table.tell?.(
    outcome(
      say(`tempo.told.${move.effect}`, { name: nameOf(by), foe: nameOf(target) }),
      attackMade(by, target, attack, "hit"),
    ),
  );
}

/** What a defence does to the attacker when it succeeds above their roll. */
export function catchAttacker(table: Table, by: TempoFighter, { move, rating }: Defence, thrust: RolledAttack): void {
  const { state } = thrust.by;
  const { weapon, label } = thrust.attack.move.uses === "both" ? menuOf(thrust.by).hands.main : thrust.attack.wielded;
  if (thrust.attack.move.stroke === "shot") return;
  if (move.effect === "bind") state.bound = true;
  else if (move.effect === "grapple") {
    closeIn(by, thrust.by);
    state.grappledBy = by.id;
  } else if (!weapon || thrust.attack.move.uses === "body") return;
  else if (move.effect === "break") {
    state.lost = [...state.lost, weapon.id];
    changeGear(thrust.by, weapon, "broken", true);
  } else if (state.trap) return;
  else state.trap = { ...holdBy(by, rating), weapon: weapon.id };
  table.tally?.(by, "catches", 1);
  table.tell?.(outcome(say(`tempo.told.${move.effect}`, { name: nameOf(by), foe: nameOf(thrust.by), weapon: label })));
}

/** The contest to free a weapon or shed a hood. The holder's roll is free, and no tempo changes hands. */
export function escape(
  bout: TempoBout,
  table: Table,
  fighter: TempoFighter,
  from: "trap" | "hood",
  rating: Rating,
): void {
  const hold = fighter.state[from]!;
  const holder = fighterIn(bout, hold.by)!;
  const names = { name: nameOf(fighter), foe: nameOf(holder) };
  table.tell?.(title(say(`tempo.told.escape.${from}.tries`, names)));
  fighter.state.bound = false;
  const roll = attempt(table, fighter, {
    purpose: "escape",
    label: say(`tempo.move.escape-${from}`),
    rating,
    against: holder,
  });
  let free = succeeds(roll, rating);
  if (free) {
    const label = say("tempo.roll.keep");
    const keep = blinded(holder, rate(label, hold.keep));
    const kept = attempt(table, holder, { purpose: "keep", label, rating: keep, over: roll });
    free = !(succeeds(kept, keep) && kept > roll);
  }
  if (free) fighter.state[from] = null;
  table.tally?.(fighter, "frees", +free);
  table.tell?.(outcome(say(`tempo.told.escape.${from}.${free ? "free" : "held"}`, names)));
}

/** Weapons and hoods are held with the off hand, so changing what is in it frees them. */
export function letGo(bout: TempoBout, holder: TempoFighter): void {
  for (const { state } of bout.fighters) {
    if (state.trap?.by === holder.id) state.trap = null;
    if (state.hood?.by === holder.id) state.hood = null;
  }
}

function release(bout: TempoBout, fighter: TempoFighter): void {
  const { state } = fighter;
  const { trap, hood } = state;
  const isGone = (id: string, onlyByWalking = true): boolean => {
    const other = fighterIn(bout, id);
    if (!other || !isUp(other) || !isUp(fighter)) return true;
    return onlyByWalking ? hasWalkedApart(bout, fighter, other, BESIDE) : !isInReach(bout, fighter, other, BESIDE);
  };
  if (trap && (isGone(trap.by) || !fighter.profile.fencer.weapon.some(({ id }) => id === trap.weapon)))
    state.trap = null;
  if (hood && isGone(hood.by)) state.hood = null;
  for (const id of state.close) if (isGone(id, false)) dropCloseQuarters(fighter, id);
}

/** Nobody holds, or is held by, someone who has fallen, left or walked away. */
export function releaseAbsent(bout: TempoBout): void {
  for (const fighter of bout.fighters) {
    const { trap, hood, close } = fighter.state;
    if (trap !== null || hood !== null || close.length > 0) release(bout, fighter);
  }
}
