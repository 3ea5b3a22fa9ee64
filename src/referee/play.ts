/*
 * Plays the rules into the next revision of the ledger. A `Run` takes the open step from its start with the replies so
 * far, and supplies what no person has to give: dice (roller.ts), standing orders and opened secret choices. A step
 * that needs a person is left open on its card. One that ends is told, and the next may follow in the same revision.
 */
import type { Answer } from "../core/answer.ts";
import { type Bout, fighterIn } from "../core/bout.ts";
import { attacksIn } from "../core/events.ts";
import type { NeededInput, Progress, Reply, Step, Supplier } from "../core/resume.ts";
import { isOver } from "../core/ruleset.ts";
import type { Question } from "../core/table.ts";
import { isRolledByHand, autoAnswersFor } from "./awaited.ts";
import { dealtIn, type Fight, fingerprintOf, freeze, stepFor } from "./fight.ts";
import { type ExchangeLog, situationOf } from "./fighters-before.ts";
import { makeWay } from "./hidden.ts";
import { keptOf } from "./kept.ts";
import { freshStep, hasRolled, isUndoPoint, type Ledger, type Resolved } from "./ledger.ts";
import { withMoves } from "./moves.ts";
import { answerBy, replyTo } from "./replies.ts";
import { Roller } from "./roller.ts";
import { hasBled, withMoments } from "./moments.ts";
import { autoPlayPast, StepCards } from "./step-cards.ts";
import { StepChanges, withShown } from "./step-changes.ts";
import { logOf, tell } from "./tell.ts";
import type { Store } from "./store.ts";
import { withAudiences, withThrown } from "./thrown.ts";
import { labelOf } from "./undo.ts";

/** As `bout.acting`: latecomers waited for the last step, so they join before the next phase begins. */
export const NOBODY = "";

/** Secret choices that have been opened for the referee, by fighter. They are never stored. */
export type Opened = ReadonlyMap<string, Answer>;

/**
 * Plays steps into one revision. The bout passes from each to the next in memory, and is saved only at the end,
 * so a crowd's round costs one write and not one for each of them.
 */
class Run {
  readonly #store: Store;
  readonly #roller: Roller;
  readonly #resolved: Resolved[] = [];
  readonly #cards = new StepCards();
  readonly #changes = new StepChanges();
  /** As it stands before the open step. */
  #fight: Fight;
  #ledger: Ledger;
  #hasUndoPoint = false;
  /** The open step follows straight on an exchange, so nothing has been changed in between. */
  #followsExchange = false;
  /** The fight as it was read, and how far the latest step has come. */
  readonly #read: Fight;
  #progress?: Progress;

  constructor(fight: Fight, store: Store, ledger: Ledger, read = fight) {
    [this.#fight, this.#store, this.#ledger] = [fight, store, ledger];
    this.#read = read;
    this.#roller = new Roller(store, fight.start);
  }

  /** Takes the open step as far as it goes without a person. True if it is finished and another may follow at once. */
  async step(opened: Opened = new Map()): Promise<boolean> {
    const fight = this.#fight;
    const { loadedRuleset, start, feature } = fight;
    const { provocation, replies: given, kept } = this.#ledger.step;
    const played = await this.#roller.run(stepFor(loadedRuleset, this.#ledger.step), start, given, {
      kept: kept?.[0],
      answer: (needed, bout) => this.#answer(needed, bout, opened),
      isRolledByHand: (needed) => isRolledByHand(fight, needed),
    });
    if (played.progress.needed && played.replies.length === fight.ledger.step.replies.length) return false;
    this.#show(played.progress.bout);
    const progress = await this.#afterStep(played.progress);
    const step = { ...this.#ledger.step, replies: played.replies };
    const isSeen = ({ fighter }: Reply): boolean => !fighterIn(progress.bout, fighter)?.hidden;
    const engaged =
      this.#ledger.engaged ||
      (step.undoPoint === true && step.replies.some((reply) => "answer" in reply && isSeen(reply)));
    this.#progress = progress;
    this.#hasUndoPoint ||= step.undoPoint === true || step.rulings !== undefined;
    this.#ledger = { ...withAudiences(withThrown(this.#ledger, played.thrown), progress), step, engaged };
    if (progress.needed) {
      this.#leaveOpen(progress);
      return false;
    }
    if (!provocation) progress.bout.acting = fight.latecomers.length > 0 ? NOBODY : undefined;
    makeWay(loadedRuleset.rules, start, progress.bout);
    this.#finish(progress);
    const { bout } = progress;
    return bout.round === start.round && !isOver(loadedRuleset.rules, bout) && !feature.pauseReason?.(bout);
  }

  /** Undefined if nothing was played. */
  save(): Ledger | undefined {
    if (!this.#progress) return undefined;
    const { bout, needed } = this.#progress;
    const changed = this.#changes.saveTo(this.#fight, this.#ledger);
    const ledger = withMoves(this.#read, changed, bout, needed && this.#fight.start);
    return this.#resolved.length > 0 ? { ...ledger, resolved: this.#resolved } : ledger;
  }

  /** Those who have attacked from hiding are named from this step on, and their tokens are shown. */
  #show({ fighters }: Bout): void {
    const { snapshots } = this.#fight;
    const ids = fighters.filter(({ id, hidden }) => !hidden && snapshots.get(id)?.hidden).map(({ id }) => id);
    if (ids.length === 0) return;
    const shown = ids.map((id) => [id, { ...snapshots.get(id)!, hidden: false }] as const);
    const { outbox, step } = this.#ledger;
    this.#fight = { ...this.#fight, snapshots: new Map([...snapshots, ...shown]) };
    this.#ledger = { ...this.#ledger, outbox: withShown(outbox, ids), step: withShown(step, ids) };
  }

  /** Gives the needed answers if no person has to. */
  #answer(needed: NeededInput, bout: Bout, opened: Opened): ReturnType<Supplier> {
    if (needed.type === "roll") return undefined;
    const { step, autoPlay } = this.#ledger;
    const autoAnswers = autoAnswersFor(this.#fight, this.#ledger, needed);
    const sealed = ({ fighter }: Question): Answer | undefined =>
      step.seals[fighter.id] ? opened.get(fighter.id) : undefined;
    if (needed.questions.some((question, index) => !autoAnswers[index] && !sealed(question))) return undefined;
    const autoPlayed = needed.questions.some(({ role }, index) => {
      const auto = autoAnswers[index];
      return autoPlay && role === "action" && auto && ("option" in auto || auto.autoPlay);
    });
    const changes = autoPlayed && {
      undoPoint: step.undoPoint || !this.#hasUndoPoint,
      autoPlayed: needed.type === "choice",
    };
    this.#ledger = { ...this.#ledger, step: { ...step, ...changes, seals: {} } };
    return needed.questions.map((question, index) =>
      replyTo(question, sealed(question) ?? answerBy(this.#fight, this.#store, bout, question, autoAnswers[index]!)),
    );
  }

  async #afterStep(done: Progress): Promise<Progress> {
    const fight = this.#fight;
    if (!fight.feature.afterStep || done.needed) return done;
    const { step } = this.#ledger;
    const { featureDice = [] } = step;
    const play: Step = (copy, table) => fight.feature.afterStep!(fight, copy, table, done.blows);
    const kept = { ...step.kept?.[0], ...keptOf(featureDice, false) };
    const { progress, replies } = await new Roller(this.#store, done.bout).run(play, done.bout, [], { kept });
    // Dice that one ruling has no use for may count again after the next.
    if (replies.length > featureDice.length)
      this.#ledger = { ...this.#ledger, step: { ...step, featureDice: replies } };
    return { ...done, bout: progress.bout, events: [...done.events, ...progress.events] };
  }

  #leaveOpen(progress: Progress): void {
    const [fight, { step, frozen }] = [this.#fight, this.#ledger];
    const card = this.#cards.idFor(fight.id, this.#ledger, progress);
    const fingerprint = fingerprintOf(fight.snapshots, step.replies, progress);
    this.#ledger = {
      ...(card ? tell(fight, this.#ledger, card, "open", [...progress.events, ...(step.notes ?? [])]) : this.#ledger),
      step: { ...step, card, fingerprint, dealt: dealtIn(progress) },
      frozen: hasRolled(this.#ledger) ? freeze(fight) : frozen,
    };
  }

  #finish(progress: Progress): void {
    const { bout, events, blows, tallies } = progress;
    const [fight, { step, autoPlay }] = [this.#fight, this.#ledger];
    const card = this.#cards.idFor(fight.id, this.#ledger, progress);
    const { rules, ruleset } = fight.loadedRuleset;
    const undoPoint = isUndoPoint(step);
    const entries = card ? [{ id: card, serial: step.serial }] : [];
    const label = undoPoint ? labelOf(step, events) : undefined;
    const { shown } = step;
    const [exchanges, logged] = [entries.length, card ? bout : undefined];
    const change = { start: fight.start, end: bout, blows, entries, exchanges, logged, undoPoint, label, shown };
    this.#changes.add(change, { hasDice: hasRolled(this.#ledger) || step.rulings !== undefined });
    const hooked = Object.values(ruleset.hooks ?? {});
    const attacks = attacksIn(events);
    this.#resolved.push({
      ...(attacks.length > 0 && { attacks }),
      blows,
      tallies: tallies.filter(({ key }) => hooked.includes(key)),
    });
    const kept = step.kept?.slice(entries.length);
    const next = { ...freshStep(step.serial + 1), kept: kept?.length ? kept : undefined };
    const { provocation, rulings, featureDice, notes = [] } = step;
    const marked = withMoments(rules, fight.start, fight.ledger.board, progress);
    const bled = hasBled(fight.ledger.board) || blows.some(({ blood }) => blood);
    const concerned = step.replies.flatMap((reply) => [reply.fighter, "answer" in reply && reply.answer.target]);
    const log: ExchangeLog = {
      ...logOf(fight, bout, step.replies, blows).log!,
      ...situationOf(fight, this.#ledger, concerned, !this.#followsExchange),
      provocation,
      rulings,
      featureDice,
    };
    this.#followsExchange = logged !== undefined;
    this.#ledger = {
      ...(card ? tell(fight, this.#ledger, card, "done", [...marked, ...notes], { log }) : this.#ledger),
      step: next,
      autoPlay: autoPlay?.round === bout.round && !isOver(rules, bout) ? autoPlayPast(this.#ledger, card) : null,
    };
    const board = { ...fight.ledger.board, bled, exchanges: fight.ledger.board.exchanges + entries.length };
    this.#fight = {
      ...fight,
      start: bout.map ? { ...bout, facts: {} } : bout,
      ledger: { ...fight.ledger, board, step: next },
    };
  }
}

/** Takes the open step as far as it goes without a person. Undefined if that is nowhere. */
export async function advance(fight: Fight, store: Store, ledger: Ledger, opened: Opened): Promise<Ledger | undefined> {
  const run = new Run(fight, store, ledger);
  await run.step(opened);
  return run.save();
}

/** Plays step after step until a person is needed or the round ends. Undefined if one is needed at once. */
export async function playOn(fight: Fight, store: Store, ledger: Ledger, asRead = fight): Promise<Ledger | undefined> {
  const run = new Run(fight, store, ledger, asRead);
  while (await run.step());
  return run.save();
}
