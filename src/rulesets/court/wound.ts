import type { RollEvent } from "../../core/events.ts";
import type { Table } from "../../core/table.ts";
import { say } from "../../core/text.ts";
import { downfallOf, imaginaryHitPoints } from "./board.ts";
import { LEAST_HIT_POINTS } from "./body.ts";
import { footingOf } from "./footing.ts";
import { ending } from "./rolls.ts";
import type { CourtBout, CourtFighter, Strike, Threat } from "./types.ts";
import { isFencing } from "./skills.ts";

export function damageEvent(by: CourtFighter, { dice, damage }: Strike, total: number): RollEvent {
  return { type: "roll", fighter: by.id, label: say("court.roll.damage"), dice, total, test: "plus", rating: damage };
}

export function damageOf({ damage }: Strike, rolled: number, critical: boolean): number {
  return Math.max(0, rolled + damage.total) * (critical ? 2 : 1);
}

/** Armour that has lost all its points stops nothing, and a competition takes no account of it. */
export function armorTakes(bout: CourtBout, { profile, pools, limits }: CourtFighter, total: number): boolean {
  return !bout.scene.blunted && total <= profile.armorRating && pools.armorDamage < limits.armorDamage;
}

function bleed({ pools }: CourtFighter, damage: number): void {
  pools.hp = Math.max(LEAST_HIT_POINTS, pools.hp - damage);
}

/** Takes the damage from the right pools, and names what happened. */
function suffer(bout: CourtBout, target: CourtFighter, threat: Threat, damage: number, pierces: number): string {
  const { pools, limits } = target;
  if (bout.scene.blunted) {
    pools.imaginary = limits.imaginary - Math.max(0, imaginaryHitPoints(target) - damage);
    bleed(target, pierces);
    return pierces > 0 ? "pierced" : "touched";
  }
  if (armorTakes(bout, target, threat.total)) {
    pools.armorDamage = Math.min(limits.armorDamage, pools.armorDamage + damage);
    return pools.armorDamage < limits.armorDamage ? "armor" : "armorRuined";
  }
  const bruises = isFencing(footingOf(bout, threat.by, target)) ? 0 : Math.min(pools.sdc, damage);
  pools.sdc -= bruises;
  bleed(target, damage - bruises);
  return damage > 0 && bruises === damage ? "bruised" : "wounded";
}

export function wound(bout: CourtBout, table: Table, target: CourtFighter, threat: Threat): void {
  const { by, strike, critical } = threat;
  const { blunted } = bout.scene;
  const rolled = table.roll(by, "damage", strike.dice);
  const damage = damageOf(strike, rolled, critical);
  const pierces = blunted && critical ? damageOf(strike, rolled, false) : 0;
  const armored = armorTakes(bout, target, threat.total);
  const result = suffer(bout, target, threat, damage, pierces);
  table.land?.({
    by: by.id,
    target: target.id,
    weapon: strike.weapon?.id ?? null,
    amount: damage,
    blood: blunted ? pierces > 0 : !armored && damage > 0,
    ...(blunted && { pierces }),
  });
  table.tally?.(by, "hits", 1);
  table.tally?.(by, "damage", armored ? 0 : damage);
  table.tally?.(target, "taken", armored ? 0 : damage);
  if (!table.tell) return;
  table.tell(damageEvent(by, strike, rolled));
  table.tell(ending(result, by, target, { damage, pierces }));
  const downfall = downfallOf(target);
  if (downfall) table.tell(ending(downfall, target));
}
