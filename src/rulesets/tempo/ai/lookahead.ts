import { copyFighter } from "../../../core/bout.ts";
import { D20 } from "../../../core/dice.ts";
import { type Branch, merged, pathsOf, totalsOf } from "../../../core/forks.ts";
import type { Choice, Table } from "../../../core/table.ts";
import { nextToAct } from "../board.ts";
import { actionsWorthTrying, answersWorthTrying } from "./candidates.ts";
import { highestSuccessOf } from "../d20.ts";
import { answerAttack } from "../exchange.ts";
import { getOrCreate, pairOf, positionKey, type Side, sideOf, sidesOf, ENDLESS_HP } from "./pair.ts";
import { settle, takePhase } from "../phase.ts";
import type { AttackNode, DecisionNode, Move, GameNode, Reaction, WoundNode } from "./game-tree.ts";
import { TrialRun } from "./trial-run.ts";
import type { Action, Attack, TempoFighter, Response, TempoBout, RolledAttack } from "../types.ts";
import { wound } from "../wound.ts";

/** What each total of the damage dice costs the target. */
function lossesTo(target: TempoFighter, by: TempoFighter, attack: Attack): Branch<number>[] {
  return totalsOf(attack.dice).map(({ value, chance }) => {
    const victim = copyFighter(target);
    const roller: Pick<Table, "roll"> = { roll: () => value };
    wound(roller as Table, by, victim, attack, "damage");
    return { value: ENDLESS_HP - victim.pools.hp, chance };
  });
}

function attackKey({ attack, occasion }: RolledAttack, carried: boolean): string {
  return `${attack.id} ${attack.rating.total} ${occasion} ${carried}`;
}

/**
 * Builds the game tree of two fighters by running the real rules, once for each node. A defence is tried with four
 * rolls: one that fails, and successes below, at and above the attack roll. In a brawl a decision node is the position
 * as the exchange left it; in a duel a finished round moves on to the next.
 */
export class Lookahead {
  /** How long an array of node values must be. */
  slots = 0;
  readonly #crowded: boolean;
  readonly #decisions = new Map<string, DecisionNode>();
  readonly #attackNodes = new Map<string, AttackNode>();
  readonly #woundNodes = new Map<string, WoundNode>();
  readonly #losses = new Map<string, Branch<number>[]>();
  readonly #moves = new Map<DecisionNode, Move[]>();

  constructor(crowded: boolean) {
    this.#crowded = crowded;
  }

  /** The node for where `fighter` and `foe` stand in a real bout. */
  decisionIn(bout: TempoBout, fighter: TempoFighter, foe: TempoFighter): DecisionNode {
    const make = (): DecisionNode => ({ kind: "decision", slot: this.slots++, bout: pairOf(bout, fighter, foe) });
    return getOrCreate(this.#decisions, Infinity, positionKey(bout, fighter, foe), make);
  }

  /** The node for the attack that `fighter` is facing in a real bout. */
  attackNodeIn(bout: TempoBout, fighter: TempoFighter, thrust: RolledAttack): AttackNode {
    const key = `0${positionKey(bout, fighter, thrust.by)}${attackKey(thrust, false)}`;
    return this.#attackNodes.get(key) ?? this.#attackNode(pairOf(bout, fighter, thrust.by), 0, thrust, false);
  }

  /** The moves of whoever acts next. In a duel nobody holds for a foe who has acted, which could only stall. */
  movesAt(decision: DecisionNode): Move[] {
    let moves = this.#moves.get(decision);
    if (moves) return moves;
    const fighter = nextToAct(decision.bout)!;
    const foe = sidesOf(decision.bout)[1 - sideOf(fighter)]!;
    const choices = actionsWorthTrying(fighter, foe);
    if (!this.#crowded && foe.state.action !== "ready" && choices.length > 1) choices.pop();
    this.#moves.set(decision, (moves = choices.map((choice) => this.#move(decision.bout, choice))));
    return moves;
  }

  #move(pair: TempoBout, choice: Choice<Action>): Move {
    const paths = pathsOf((picker) => {
      // The rolls of an attack belong to the attack node that it starts.
      const trial = new TrialRun(pair, choice, (_purpose, dice, cuts) =>
        choice.option.type === "attack" ? dice.count : picker.pick(() => totalsOf(dice, cuts)),
      );
      takePhase(trial.bout, trial);
      return this.#after(trial, false);
    });
    return { choice, outcomes: merged(paths, ({ slot }) => String(slot)) };
  }

  #after({ bout, next }: TrialRun, carried: boolean): GameNode {
    if (next) return this.#attackNode(next.bout, sideOf(next.thrust.by) === 0 ? 1 : 0, next.thrust, carried);
    if (!this.#crowded) settle(bout);
    return this.decisionIn(bout, ...sidesOf(bout));
  }

  #attackNode(pair: TempoBout, defender: Side, thrust: RolledAttack, carried: boolean): AttackNode {
    const sides = sidesOf(pair);
    const reactions = (success: boolean): Reaction[] => {
      const rolled = { ...thrust, by: sides[1 - defender]!, success };
      const answers = answersWorthTrying(sides[defender], rolled, this.#crowded);
      return answers.map((choice) => this.#reaction(pair, defender, rolled, choice));
    };
    return getOrCreate(
      this.#attackNodes,
      Infinity,
      `${defender}${positionKey(pair, ...sides)}${attackKey(thrust, carried)}`,
      () => {
        const [toHit, toMiss] = [reactions(true), carried ? [] : reactions(false)];
        const highestSuccess = carried ? D20.sides : highestSuccessOf(thrust.attack.rating.total);
        const { slots: slot } = this;
        this.slots += 1 + D20.sides;
        return { kind: "attack", slot, defender, highestSuccess, toHit, toMiss };
      },
    );
  }

  #reaction(pair: TempoBout, defender: Side, thrust: RolledAttack, choice: Choice<Response>): Reaction {
    let carries = false;
    const tried = (roll: number, defence: number): GameNode => {
      const trial = new TrialRun(pair, choice, (_purpose, dice) => (dice === D20 ? defence : dice.count));
      const sides = sidesOf(trial.bout);
      answerAttack(trial.bout, trial, { ...thrust, by: sides[1 - defender]!, roll }, sides[defender]);
      carries = trial.next !== undefined && !trial.rolled.includes("counter");
      const next = this.#after(trial, carries);
      return trial.wounded ? this.#woundNode(pair, defender, thrust, next) : next;
    };
    const { rating } = choice.option;
    const failed = tried(1, D20.sides);
    if (!rating) return { choice, highestSuccess: 0, failed, below: failed, level: failed, above: failed, carries };
    const [below, level, above] = [tried(2, 1), tried(1, 1), tried(0, 1)];
    return { choice, highestSuccess: highestSuccessOf(rating.total), failed, below, level, above, carries };
  }

  #woundNode(pair: TempoBout, victim: Side, { by, attack }: RolledAttack, next: GameNode): WoundNode {
    const blow = `${victim} ${attack.dice.count} ${attack.harm}`;
    const losses = getOrCreate(this.#losses, Infinity, blow, () => lossesTo(sidesOf(pair)[victim], by, attack));
    const make = (): WoundNode => ({ kind: "wound", slot: this.slots++, victim, losses, next });
    return getOrCreate(this.#woundNodes, Infinity, `${blow} ${next.slot}`, make);
  }
}
