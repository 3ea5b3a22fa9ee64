import { note } from "../../core/events.ts";
import { USUAL_MOVE } from "../../core/map/settings.ts";
import { inSituation } from "../../core/rating.ts";
import type { Table } from "../../core/table.ts";
import { nameOf, say } from "../../core/text.ts";
import { bandOf, BANDS, FAR, gapToNearestFoe } from "./board.ts";
import { rollSpeed } from "./dice.ts";
import { canCatch, closeOneBand, isOnMap, leavesMelee, withdrawTo } from "./map.ts";
import type { VigorFighter, Plan, VigorBout } from "./types.ts";

/** The movement of one round. Every contest is judged from where people stood before it. */
class RoundMovement {
  /** Where each fighter who moves ends up. Past the last band is out of the fight. */
  readonly bands = new Map<VigorFighter, number>();
  readonly #bout: VigorBout;
  readonly #table: Table;
  readonly #plans: ReadonlyMap<VigorFighter, Plan>;
  readonly #all: readonly Plan[];

  constructor(bout: VigorBout, table: Table, plans: ReadonlyMap<VigorFighter, Plan>) {
    this.#bout = bout;
    this.#table = table;
    this.#plans = plans;
    this.#all = [...plans.values()];
  }

  close(plan: Plan): void {
    const { fighter, foe, gap } = plan;
    const foePlan = this.#plans.get(foe)!;
    const backsOff = foePlan.movement === "maintain-distance" || foePlan.movement === "create-distance";
    if (this.#barred(plan)) return this.#tell("barred", plan);
    if (this.#keptInMelee(plan)) return this.#tell("followed", plan);
    if (backsOff && !this.#outruns(plan, foePlan)) return this.#tell("outpaced", plan);
    if (isOnMap(this.#bout, fighter, foe) && !closeOneBand(this.#bout, this.#table, plan)) return;
    for (const one of fighter.hidden && !foe.hidden ? [fighter] : [fighter, foe])
      this.bands.set(one, Math.min(this.bands.get(one) ?? bandOf(one), gap - 1));
    this.#tell(gap === 1 ? "engages" : "nears", plan);
  }

  withdraw(plan: Plan, nearestGap: number): void {
    const { fighter } = plan;
    const pursuers = this.#all.filter((other) => this.#pursues(other, fighter));
    if (!pursuers.every((pursuer) => this.#outruns(plan, pursuer))) return this.#tell("followed", plan);
    if (nearestGap < FAR && isOnMap(this.#bout, fighter, plan.foe) && !withdrawTo(this.#bout, fighter, nearestGap + 1))
      return this.#table.tell?.(note(say("map.told.noRoom", { name: nameOf(fighter) })));
    this.bands.set(fighter, nearestGap + 1);
    this.#table.tally?.(fighter, "escapes", 1);
    this.#tell(nearestGap === FAR ? "flees" : "withdraws", plan);
  }

  race(plan: Plan): void {
    const rivals = this.#all.filter(
      (other) =>
        other !== plan &&
        (other.movement === "race" || (other.movement === "hold-ground" && other.fighter.team !== plan.fighter.team)),
    );
    const first = rivals.every((rival) => this.#outruns(plan, rival));
    if (first) this.#table.tally?.(plan.fighter, "first", 1);
    this.#tell(first ? "first" : "notFirst", plan);
  }

  #pursues(other: Plan, fighter: VigorFighter): boolean {
    return (
      other.foe === fighter &&
      (other.movement === "maintain-distance" || (other.movement === "close-distance" && !this.#barred(other))) &&
      canCatch(this.#bout, other.fighter, fighter, Infinity)
    );
  }

  /** Walking off to another foe takes the same contest as any other escape. */
  #keptInMelee(plan: Plan): boolean {
    const { fighter, foe } = plan;
    const pursuers = this.#all.filter((other) => other.gap === 0 && this.#pursues(other, fighter));
    if (pursuers.length === 0 || !leavesMelee(this.#bout, fighter, foe)) return false;
    return !pursuers.every((pursuer) => this.#outruns(plan, pursuer));
  }

  /** Someone holds the ground between this fighter and the foe that they close on. */
  #barred(plan: Plan): boolean {
    const { foe, gap } = plan;
    if (gap === 0) return false;
    return this.#all.some(
      (other) =>
        other.movement === "hold-ground" &&
        other.fighter !== foe &&
        other.fighter.team === foe.team &&
        bandOf(other.fighter) <= bandOf(foe) &&
        canCatch(this.#bout, other.fighter, foe, USUAL_MOVE) &&
        !this.#outruns(plan, other),
    );
  }

  #outruns(plan: Plan, rival: Plan): boolean {
    // A contest with someone hidden would give them away, so the mover has their way.
    if (!plan.fighter.hidden !== !rival.fighter.hidden) return true;
    const speedRoll = this.#speedRollOf(plan);
    return speedRoll > this.#speedRollOf(rival, this.#all.length === 2 ? speedRoll : undefined);
  }

  #speedRollOf(plan: Plan, only?: number): number {
    const { fighter, action, modifier } = plan;
    const rating = inSituation(fighter.profile.speed, action.type === "move" ? modifier : 0);
    return (plan.speedRoll ??= rollSpeed(this.#table, fighter, rating, only));
  }

  #tell(what: string, { fighter, foe }: Plan): void {
    this.#table.tell?.(note(say(`vigor.moved.${what}`, { name: nameOf(fighter), foe: nameOf(foe) })));
  }
}

export function move(bout: VigorBout, table: Table, plans: ReadonlyMap<VigorFighter, Plan>): void {
  let roundMovement: RoundMovement | undefined;
  for (const plan of plans.values()) {
    const { movement } = plan;
    if (movement !== "create-distance" && movement !== "race" && (movement !== "close-distance" || plan.gap === 0)) {
      continue;
    }
    roundMovement ??= new RoundMovement(bout, table, plans);
    if (movement === "race") roundMovement.race(plan);
    else if (movement === "close-distance") roundMovement.close(plan);
    else roundMovement.withdraw(plan, gapToNearestFoe(bout, plan.fighter));
  }
  for (const [{ state }, band] of roundMovement?.bands ?? []) {
    state.band = BANDS[Math.min(band, FAR)]!;
    state.fled = band > FAR;
  }
}
