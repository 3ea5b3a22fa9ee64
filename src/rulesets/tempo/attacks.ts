import { bestBy } from "../../core/best.ts";
import { formulaWith } from "../../core/dice.ts";
import { plus, type Rating } from "../../core/rating.ts";
import { say, type Text } from "../../core/text.ts";
import { baseRating } from "./d20.ts";
import { guardSubOption } from "./defences.ts";
import type { AttackMove } from "./fields.ts";
import { BARE, withWeapon } from "./hands.ts";
import { isEmpty, shootingHand } from "./missiles.ts";
import { distinct, offHandRefusal, refusal, sourceRefusal, weaponRefusal, wieldedFor } from "./requirements.ts";
import type { Attack, Defence, MenuSubject, Hands, Harm, KnownMove, Wielded } from "./types.ts";

const BOUND = -3;
const WOUND_ODDS = { chances: ["hits", "tempo"], means: ["damage"] };
const EFFECT_ODDS = { chances: ["hits", "tempo"] };

function diceOf(wielded: Wielded, { stroke }: AttackMove): number {
  return stroke === "cut" ? wielded.cutDice : wielded.dice;
}

function harmOf(wielded: Wielded, { stroke }: AttackMove): Harm {
  if (stroke === "blow" || wielded.crushing) return "crush";
  return stroke === "cut" ? "cut" : "thrust";
}

function usedBy(fighter: MenuSubject, hands: Hands, move: AttackMove): Wielded[] {
  const shooting = move.stroke === "shot" && shootingHand(fighter, hands);
  return shooting ? [shooting] : wieldedFor(hands, move.uses);
}

/** The rating of a stroke with one weapon, before the move's own modifier. */
export function strokeRating(fighter: MenuSubject, wielded: Wielded, stroke: AttackMove["stroke"]): Rating {
  const blade = stroke === "blow" ? 0 : wielded[stroke === "cut" ? "cut" : "thrust"];
  const rating = withWeapon(baseRating(fighter, stroke === "shot" ? "ranged" : "attack"), wielded, blade);
  return plus(rating, say("tempo.condition.bound.name"), fighter.state.bound ? BOUND : 0);
}

function strokeRefusal(fighter: MenuSubject, lead: Wielded, move: AttackMove, dice: number): Text | undefined {
  if (move.close && fighter.state.close.length === 0) return refusal("close");
  if (move.stroke === "shot" && lead.kind !== "missile") return refusal("missile");
  if (move.stroke === "shot" && isEmpty(fighter, lead)) return refusal("unloaded", { weapon: lead.label });
  const blade = move.stroke === "cut" || move.stroke === "thrust";
  const harmless = move.effect === "wound" && dice === 0;
  return harmless || (blade && lead.kind === "missile") ? refusal("edge", { weapon: lead.label }) : undefined;
}

function rateAttack(
  fighter: MenuSubject,
  hands: Hands,
  defences: readonly Defence[],
  known: KnownMove<AttackMove>,
): Attack {
  const { move, label, basic } = known;
  const used = usedBy(fighter, hands, move);
  const lead = used[0] ?? (move.effect === "wound" ? BARE : hands.main);
  // With two weapons the first gives the rating and the better one the dice.
  const wielded = bestBy([lead, ...used], (one) => diceOf(one, move))!;
  const dice = { count: move.dice || diceOf(wielded, move), sides: 6 };
  const harm = harmOf(wielded, move);
  const guards = guardSubOption(defences, move.guards);
  const { damage } = fighter.profile.statistics;
  const formula = formulaWith(dice, damage);
  const missile = move.stroke === "shot" && lead.kind === "missile" ? lead.weapon : null;
  const does = move.effect === "wound" ? say(`tempo.harm.${harm}`, { formula }) : say(`tempo.effect.${move.effect}`);
  return {
    type: "attack",
    id: move.identifier,
    label,
    item: known.item,
    move,
    basic,
    rating: plus(strokeRating(fighter, lead, move.stroke), label, move.modifier),
    wielded,
    dice,
    harm,
    long: lead.kind === "sword" && (move.stroke === "cut" || move.stroke === "thrust"),
    missile,
    guards,
    subOptions: [guards],
    aimed: true,
    minor: move.effect === "close-in",
    hint: missile ? say("tempo.hint.shot", { does, range: missile.values.range }) : does,
    odds: move.effect === "wound" ? WOUND_ODDS : EFFECT_ODDS,
    refusal:
      sourceRefusal(fighter, hands, known) ??
      offHandRefusal(hands, move.offHand) ??
      weaponRefusal(used, basic) ??
      strokeRefusal(fighter, lead, move, dice.count),
  };
}

export function rateAttacks(fighter: MenuSubject, hands: Hands, defences: readonly Defence[]): Attack[] {
  return distinct(fighter.profile.attacks.map((known) => rateAttack(fighter, hands, defences, known)));
}

/** Why the distance between these two rules an attack out. */
export function distanceRefusal(attack: Attack, close: boolean): Text | undefined {
  if (!close) return attack.move.close ? refusal("close") : undefined;
  if (attack.move.effect === "close-in") return refusal("alreadyClose");
  return attack.long || attack.move.stroke === "shot" ? refusal("tooClose") : undefined;
}
