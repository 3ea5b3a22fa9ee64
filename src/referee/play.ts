import { type Answer, toAnswer } from "../core/answer.ts";
import type { Bout } from "../core/bout.ts";
import { type Progress, type Reply, resume, type Step, type NeededInput } from "../core/resume.ts";
import { isOver } from "../core/ruleset.ts";
import type { Question } from "../core/table.ts";
import { isRolledByHand, autoAnswersFor, type AutoAnswer } from "./awaited.ts";
import { type Fight, stepFor, fingerprintOf } from "./fight.ts";
import { cardId } from "./hash.ts";
import { freshStep, type Ledger, type OpenStep } from "./ledger.ts";
import { saveBout } from "./save-bout.ts";
import { logOf, tell } from "./tell.ts";
import type { Store } from "./store.ts";

/** More 3D dice than this at once are only noise. */
const MOST_THROWN = 12;

/** Secret choices that have been opened for the referee, by fighter. They are never stored. */
export type Opened = ReadonlyMap<string, Answer>;

export function replyTo(question: Question, answer: Answer): Reply {
  return { fighter: question.fighter.id, asked: question.kind, answer };
}

export function withReplies(ledger: Ledger, replies: readonly Reply[], changes: Partial<OpenStep> = {}): Ledger {
  return { ...ledger, step: { ...ledger.step, ...changes, seals: {}, replies: [...ledger.step.replies, ...replies] } };
}

export function answerBy(
  { loadedRuleset }: Fight,
  store: Store,
  bout: Bout,
  question: Question,
  auto: AutoAnswer,
): Answer {
  if ("option" in auto) return { option: auto.option.id };
  const { policies } = loadedRuleset.rules;
  return toAnswer((policies[auto.policy] ?? policies.plain).answer(question, bout, () => store.random()));
}

export async function rollFor(
  store: Store,
  ledger: Ledger,
  needed: Extract<NeededInput, { type: "roll" }>,
): Promise<Ledger> {
  const { total, record: rolled } = await store.roll(needed.dice);
  const fighter = needed.fighter.id;
  const shown = !needed.dice.secret && ledger.thrown.length < MOST_THROWN;
  const thrown = shown ? [...ledger.thrown, { fighter, record: rolled }] : ledger.thrown;
  return withReplies({ ...ledger, thrown }, [{ fighter, asked: needed.purpose, total }]);
}

/** Gives the needed answers if no person has to. */
function answerFor(
  fight: Fight,
  store: Store,
  ledger: Ledger,
  { needed, bout }: Progress,
  opened: Opened,
): Ledger | undefined {
  if (!needed || needed.type === "roll") return undefined;
  const autoAnswers = autoAnswersFor(fight, ledger, needed);
  const sealed = (question: Question): Answer | undefined =>
    ledger.step.seals[question.fighter.id] ? opened.get(question.fighter.id) : undefined;
  if (needed.questions.some((question, index) => !autoAnswers[index] && !sealed(question))) return undefined;
  const replies = needed.questions.map((question, index) =>
    replyTo(question, sealed(question) ?? answerBy(fight, store, bout, question, autoAnswers[index]!)),
  );
  const autoPlayed =
    ledger.autoPlay &&
    needed.questions.some((question, index) => {
      const auto = autoAnswers[index];
      return question.role === "action" && auto && ("option" in auto || auto.autoPlay);
    });
  return withReplies(ledger, replies, autoPlayed ? { undoPoint: true, autoPlayed: needed.type === "choice" } : {});
}

/** Auto-play gathers its exchanges on one card for each target. */
function cardFor(fight: Fight, { step, autoPlay }: Ledger): string {
  if (step.card) return step.card;
  if (!step.autoPlayed || !autoPlay) return cardId(fight.id, step.serial);
  const target = step.replies.flatMap((reply) => ("answer" in reply ? (reply.answer.target ?? []) : []))[0];
  return cardId(fight.id, `auto-play ${autoPlay.serial} ${target}`);
}

function withAudiences(ledger: Ledger, { events }: Progress): Ledger {
  const rolls = events.filter((event) => event.type === "roll");
  const againstOf = (fighter: string): string | undefined =>
    rolls.findLast((roll) => roll.fighter === fighter && roll.against)?.against;
  return { ...ledger, thrown: ledger.thrown.map((thrown) => ({ ...thrown, against: againstOf(thrown.fighter) })) };
}

function writeUp(fight: Fight, given: Ledger, progress: Progress): Ledger {
  const { bout, events, blows, tallies, needed } = progress;
  const { step, autoPlay } = given;
  const card = events.length > 0 ? cardFor(fight, given) : undefined;
  const rolled = withAudiences(given, progress);
  const log = needed ? undefined : logOf(fight, bout, step.replies, blows);
  const ledger = card ? tell(fight, rolled, card, needed ? "open" : "done", events, log) : rolled;
  const engaged = ledger.engaged || step.undoPoint === true;
  if (needed)
    return {
      ...ledger,
      engaged,
      step: { ...step, card, fingerprint: fingerprintOf(fight.snapshots, step.replies, progress) },
    };
  const how = { undoPoint: step.undoPoint === true, card: card ? { id: card, serial: step.serial } : undefined };
  return {
    ...saveBout(fight, ledger, bout, how, blows),
    engaged,
    step: freshStep(step.serial + 1),
    autoPlay: autoPlay?.round === bout.round && !isOver(fight.loadedRuleset.rules, bout) ? autoPlay : null,
    resolved: { blows, tallies },
  };
}

/** Runs something that only rolls, and only in secret, apart from the open step. */
export async function rollOut(store: Store, start: Bout, step: Step): Promise<Progress> {
  for (const replies: Reply[] = []; ;) {
    const progress = resume(step, start, replies);
    if (progress.needed?.type !== "roll") return progress;
    const { fighter, purpose, dice } = progress.needed;
    replies.push({ fighter: fighter.id, asked: purpose, total: (await store.roll(dice)).total });
  }
}

async function withAfterStep(fight: Fight, store: Store, done: Progress): Promise<Progress> {
  const { feature } = fight;
  if (!feature.afterStep || done.needed) return done;
  const { bout, events } = await rollOut(store, done.bout, (copy, table) =>
    feature.afterStep!(fight, copy, table, done.blows),
  );
  return { ...done, bout, events: [...done.events, ...events] };
}

/** Takes the open step as far as it goes without a person. Undefined if that is nowhere. */
export async function advance(fight: Fight, store: Store, given: Ledger, opened: Opened): Promise<Ledger | undefined> {
  const step = stepFor(fight.loadedRuleset, given.step.provocation);
  for (let ledger = given; ;) {
    const progress = resume(step, fight.start, ledger.step.replies);
    const { needed } = progress;
    const further =
      needed?.type === "roll" && !isRolledByHand(fight, needed)
        ? await rollFor(store, ledger, needed)
        : answerFor(fight, store, ledger, progress, opened);
    if (further) ledger = further;
    else
      return needed && ledger.step.replies.length === fight.ledger.step.replies.length
        ? undefined
        : writeUp(fight, ledger, await withAfterStep(fight, store, progress));
  }
}

/** Runs something that rolls but never asks, such as initiative, between steps. */
export async function rollThrough(fight: Fight, store: Store, given: Ledger, step: Step): Promise<Ledger> {
  let ledger = given;
  let progress = resume(step, fight.start, []);
  while (progress.needed?.type === "roll") {
    ledger = await rollFor(store, ledger, progress.needed);
    progress = resume(step, fight.start, ledger.step.replies);
  }
  const { serial, replies } = ledger.step;
  if (progress.events.length > 0)
    ledger = tell(
      fight,
      ledger,
      cardId(fight.id, serial),
      "done",
      progress.events,
      logOf(fight, progress.bout, replies),
    );
  return { ...saveBout(fight, ledger, progress.bout, { undoPoint: false }), step: freshStep(serial + 1) };
}
