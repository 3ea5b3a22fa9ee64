import { type Answer, toAnswer } from "../core/answer.ts";
import type { Bout } from "../core/bout.ts";
import { type Progress, type Reply, resume, type Step, type Want } from "../core/resume.ts";
import { isOver } from "../core/ruleset.ts";
import type { Question } from "../core/table.ts";
import { deliver } from "../duel/poison.ts";
import { isRolledByHand, proxiesFor, type Proxy } from "./awaited.ts";
import { type Fight, stepFor, witnessOf } from "./fight.ts";
import { cardId } from "./hash.ts";
import { freshStep, type Ledger, type OpenStep } from "./ledger.ts";
import { logOf, record, tell } from "./record.ts";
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

export function answerBy({ school }: Fight, store: Store, bout: Bout, question: Question, proxy: Proxy): Answer {
  if ("option" in proxy) return { option: proxy.option.id };
  const { policies } = school.rules;
  return toAnswer((policies[proxy.policy] ?? policies.plain).answer(question, bout, () => store.random()));
}

export async function rollFor(store: Store, ledger: Ledger, want: Extract<Want, { type: "roll" }>): Promise<Ledger> {
  const { total, record: rolled } = await store.roll(want.dice);
  const fighter = want.fighter.id;
  const shown = !want.dice.secret && ledger.thrown.length < MOST_THROWN;
  const thrown = shown ? [...ledger.thrown, { fighter, record: rolled }] : ledger.thrown;
  return withReplies({ ...ledger, thrown }, [{ fighter, asked: want.purpose, total }]);
}

/** Answers a want if no person has to. */
function answerFor(
  fight: Fight,
  store: Store,
  ledger: Ledger,
  { want, bout }: Progress,
  opened: Opened,
): Ledger | undefined {
  if (!want || want.type === "roll") return undefined;
  const proxies = proxiesFor(fight, ledger, want);
  const sealed = (question: Question): Answer | undefined =>
    ledger.step.seals[question.fighter.id] ? opened.get(question.fighter.id) : undefined;
  if (want.questions.some((question, index) => !proxies[index] && !sealed(question))) return undefined;
  const replies = want.questions.map((question, index) =>
    replyTo(question, sealed(question) ?? answerBy(fight, store, bout, question, proxies[index]!)),
  );
  const volleyed =
    ledger.volley &&
    want.questions.some((question, index) => {
      const proxy = proxies[index];
      return question.role === "action" && proxy && ("option" in proxy || proxy.volley);
    });
  return withReplies(ledger, replies, volleyed ? { willed: true, volleyed: want.type === "choice" } : {});
}

/** A volley gathers its exchanges on one card for each target. */
function cardFor(fight: Fight, { step, volley }: Ledger): string {
  if (step.card) return step.card;
  if (!step.volleyed || !volley) return cardId(fight.id, step.serial);
  const target = step.replies.flatMap((reply) => ("answer" in reply ? (reply.answer.target ?? []) : []))[0];
  return cardId(fight.id, `volley ${volley.serial} ${target}`);
}

function withAudiences(ledger: Ledger, { events }: Progress): Ledger {
  const rolls = events.filter((event) => event.type === "roll");
  const againstOf = (fighter: string): string | undefined =>
    rolls.findLast((roll) => roll.fighter === fighter && roll.against)?.against;
  return { ...ledger, thrown: ledger.thrown.map((thrown) => ({ ...thrown, against: againstOf(thrown.fighter) })) };
}

function writeUp(fight: Fight, given: Ledger, progress: Progress): Ledger {
  const { bout, events, blows, tallies, want } = progress;
  const { step, volley } = given;
  const card = events.length > 0 ? cardFor(fight, given) : undefined;
  const rolled = withAudiences(given, progress);
  const log = want ? undefined : logOf(fight, bout, step.replies, blows);
  const ledger = card ? tell(fight, rolled, card, want ? "open" : "done", events, log) : rolled;
  const engaged = ledger.engaged || step.willed === true;
  if (want)
    return { ...ledger, engaged, step: { ...step, card, witness: witnessOf(fight.entrants, step.replies, progress) } };
  const how = { willed: step.willed === true, card: card ? { id: card, serial: step.serial } : undefined };
  return {
    ...record(fight, ledger, bout, how, blows),
    engaged,
    step: freshStep(step.serial + 1),
    volley: volley?.round === bout.round && !isOver(fight.school.rules, bout) ? volley : null,
    resolved: { blows, tallies },
  };
}

/** Runs something that only rolls, and only in secret, apart from the open step. */
export async function rollOut(store: Store, start: Bout, step: Step): Promise<Progress> {
  for (const replies: Reply[] = []; ;) {
    const progress = resume(step, start, replies);
    if (progress.want?.type !== "roll") return progress;
    const { fighter, purpose, dice } = progress.want;
    replies.push({ fighter: fighter.id, asked: purpose, total: (await store.roll(dice)).total });
  }
}

/** Poison comes after the step and outside the rules, so that no odds and no simulation can know of it. */
async function withPoison({ ledger: { affair } }: Fight, store: Store, done: Progress): Promise<Progress> {
  if (!affair || done.want) return done;
  const { bout, events } = await rollOut(store, done.bout, (copy, table) => deliver(affair, copy, table, done.blows));
  return { ...done, bout, events: [...done.events, ...events] };
}

/** Takes the open step as far as it goes without a person. Undefined if that is nowhere. */
export async function advance(fight: Fight, store: Store, given: Ledger, opened: Opened): Promise<Ledger | undefined> {
  const step = stepFor(fight.school, given.step.provocation);
  for (let ledger = given; ;) {
    const progress = resume(step, fight.start, ledger.step.replies);
    const { want } = progress;
    const further =
      want?.type === "roll" && !isRolledByHand(fight, want)
        ? await rollFor(store, ledger, want)
        : answerFor(fight, store, ledger, progress, opened);
    if (further) ledger = further;
    else
      return want && ledger.step.replies.length === fight.ledger.step.replies.length
        ? undefined
        : writeUp(fight, ledger, await withPoison(fight, store, progress));
  }
}

/** Runs something that rolls but never asks, such as initiative, between steps. */
export async function rollThrough(fight: Fight, store: Store, given: Ledger, step: Step): Promise<Ledger> {
  let ledger = given;
  let progress = resume(step, fight.start, []);
  while (progress.want?.type === "roll") {
    ledger = await rollFor(store, ledger, progress.want);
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
  return { ...record(fight, ledger, progress.bout, { willed: false }), step: freshStep(serial + 1) };
}
