import { D20 } from "../../core/dice.ts";
import { type AttackMade, outcome, type LineEvent, type RollEvent } from "../../core/events.ts";
import type { Rating } from "../../core/rating.ts";
import type { Table } from "../../core/table.ts";
import { nameOf, say, type Text, type TextArg } from "../../core/text.ts";
import { handsOf } from "./hands.ts";
import type { CourtFighter, D20Roll, Strike } from "./types.ts";

interface Rolled {
  readonly label: Text;
  readonly rating?: Rating | undefined;
}

export function d20Event(fighter: CourtFighter, { label, rating }: Rolled, natural: number): RollEvent {
  return { type: "roll", fighter: fighter.id, label, dice: D20, total: natural, test: "plus", rating };
}

export function withVerdict(event: RollEvent, success: boolean, verdict = success ? "success" : "failure"): RollEvent {
  return { ...event, success, verdict: say(`court.verdict.${verdict}`) };
}

export function d20Roll(natural: number, rating: Rating | undefined): D20Roll {
  return { natural, total: natural + (rating?.total ?? 0) };
}

/** A d20 of which all that matters is whether it shows `least` or more. */
export function rollAtLeast(
  table: Table,
  fighter: CourtFighter,
  purpose: string,
  rolled: Rolled,
  least: number,
  setBy?: string,
): boolean {
  const natural = table.roll(fighter, purpose, D20, [least - 1]);
  table.tell?.({ ...withVerdict(d20Event(fighter, rolled, natural), natural >= least), needs: least, setBy });
  return natural >= least;
}

type Args = Readonly<Record<string, TextArg>>;

export function sentence(key: string, fighter: CourtFighter, foe?: CourtFighter, args?: Args): Text {
  return say(`court.told.${key}`, { name: nameOf(fighter), ...(foe && { foe: nameOf(foe) }), ...args });
}

export function outcomeLine(key: string, fighter: CourtFighter, foe?: CourtFighter, args?: Args): LineEvent {
  return outcome(sentence(key, fighter, foe, args));
}

export function attackMade(
  by: CourtFighter,
  target: CourtFighter,
  move: Strike | { readonly type: "disarm" | "entangle" | "blind"; readonly id: string },
  result: AttackMade["outcome"],
): AttackMade {
  const common = { by: by.id, target: target.id, move: move.id, outcome: result };
  if (move.type !== "strike") return { ...common, item: handsOf(by).off?.id ?? null, stroke: "trick" };
  const { weapon } = move;
  if (!weapon) return { ...common, item: null, stroke: "fist" };
  const { kind, blade } = weapon.values;
  const stroke = kind === "other" ? "blow" : kind === "off-hand" ? "stab" : blade === "long-sword" ? "cut" : "thrust";
  return { ...common, item: weapon.id, stroke };
}
