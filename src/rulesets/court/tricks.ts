import { D20, type Dice } from "../../core/dice.ts";
import type { AttackMade } from "../../core/events.ts";
import { spendEffects } from "../../core/fighter-effects.ts";
import { inSituation, type Rating } from "../../core/rating.ts";
import type { Table } from "../../core/table.ts";
import { labelFor, say } from "../../core/text.ts";
import { loseAttack } from "./costs.ts";
import { isOnTarget, LEAST_BLINDING, leastOnTarget, leastToMatch, leastToSave } from "./d20.ts";
import { combatModeOf } from "./style.ts";
import { handsOf, leadingHand } from "./hands.ts";
import { applyCatch } from "./holds.ts";
import { menuOf } from "./menu.ts";
import { ratingOf } from "./ratings.ts";
import { attackMade, d20Event, outcomeLine, withVerdict, rollAtLeast, d20Roll } from "./events.ts";
import type { Catch, CourtBout, CourtFighter, Hand, D20Roll } from "./types.ts";

/** The rounds of blindness from a light in the dark. */
const DAZZLE: Dice = { count: 1, sides: 4 };

export function catchWeapon(
  table: Table,
  by: CourtFighter,
  victim: CourtFighter,
  hand: Hand,
  type: Catch["type"],
  roll: D20Roll,
  attack?: AttackMade,
): void {
  const weapon = labelFor(handsOf(victim)[hand]!);
  const result = applyCatch(by, victim, hand, type, roll);
  table.tally?.(by, `${type}s`, 1);
  table.tell?.({ ...outcomeLine(result, by, victim, { weapon }), attack });
}

/** What a fighter adds to keep the leading weapon from a disarm or an entangle. */
export function keepRating(bout: CourtBout, fighter: CourtFighter, foe: CourtFighter): Rating {
  return ratingOf(fighter, combatModeOf(bout, fighter, foe), "parry", leadingHand(fighter));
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
  const rating = inSituation(spendEffects(by, move.rating), modifier);
  const roll = d20Roll(table.roll(by, move.type, D20), rating);
  const onTarget = isOnTarget(roll, bout.settings);
  table.tell?.({
    ...withVerdict(d20Event(by, { label: move.label, rating }, roll.natural), onTarget, onTarget ? "onTarget" : "miss"),
    needs: leastOnTarget(rating.total, bout.settings),
    against: target.id,
  });
  if (!onTarget) return table.tell?.({ ...outcomeLine("missed", by), attack: attackMade(by, target, move, "missed") });
  const keep = { label: say("court.roll.keep"), rating: spendEffects(target, keepRating(bout, target, by)) };
  if (rollAtLeast(table, target, "keep", keep, leastToMatch(roll, keep.rating.total), by.id)) {
    return table.tell?.({ ...outcomeLine("kept", target), attack: attackMade(by, target, move, "stopped") });
  }
  catchWeapon(
    table,
    by,
    target,
    leadingHand(target)!,
    move.type,
    roll,
    table.tell && attackMade(by, target, move, "hit"),
  );
}

/** For how many rounds this fighter blinds a foe. `roll` gives the total of any dice. */
export function roundsBlinded(bout: CourtBout, by: CourtFighter, roll: (dice: Dice) => number): number {
  return bout.scene.dark && handsOf(by).off?.values.blinds === "light" ? roll(DAZZLE) : 1;
}

/** What a fighter adds to the save against being blinded. */
export function saveRating(bout: CourtBout, fighter: CourtFighter, foe: CourtFighter): Rating {
  return menuOf(bout, fighter, foe).initiative;
}

export function blindFor({ state }: CourtFighter, rounds: number): void {
  state.blind = Math.max(state.blind, rounds);
  loseAttack(state);
}

const BLIND = { type: "blind", id: "blind" } as const;

export function blind(bout: CourtBout, table: Table, by: CourtFighter, target: CourtFighter): void {
  if (!rollAtLeast(table, by, "blind", { label: say("court.move.blind") }, LEAST_BLINDING)) {
    return table.tell?.({ ...outcomeLine("missed", by), attack: attackMade(by, target, BLIND, "missed") });
  }
  const save = { label: say("court.roll.save"), rating: saveRating(bout, target, by) };
  if (rollAtLeast(table, target, "save", save, leastToSave(save.rating.total))) {
    return table.tell?.({
      ...outcomeLine("saved", target),
      attack: { ...attackMade(by, target, BLIND, "stopped"), guard: "dodge" },
    });
  }
  const rounds = roundsBlinded(bout, by, (dice) => table.roll(by, "dazzle", dice));
  blindFor(target, rounds);
  table.tally?.(by, "blinds", 1);
  table.tell?.({
    ...outcomeLine(rounds > 1 ? "dazzled" : "blinded", target, by, { rounds }),
    attack: attackMade(by, target, BLIND, "hit"),
  });
}

export function escape(table: Table, fighter: CourtFighter, rating: Rating): void {
  const least = leastToMatch(fighter.state.entangled!, rating.total);
  const freed = rollAtLeast(
    table,
    fighter,
    "escape",
    { label: say("court.move.escape"), rating },
    least,
    fighter.state.entangled!.by,
  );
  if (freed) fighter.state.entangled = null;
  table.tally?.(fighter, "frees", Number(freed));
  table.tell?.(outcomeLine(freed ? "freed" : "stuck", fighter));
}
