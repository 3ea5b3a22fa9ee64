import { type Bout, type Fighter, fighterIn } from "../../core/bout.ts";
import type { Dice } from "../../core/dice.ts";
import { type Blow, type Event, outcome } from "../../core/events.ts";
import type { Goal } from "../../core/goal.ts";
import { isStanding, type Rules, type LoadedRuleset, victorOf } from "../../core/ruleset.ts";
import { type ChoiceFor, isLegal, type Question, type Table } from "../../core/table.ts";
import { nameOf, say } from "../../core/text.ts";
import { changeDuelState, duelStateOf } from "./state.ts";
import { isBlunted, type Terms, touchesToWin } from "./terms.ts";

/** The one team that has the touches, and more than any other. */
function aheadOnTouches(bout: Bout, needed: number): string | undefined {
  const [best, next] = Object.entries(duelStateOf(bout).touches).sort((a, b) => b[1] - a[1]);
  return needed > 0 && best && best[1] >= needed && best[1] > (next?.[1] ?? 0) ? best[0] : undefined;
}

function goalOf(terms: Terms, bout: Bout): Goal | undefined {
  if (terms.terms === "first-blood") return { counts: "blood", needed: 1, scored: {} };
  const needed = touchesToWin(terms);
  return needed > 0 ? { counts: "touches", needed, scored: duelStateOf(bout).touches } : undefined;
}

function toldUnder(terms: Terms, event: Event): Event {
  if (event.attack && isBlunted(terms)) return { ...event, attack: { ...event.attack, blunted: true } };
  const uncounted = event.type === "line" && event.sum && touchesToWin(terms) > 0;
  return uncounted ? { ...event, text: say("sum.uncounted") } : event;
}

/** Stands between the rules and the real table, and stops the bout at the blow that meets the terms. */
class JudgedTable implements Table {
  readonly tell: Table["tell"];
  readonly tally: Table["tally"];
  readonly shortcut: Table["shortcut"];
  readonly endCount: Table["endCount"];
  readonly #loadedRuleset: LoadedRuleset;
  readonly #terms: Terms;
  readonly #bout: Bout;
  readonly #table: Table;
  readonly #unhurt: ReadonlyMap<string, Fighter["pools"]> | undefined;
  readonly #scoring: Blow[] = [];

  constructor(loadedRuleset: LoadedRuleset, terms: Terms, bout: Bout, table: Table) {
    this.#loadedRuleset = loadedRuleset;
    this.#terms = terms;
    this.#bout = bout;
    this.#table = table;
    this.tell = table.tell && ((event) => table.tell!(toldUnder(terms, event)));
    this.tally = table.tally?.bind(table);
    this.shortcut = table.shortcut?.bind(table);
    this.endCount = table.endCount?.bind(table);
    if (touchesToWin(terms) > 0) this.#unhurt = new Map(bout.fighters.map(({ id, pools }) => [id, { ...pools }]));
  }

  roll(fighter: Fighter, purpose: string, dice: Dice, cuts?: readonly number[]): number {
    return this.#table.roll(fighter, purpose, dice, cuts);
  }

  /** Once it is over, nobody is kept waiting on what is left of the exchange. */
  choose<Q extends Question>(question: Q): ChoiceFor<Q> {
    if (!this.#bout.halted) return this.#table.choose(question);
    const passive = question.options.find((option) => option.passive && isLegal(option));
    return passive
      ? { option: passive }
      : this.#loadedRuleset.rules.policies.plain.answer(question, this.#bout, () => 0);
  }

  chooseSecretly<Q extends Question>(questions: readonly Q[]): ChoiceFor<Q>[] {
    return this.#table.chooseSecretly(questions);
  }

  land(blow: Blow): void {
    const bout = this.#bout;
    const [by, target] = [fighterIn(bout, blow.by)!, fighterIn(bout, blow.target)!];
    this.#table.land?.(blow);
    if (this.#terms.terms === "first-blood" && blow.blood) {
      changeDuelState(bout, { bled: [...new Set([...duelStateOf(bout).bled, target.team])] });
      bout.halted = true;
      this.#scoring.push(blow);
    }
    if (!isBlunted(this.#terms)) return;
    const { touches } = duelStateOf(bout);
    changeDuelState(bout, { touches: { ...touches, [by.team]: (touches[by.team] ?? 0) + 1 } });
    this.#scoring.push(blow);
    if (!this.#unhurt) return;
    bout.goal = goalOf(this.#terms, bout);
    // Only the count matters, so imaginary wounds must not end the bout first.
    for (const [name, pool] of Object.entries(this.#loadedRuleset.ruleset.pools)) {
      if (pool.blunts) target.pools[name] = this.#unhurt.get(target.id)![name]!;
    }
    bout.halted = aheadOnTouches(bout, this.#terms.touches) !== undefined;
  }

  /** Ends the card with what the last scoring blow means under the terms. */
  conclude(): void {
    const last = this.#scoring.at(-1);
    if (!last || !this.tell) return;
    const { bled, touches } = duelStateOf(this.#bout);
    const name = nameOf({ id: last.by });
    const [own, theirs] = [last.by, last.target].map((id) => touches[fighterIn(this.#bout, id)!.team] ?? 0);
    if (isBlunted(this.#terms)) this.tell(outcome(say("duel.told.touch", { name, own: own!, theirs: theirs! })));
    else this.tell(outcome(say(bled.length > 1 ? "duel.told.bothBleed" : "duel.told.firstBlood", { name })));
  }
}

function victorUnder(rules: Rules, terms: Terms, bout: Bout): string | undefined {
  const { verdict, bled } = duelStateOf(bout);
  if (verdict) return fighterIn(bout, verdict.winner)?.team;
  if (bled.length === 0) return aheadOnTouches(bout, touchesToWin(terms)) ?? victorOf(rules, bout);
  const unbloodied = bout.fighters.filter((fighter) => !bled.includes(fighter.team) && isStanding(rules, fighter));
  return unbloodied.every(({ team }) => team === unbloodied[0]!.team) ? unbloodied[0]?.team : undefined;
}

function rulesUnder(loadedRuleset: LoadedRuleset, terms: Terms): Rules {
  const { rules, ruleset } = loadedRuleset;
  const scene = isBlunted(terms) ? ruleset.bluntedScene : undefined;
  const applyTerms = (bout: Bout): void => {
    bout.goal = goalOf(terms, bout);
    if (scene) Object.assign(bout, { scene: { ...bout.scene, ...scene } });
  };
  const judged = (bout: Bout, table: Table, play: (judge: Table) => void): void => {
    const judge = new JudgedTable(loadedRuleset, terms, bout, table);
    play(judge);
    judge.conclude();
  };
  return {
    ...rules,
    open(bout, table) {
      applyTerms(bout);
      rules.open(bout, table);
    },
    settle(bout) {
      applyTerms(bout);
      rules.settle(bout);
    },
    step: (bout, table) => judged(bout, table, (judge) => rules.step(bout, judge)),
    provoke:
      rules.provoke &&
      ((bout, table, mover, foe) => judged(bout, table, (judge) => rules.provoke!(bout, judge, mover, foe))),
    victor: (bout) => victorUnder(rules, terms, bout),
    row(bout, fighter) {
      const row = rules.row(bout, fighter);
      const touches = duelStateOf(bout).touches[fighter.team] ?? 0;
      return isBlunted(terms)
        ? { ...row, figures: [{ label: say("duel.touches", { touches }) }, ...row.figures] }
        : row;
    },
  };
}

const withoutTerms = new WeakMap<LoadedRuleset, LoadedRuleset>();

/** The same ruleset, with rules that halt when these terms are met. They replace any terms that it had. */
export function underTerms(given: LoadedRuleset, terms: Terms): LoadedRuleset {
  const plain = withoutTerms.get(given) ?? given;
  const loadedRuleset = { ...plain, rules: rulesUnder(plain, terms) };
  withoutTerms.set(loadedRuleset, plain);
  return loadedRuleset;
}
