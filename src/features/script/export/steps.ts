import { fighterIn } from "../../../core/bout.ts";
import type { Event } from "../../../core/events.ts";
import { same } from "../../../core/same.ts";
import type { Ending, Entry } from "../../../referee/card.ts";
import type { ExchangeLog } from "../../../referee/fighters-before.ts";
import { hasChanges } from "../changes.ts";
import { type Played, playStep, type ScriptBout, summaryOf } from "../replay.ts";
import { BadReply } from "../script-table.ts";
import type { ScriptStep } from "../script.ts";
import type { Differences } from "./differences.ts";
import type { Ids } from "./ids.ts";
import type { Logged } from "./logged.ts";
import { exchangeOf } from "./replies.ts";

/** The `why` of a step that gives an exchange's wounds in place of its answers and dice. */
export const RESULT_ONLY = "The cards do not hold enough to play this exchange again, so only its result is set.";

function outcomeOf({ after, events }: Played): unknown {
  return [events, after.bout.fighters.map(({ id, score, state, pools }) => [id, score, state, pools])];
}

function ratingsIn(events: readonly Event[]): string {
  return events.flatMap((event) => (event.type === "roll" ? (event.rating?.total ?? []) : [])).join();
}

/** Follows a fight's cards with a replay of the steps written so far. */
export class StepWriter {
  readonly steps: ScriptStep[] = [];
  readonly #logged: Logged;
  readonly #differences: Differences;
  readonly #ids: Ids;
  #now: ScriptBout;

  constructor(start: ScriptBout, logged: Logged, differences: Differences, ids: Ids) {
    this.#now = start;
    this.#logged = logged;
    this.#differences = differences;
    this.#ids = ids;
  }

  exchange(entry: Entry): void {
    const [before, after] = [this.#logged.before(entry), this.#logged.after(entry)];
    const changes = this.#differences.changes(this.#now, before);
    const isPresent = (id: string): boolean =>
      before.order?.includes(id) ?? (id in before.fighters || this.#now.stats.has(this.#ids.get(id)!));
    const step = { ...changes, ...exchangeOf(entry.log!, this.#ids, isPresent) };
    const fits = (played: Played): boolean =>
      ratingsIn(played.events) === ratingsIn(entry.events) &&
      !hasChanges(this.#differences.changes(played.after, after));
    for (const guess of [step, ...this.#guesses(entry, step)]) {
      // Places decide who is nearest. That seldom matters, so they are given only where it does.
      const placed = this.#withPlaces(guess, entry.log!);
      const [plain, exact] = [guess, placed].map((one) => one && this.#play(one));
      const [chosen, played] =
        exact && !(plain && same(outcomeOf(plain), outcomeOf(exact))) ? [placed!, exact] : [guess, plain];
      if (played && fits(played)) return this.#keep(chosen, played);
    }
    if (hasChanges(changes)) this.#write(changes);
    this.#write({ why: RESULT_ONLY, set: this.#differences.changes(this.#now, after).set ?? {} });
  }

  /** What came after the last exchange, such as poison, a surrender or the judge's verdict, takes a last step. */
  end(ending: Ending): void {
    const victor = ending.victor ?? null;
    const changes = this.#differences.changes(this.#now, this.#logged.end());
    if (hasChanges(changes)) this.#write(changes);
    // The GM may name a team whose fighters came and went between two exchanges.
    if (victor !== null && !this.#now.teams.has(victor)) {
      this.#write({ join: [{ id: "(gone)", team: victor, withdrawn: true }] });
      this.#write({ remove: ["(gone)"] });
    }
    if (this.steps.length === 0 || summaryOf(this.#now).winner !== victor) this.#write({ verdict: victor });
    const { round, winner, over, pools } = summaryOf(this.#now);
    const values = Object.entries(pools).flatMap(([id, own]) =>
      Object.entries(own).map(([name, value]) => [`${id}.${name}`, value] as const),
    );
    this.steps.at(-1)!.expect = { round, over, winner, ...Object.fromEntries(values) };
  }

  /** After a deleted card the replay may await someone else, and an old card does not say that it is a free attack. */
  #guesses({ log, participants }: Entry, step: ScriptStep): ScriptStep[] {
    const first = this.#ids.get(log!.replies[0]?.fighter ?? "");
    if (!first) return [];
    const movers = this.#now.loadedRuleset.rules.provoke
      ? Object.keys(participants).map((id) => this.#ids.get(id)!)
      : [];
    const freeAttacks = movers
      .filter((mover) => mover !== first)
      .map((mover) => ({ ...step, provoke: { mover, foe: first } }));
    return [...freeAttacks, { ...step, board: { ...step.board, acting: first } }];
  }

  /** Undefined if the replay has everyone whom the card names where they stood. */
  #withPlaces(step: ScriptStep, { places = {} }: ExchangeLog): ScriptStep | undefined {
    const moved = Object.entries(places).flatMap(([atTable, { x, y, width, height }]) => {
      const [id, place] = [this.#ids.get(atTable)!, { x, y, width, height }];
      return same(place, fighterIn(this.#now.bout, id)?.place) ? [] : [[id, { ...step.set?.[id], place }] as const];
    });
    return moved.length > 0 ? { ...step, set: { ...step.set, ...Object.fromEntries(moved) } } : undefined;
  }

  /** Undefined if the step is refused, or lacks a reply. */
  #play(step: ScriptStep): Played | undefined {
    try {
      const played = playStep(this.#now, step);
      return "refused" in played ? undefined : played;
    } catch (error) {
      if (error instanceof BadReply) return undefined;
      throw error;
    }
  }

  #keep(step: ScriptStep, { after }: Played): void {
    this.#now = after;
    this.steps.push(step);
  }

  /** For a step that asks nothing of the rules, and so cannot be refused. */
  #write(step: ScriptStep): void {
    this.#keep(step, this.#play(step)!);
  }
}
