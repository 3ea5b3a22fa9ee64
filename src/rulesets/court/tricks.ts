import { D20, type Dice } from "../../core/dice.ts";
import { inSituation, type Rating } from "../../core/rating.ts";
import type { Table } from "../../core/table.ts";
import { say } from "../../core/text.ts";
import { loseAttack } from "./costs.ts";
import { BLINDING_SAVE, isOnTarget, LEAST_BLINDING, leastToMatch } from "./d20.ts";
import { footingOf } from "./footing.ts";
import { handsOf, leadingHand } from "./hands.ts";
import { seize } from "./holds.ts";
import { menuOf } from "./menu.ts";
import { ratingOf } from "./ratings.ts";
import { d20Event, ending, judged, reaches, throwOf } from "./rolls.ts";
import type { Catch, CourtBout, CourtFighter, Hand, Throw } from "./types.ts";

export const DAZZLE: Dice = { count: 1, sides: 4 };

export function catchWeapon(
  table: Table,
  by: CourtFighter,
  victim: CourtFighter,
  hand: Hand,
  type: Catch["type"],
  thrown: Throw,
): void {
  const weapon = { raw: handsOf(victim)[hand]!.name };
  const result = seize(by, victim, hand, type, thrown);
  table.tally?.(by, `${type}s`, 1);
  table.tell?.(ending(result, by, victim, { weapon }));
}

/** What a fighter adds to keep the leading weapon from a disarm or an entangle. */
export function keepRating(bout: CourtBout, fighter: CourtFighter, foe: CourtFighter): Rating {
  return ratingOf(fighter, footingOf(bout, fighter, foe), "parry", leadingHand(fighter));
}

/** A disarm or an entangle made as an attack: an opposed roll, which costs the foe nothing. */
export function attackWeapon(
  bout: CourtBout,
  table: Table,
  by: CourtFighter,
  target: CourtFighter,
  move: Catch,
  modifier?: number,
): void {
  const rating = inSituation(move.rating, modifier);
  const thrown = throwOf(table.roll(by, move.type, D20), rating);
  const onTarget = isOnTarget(thrown, bout.settings);
  table.tell?.({
    ...judged(d20Event(by, { label: move.label, rating }, thrown.natural), onTarget, onTarget ? "onTarget" : "miss"),
    against: target.id,
  });
  if (!onTarget) return table.tell?.(ending("missed", by));
  const keep = { label: say("court.roll.keep"), rating: keepRating(bout, target, by) };
  if (reaches(table, target, "keep", keep, leastToMatch(thrown, keep.rating.total))) {
    return table.tell?.(ending("kept", target));
  }
  catchWeapon(table, by, target, leadingHand(target)!, move.type, thrown);
}

export function dazzles(bout: CourtBout, by: CourtFighter): boolean {
  return bout.scene.dark && handsOf(by).off?.values.blinds === "light";
}

export function blindFor({ state }: CourtFighter, rounds: number): void {
  state.blind = Math.max(state.blind, rounds);
  loseAttack(state);
}

export function blind(bout: CourtBout, table: Table, by: CourtFighter, target: CourtFighter): void {
  if (!reaches(table, by, "blind", { label: say("court.move.blind") }, LEAST_BLINDING)) {
    return table.tell?.(ending("missed", by));
  }
  const save = { label: say("court.roll.save"), rating: menuOf(bout, target, by).initiative };
  if (reaches(table, target, "save", save, BLINDING_SAVE - save.rating.total)) {
    return table.tell?.(ending("saved", target));
  }
  const rounds = dazzles(bout, by) ? table.roll(by, "dazzle", DAZZLE) : 1;
  blindFor(target, rounds);
  table.tally?.(by, "blinds", 1);
  table.tell?.(ending(rounds > 1 ? "dazzled" : "blinded", target, by, { rounds }));
}

export function escape(table: Table, fighter: CourtFighter, rating: Rating): void {
  const least = leastToMatch(fighter.state.entangled!, rating.total);
  const freed = reaches(table, fighter, "escape", { label: say("court.move.escape"), rating }, least);
  if (freed) fighter.state.entangled = null;
  table.tally?.(fighter, "frees", Number(freed));
  table.tell?.(ending(freed ? "freed" : "stuck", fighter));
}
