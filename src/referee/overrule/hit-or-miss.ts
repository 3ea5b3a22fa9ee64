/*
 * Finds the dice that make an attack hit or miss, knowing nothing of the rules. It first gives the two fighters' dice
 * their best and worst faces. Then it lets each go back as near to what it showed as still gives the result, the
 * favoured fighter's first. So a ruled hit is a parry that just fails, and not a critical.
 */
import { type Answer, toAnswer } from "../../core/answer.ts";
import type { Bout } from "../../core/bout.ts";
import { type Dice, formulaOf, meanOf } from "../../core/dice.ts";
import type { Rulings } from "../../core/rulings.ts";
import type { Question } from "../../core/table.ts";
import { passOf } from "../awaited.ts";
import { type Kept, keptAnswer, keptReplies, slotOf } from "../kept.ts";
import { replyTo } from "../replies.ts";
import { type Attack, type Exchange, lands, tryOut } from "./exchange.ts";

type Face = "low" | "high";

/** The attacker's face and the target's. Rules differ in which is the good one. */
const EXTREMES = [
  ["low", "high"],
  ["high", "low"],
  ["low", "low"],
  ["high", "high"],
] as const;

/** By slot. Null is a die that the step did not have before, and that can be left to chance. */
type Totals = Readonly<Record<string, number | null>>;

interface Met {
  readonly slot: string;
  readonly fighter: string;
  readonly dice: Dice;
}

interface Trial {
  readonly landed: boolean;
  /** The two fighters' dice, in order. */
  readonly met: readonly Met[];
  /** What the other side must give up for the result to stand: a defence, or a re-roll. */
  readonly waived: Kept;
}

function faceOf({ count, sides }: Dice, face: Face): number {
  return face === "low" ? count : count * sides;
}

class Search {
  readonly #exchange: Exchange;
  readonly #attack: Attack;
  readonly #hit: boolean;
  readonly #loser: string;
  readonly #rulings: Rulings;
  /** By fighter, the face of each die that has no total yet. */
  #faces: Readonly<Record<string, Face>> = {};

  constructor(exchange: Exchange, attack: Attack, hit: boolean, rulings: Rulings) {
    [this.#exchange, this.#attack, this.#hit, this.#rulings] = [exchange, attack, hit, rulings];
    this.#loser = hit ? attack.target : attack.by;
  }

  run(): Kept | undefined {
    const { by, target } = this.#attack;
    for (const [own, theirs] of EXTREMES) {
      this.#faces = { [by]: own, [target]: theirs };
      if (this.#holds({})) return this.#relaxed();
    }
    return undefined;
  }

  #relaxed(): Kept {
    const totals: Record<string, number | null> = {};
    const set: Record<string, Kept[string]> = {};
    for (;;) {
      const trials = EXTREMES.map((chances) => this.#play(totals, chances));
      const open = trials.flatMap(({ met }) => met).filter(({ slot }) => !(slot in totals));
      const die = open.find(({ fighter }) => fighter !== this.#loser) ?? open[0];
      if (!die) return { ...this.#exchange.kept, ...set, ...trials[0]!.waived };
      const { slot, fighter, dice } = die;
      const fitting = this.#totalsFor(die).find((total) => this.#holds({ ...totals, [slot]: total }));
      const total = (totals[slot] = fitting === undefined ? faceOf(dice, this.#faces[fighter]!) : fitting);
      if (total !== null) set[slot] = { total, dice: formulaOf(dice) };
    }
  }

  #shown({ slot, dice }: Met): number | undefined {
    const old = this.#exchange.kept[slot];
    return old && "total" in old && old.dice === formulaOf(dice) ? old.total : undefined;
  }

  /** The least change first. */
  #totalsFor(die: Met): (number | null)[] {
    const { count, sides } = die.dice;
    const shown = this.#shown(die);
    const from = shown ?? meanOf(die.dice);
    const all = Array.from({ length: count * (sides - 1) + 1 }, (_, index) => count + index);
    all.sort((a, b) => Math.abs(a - from) - Math.abs(b - from));
    return shown === undefined ? [null, ...all] : all;
  }

  #holds(totals: Totals): boolean {
    return EXTREMES.every((chances) => this.#play(totals, chances).landed === this.#hit);
  }

  /** Plays the step to its end. A die that is left to chance shows `own` if it is the attacker's, and else `theirs`. */
  #play(totals: Totals, [own, theirs]: readonly [Face, Face]): Trial {
    const { kept, rewound, step } = this.#exchange;
    const met: Met[] = [];
    const waived: Record<string, Kept[string]> = {};
    let mayReroll = false;
    const progress = tryOut(rewound.fight, { ...step, rulings: this.#rulings }, (needed, bout, soFar) => {
      const { replies } = soFar;
      if (needed.type === "roll") {
        const { purpose: asked, dice } = needed;
        const fighter = needed.fighter.id;
        const die = { slot: slotOf(replies, fighter, asked), fighter, dice };
        const face = this.#faces[fighter];
        const chance = fighter === this.#attack.by ? own : theirs;
        const total = totals[die.slot] ?? faceOf(dice, face && !(die.slot in totals) ? face : chance);
        if (face) met.push(die);
        mayReroll = fighter === this.#loser && totals[die.slot] !== null;
        return (face ? undefined : keptReplies(kept, needed, bout, replies)) ?? [{ fighter, asked, total }];
      }
      const mustWaive = this.#hit ? !lands(this.#attack, soFar) : mayReroll;
      mayReroll = false;
      return needed.questions.map((question) => {
        const old = keptAnswer(kept, bout, question, replies);
        const answer = old ?? this.#idleAnswer(question, bout);
        if (!old && mustWaive && question.fighter.id === this.#loser && question.role !== "action")
          waived[slotOf(replies, this.#loser, question.kind)] = { answer };
        return replyTo(question, answer);
      });
    });
    return { landed: lands(this.#attack, progress), met, waived };
  }

  #idleAnswer(question: Question, bout: Bout): Answer {
    const pass = passOf(question);
    const { plain } = this.#exchange.rewound.fight.loadedRuleset.rules.policies;
    return pass ? { option: pass.id } : toAnswer(plain.answer(question, bout, () => 0));
  }
}

/** The replies to keep so that the attack hits, or misses. Undefined if no dice can make it so. */
export function keptFor(exchange: Exchange, attack: Attack, hit: boolean, rulings: Rulings): Kept | undefined {
  return new Search(exchange, attack, hit, rulings).run();
}
