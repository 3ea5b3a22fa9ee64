import { showAttacker } from "../../core/bout.ts";
import { DamageSum } from "../../core/damage-sum.ts";
import { type AttackMade, note, outcome } from "../../core/events.ts";
import { spendEffects } from "../../core/fighter-effects.ts";
import { inSituation, plus, type Rating } from "../../core/rating.ts";
import type { Table } from "../../core/table.ts";
import { nameOf, say } from "../../core/text.ts";
import { FAR } from "./board.ts";
import { rollDie, rollShot } from "./dice.ts";
import { damageOf, LEAST_BLOW, marginOf, takeDamage } from "./harm.ts";
import { gapNow } from "./map.ts";
import type { AttackStats, Die, Plan, ShotAction, Stance, VigorBout } from "./types.ts";
import { type Clash, clashOf, holdsAgainst, stanceName } from "./stances.ts";

export function stanceOf({ action }: Plan): Stance | null {
  return action.type === "strike" || action.type === "block" || action.type === "stunt" ? action.stance : null;
}

/** The shield is rolled for the first blow of the round, and counts against them all. */
function blockOf(table: Table, plan: Plan): number {
  if (plan.action.type !== "block") return 0;
  return (plan.block ??= rollDie(table, plan.fighter, "block", plan.fighter.profile.shield!));
}

/** A balanced weapon may be a spear, and one with reach a greatsword. */
const STROKES = { balanced: "thrust", light: "stab", mass: "blow", reach: "cut" } as const;

function attackMade(
  { fighter, foe, action }: Plan,
  { weapon }: AttackStats,
  result: AttackMade["outcome"],
): AttackMade {
  const melee = weapon ? (STROKES[weapon.values.kind as keyof typeof STROKES] ?? "blow") : "fist";
  const stroke = action.type === "shot" ? "shot" : melee;
  return { by: fighter.id, target: foe.id, item: weapon?.id ?? null, move: action.id, outcome: result, stroke };
}

function hit(bout: VigorBout, table: Table, by: Plan, target: Plan, attackStats: AttackStats, die: Die): void {
  const inMelee = by.action.type === "strike";
  const defense = inMelee && target.action.type !== "shot" ? target.fighter.profile.melee.defense : 0;
  const block = blockOf(table, target);
  const met = spendEffects(by.fighter, marginOf(attackStats, target.fighter, defense, block));
  spendEffects(target.fighter, target.fighter.profile.guard);
  const margin = inMelee ? inSituation(met, by.modifier) : met;
  const least = inMelee && block === 0 ? LEAST_BLOW : 0;
  const rolled = rollDie(table, by.fighter, "damage", die, margin);
  const telling = table.tell && {
    sum: (die === "one"
      ? new DamageSum().plus(say("vigor.sum.one", { name: nameOf(by.fighter) }), rolled).plusAll(margin)
      : new DamageSum(rolled + margin.total)
    ).atLeast(least),
    attack: { ...attackMade(by, attackStats, "hit"), close: die === "one" },
  };
  takeDamage(bout, table, by.fighter, attackStats, target.fighter, damageOf(rolled, margin, least), telling);
}

/** The damage die of a melee blow, if it lands at all. `open` is against a target with no stance. */
export function dieFor(clash: Clash | "open", { die }: AttackStats): Die | undefined {
  if (clash === "loses") return undefined;
  return clash === "ties" ? "one" : die;
}

/** A blow reaches someone who is leaving, and someone who has just been caught. */
export function reaches(bout: VigorBout, { fighter, foe, gap }: Plan): boolean {
  return gap === 0 || gapNow(bout, "gap after", fighter, foe) === 0;
}

export function strike(bout: VigorBout, table: Table, by: Plan, stance: Stance, target: Plan): void {
  const { fighter, foe } = by;
  if (!reaches(bout, by)) return;
  by.struck = true;
  showAttacker(fighter, foe);
  const theirs = stanceOf(target);
  const clash = theirs && holdsAgainst(foe, theirs, fighter) ? clashOf(stance, theirs) : "open";
  const mutual = target.foe === fighter && target.action.type === "strike";
  // Between two who strike at each other, one line tells both sides.
  if (!mutual || !target.struck || clash === "open" || !holdsAgainst(fighter, stance, foe)) {
    table.tell?.(
      note(
        say(clash === "loses" ? "vigor.told.beaten" : `vigor.clash.${clash}`, {
          name: nameOf(fighter),
          foe: nameOf(foe),
          stance: stanceName(fighter.profile, stance),
          theirs: theirs ? stanceName(foe.profile, theirs) : "",
        }),
      ),
    );
  }
  const { melee } = fighter.profile;
  // Stances, not dice, say whether a blow lands, so the GM's word must be taken here.
  const ruled = fighter.ruling?.hits;
  const die = ruled === false ? undefined : (dieFor(clash, melee) ?? (ruled && melee.die));
  if (die) return hit(bout, table, by, target, melee, die);
  table.tell?.(
    outcome(say("vigor.told.stopped", { name: nameOf(fighter), foe: nameOf(foe) }), attackMade(by, melee, "stopped")),
  );
}

export function isHardShot({ missile }: ShotAction, foe: Plan["foe"], gap: number): boolean {
  return (missile.skill === "launcher" && gap === FAR) || foe.state.cover;
}

/** However many things make a shot difficult, the rating is halved once. */
export function shotRating({ rating }: ShotAction, modifier: number | undefined, difficult: boolean): Rating {
  const full = inSituation(rating, modifier);
  return difficult ? plus(full, say("vigor.shot.difficult"), -Math.ceil(Math.max(0, full.total) / 2)) : full;
}

export function shoot(bout: VigorBout, table: Table, by: Plan, shot: ShotAction, target: Plan): void {
  const { fighter, foe } = by;
  const { missile } = shot;
  spendEffects(fighter, shot.rating);
  if (
    rollShot(table, fighter, shot.label, shotRating(shot, by.modifier, by.difficult || isHardShot(shot, foe, by.gap)))
  ) {
    hit(bout, table, by, target, missile, missile.die);
  } else {
    table.tell?.(
      outcome(say("vigor.told.missed", { name: nameOf(fighter), foe: nameOf(foe) }), attackMade(by, missile, "missed")),
    );
  }
}
