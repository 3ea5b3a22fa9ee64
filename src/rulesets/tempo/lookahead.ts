import { copyFighter } from "../../core/bout.ts";
import { D20 } from "../../core/dice.ts";
import { type Branch, merged, pathsOf, totalsOf } from "../../core/forks.ts";
import type { Choice, Table } from "../../core/table.ts";
import { nextToAct } from "./board.ts";
import { actionsWorthTrying, answersWorthTrying } from "./candidates.ts";
import { ceilingOf } from "./d20.ts";
import { meet } from "./exchange.ts";
import { kept, pairOf, positionKey, type Side, sideOf, sidesOf, UNHURT } from "./pair.ts";
import { settle, takePhase } from "./phase.ts";
import type { Clash, Lull, Move, Prospect, Reaction, Wound } from "./prospects.ts";
import { Rehearsal } from "./rehearsal.ts";
import type { Action, Attack, TempoFighter, Response, TempoBout, Thrust } from "./types.ts";
import { wound } from "./wound.ts";

/** What each total of the damage dice costs the target. */
function lossesTo(target: TempoFighter, by: TempoFighter, attack: Attack): Branch<number>[] {
  return totalsOf(attack.dice).map(({ value, chance }) => {
    const victim = copyFighter(target);
    const roller: Pick<Table, "roll"> = { roll: () => value };
    wound(roller as Table, by, victim, attack, "damage");
    return { value: UNHURT - victim.pools.hp, chance };
  });
}

function thrustKey({ attack, occasion }: Thrust, carried: boolean): string {
  return `${attack.id} ${attack.rating.total} ${occasion} ${carried}`;
}

/**
 * Maps out a pair's prospects by trying the real rules, each prospect once. A defence is tried with one roll from each
 * side of its cuts. In a crowd a lull stays as the exchange left it; in a duel the round turns.
 */
export class Lookahead {
  /** How long an array of worths must be. */
  slots = 0;
  readonly #crowded: boolean;
  readonly #lulls = new Map<string, Lull>();
  readonly #clashes = new Map<string, Clash>();
  readonly #wounds = new Map<string, Wound>();
  readonly #losses = new Map<string, Branch<number>[]>();
  readonly #moves = new Map<Lull, Move[]>();

  constructor(crowded: boolean) {
    this.#crowded = crowded;
  }

  /** Where `fighter` and `foe` stand in a real bout. */
  lullIn(bout: TempoBout, fighter: TempoFighter, foe: TempoFighter): Lull {
    const make = (): Lull => ({ kind: "lull", slot: this.slots++, bout: pairOf(bout, fighter, foe) });
    return kept(this.#lulls, Infinity, positionKey(bout, fighter, foe), make);
  }

  /** The attack that `fighter` is facing in a real bout. */
  clashIn(bout: TempoBout, fighter: TempoFighter, thrust: Thrust): Clash {
    const key = `0${positionKey(bout, fighter, thrust.by)}${thrustKey(thrust, false)}`;
    return this.#clashes.get(key) ?? this.#clash(pairOf(bout, fighter, thrust.by), 0, thrust, false);
  }

  /** The moves of whoever acts next. In a duel nobody holds for a foe who has acted, which could only stall. */
  movesAt(lull: Lull): Move[] {
    let moves = this.#moves.get(lull);
    if (moves) return moves;
    const fighter = nextToAct(lull.bout)!;
    const foe = sidesOf(lull.bout)[1 - sideOf(fighter)]!;
    const choices = actionsWorthTrying(fighter, foe);
    if (!this.#crowded && foe.state.action !== "ready" && choices.length > 1) choices.pop();
    this.#moves.set(lull, (moves = choices.map((choice) => this.#move(lull.bout, choice))));
    return moves;
  }

  #move(pair: TempoBout, choice: Choice<Action>): Move {
    const paths = pathsOf((picker) => {
      // The rolls of an attack belong to the clash that it starts.
      const rehearsal = new Rehearsal(pair, choice, (_purpose, dice, cuts) =>
        choice.option.type === "attack" ? dice.count : picker.pick(() => totalsOf(dice, cuts)),
      );
      takePhase(rehearsal.bout, rehearsal);
      return this.#after(rehearsal, false);
    });
    return { choice, outcomes: merged(paths, ({ slot }) => String(slot)) };
  }

  #after({ bout, next }: Rehearsal, carried: boolean): Prospect {
    if (next) return this.#clash(next.bout, sideOf(next.thrust.by) === 0 ? 1 : 0, next.thrust, carried);
    if (!this.#crowded) settle(bout);
    return this.lullIn(bout, ...sidesOf(bout));
  }

  #clash(pair: TempoBout, defender: Side, thrust: Thrust, carried: boolean): Clash {
    const sides = sidesOf(pair);
    const reactions = (success: boolean): Reaction[] => {
      const rolled = { ...thrust, by: sides[1 - defender]!, success };
      const answers = answersWorthTrying(sides[defender], rolled, this.#crowded);
      return answers.map((choice) => this.#reaction(pair, defender, rolled, choice));
    };
    return kept(
      this.#clashes,
      Infinity,
      `${defender}${positionKey(pair, ...sides)}${thrustKey(thrust, carried)}`,
      () => {
        const [toHit, toMiss] = [reactions(true), carried ? [] : reactions(false)];
        const ceiling = carried ? D20.sides : ceilingOf(thrust.attack.rating.total);
        const { slots: slot } = this;
        this.slots += 1 + D20.sides;
        return { kind: "clash", slot, defender, ceiling, toHit, toMiss };
      },
    );
  }

  #reaction(pair: TempoBout, defender: Side, thrust: Thrust, choice: Choice<Response>): Reaction {
    let carries = false;
    const tried = (roll: number, defence: number): Prospect => {
      const rehearsal = new Rehearsal(pair, choice, (_purpose, dice) => (dice === D20 ? defence : dice.count));
      const sides = sidesOf(rehearsal.bout);
      meet(rehearsal.bout, rehearsal, { ...thrust, by: sides[1 - defender]!, roll }, sides[defender]);
      carries = rehearsal.next !== undefined && !rehearsal.rolled.includes("counter");
      const next = this.#after(rehearsal, carries);
      return rehearsal.wounded ? this.#wound(pair, defender, thrust, next) : next;
    };
    const { rating } = choice.option;
    const failed = tried(1, D20.sides);
    if (!rating) return { choice, ceiling: 0, failed, below: failed, level: failed, above: failed, carries };
    const [below, level, above] = [tried(2, 1), tried(1, 1), tried(0, 1)];
    return { choice, ceiling: ceilingOf(rating.total), failed, below, level, above, carries };
  }

  #wound(pair: TempoBout, victim: Side, { by, attack }: Thrust, next: Prospect): Wound {
    const blow = `${victim} ${attack.dice.count} ${attack.harm}`;
    const losses = kept(this.#losses, Infinity, blow, () => lossesTo(sidesOf(pair)[victim], by, attack));
    const make = (): Wound => ({ kind: "wound", slot: this.slots++, victim, losses, next });
    return kept(this.#wounds, Infinity, `${blow} ${next.slot}`, make);
  }
}
