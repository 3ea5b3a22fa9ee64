import { type Answer, toChoice } from "../core/answer.ts";
import { checkTotal } from "../core/dice.ts";
import type { Progress } from "../core/resume.ts";
import { isLegal, type Question } from "../core/table.ts";
import { Refusal, say } from "../core/text.ts";
import { awaited } from "./awaited.ts";
import { checkedAnswer } from "./checked-answer.ts";
import type { Fight } from "./fight.ts";
import { hashOf } from "./hash.ts";
import { type Ledger, momentOf } from "./ledger.ts";
import { answerBy, replyTo, rollFor, withReplies } from "./replies.ts";
import { readSealedAnswer, type RequestOf, type Response } from "./requests.ts";
import { controls, type Sender, type Store } from "./store.ts";

const UNDO_POINT = { undoPoint: true };

function stale(): Refusal {
  return new Refusal(say("refusal.stale"));
}

/** The open step, if this sender may answer for this fighter at this moment. */
function admit(fight: Fight, sender: Sender, { fighter, moment }: Response): Progress {
  if (!controls(sender, fight.snapshots.get(fighter))) throw new Refusal(say("refusal.notYours"));
  const paused = fight.feature.pauseReason?.(fight.start);
  if (paused) throw new Refusal(paused);
  if (!fight.progress || moment !== momentOf(fight.ledger)) throw stale();
  return fight.progress;
}

function questionFor({ needed }: Progress, fighter: string, type?: "choice" | "sealed"): Question {
  const asked = needed?.type !== "roll" && needed?.type === (type ?? needed?.type) ? needed?.questions : undefined;
  const question = asked?.find((one) => one.fighter.id === fighter);
  if (!question) throw new Refusal(say("refusal.notAsked"));
  return question;
}

function withSeal(ledger: Ledger, fighter: string, hash: string): Ledger {
  return { ...ledger, step: { ...ledger.step, ...UNDO_POINT, seals: { ...ledger.step.seals, [fighter]: hash } } };
}

export function withoutSeal(ledger: Ledger, fighter: string): Ledger {
  const seals = Object.entries(ledger.step.seals).filter(([id]) => id !== fighter);
  return { ...ledger, step: { ...ledger.step, seals: Object.fromEntries(seals) } };
}

/** Lets standing orders answer in a person's place. They never leave a blow undefended. */
export function delegate(fight: Fight, store: Store, ledger: Ledger, question: Question): Ledger {
  const { needed, bout } = fight.progress!;
  if (needed!.type === "sealed") return withSeal(ledger, question.fighter.id, "");
  const policy = fight.snapshots.get(question.fighter.id)!.orders ?? "cautious";
  let answer = answerBy(
    fight,
    store,
    bout,
    question,
    question.role === "aside" ? { option: question.options.find(isLegal)! } : { policy },
  );
  if (question.role === "reaction" && toChoice(bout, question, answer).option.passive) {
    answer = answerBy(fight, store, bout, question, { policy: "plain" });
  }
  return withReplies(ledger, [replyTo(question, answer)], UNDO_POINT);
}

async function takeRoll(
  { needed }: Progress,
  store: Store,
  ledger: Ledger,
  request: RequestOf<"roll">,
): Promise<Ledger> {
  if (needed?.type !== "roll" || needed.fighter.id !== request.fighter) throw new Refusal(say("refusal.notAsked"));
  const { total } = request;
  if (total === undefined) return rollFor(store, ledger, needed);
  checkTotal(needed.dice, total);
  return withReplies(ledger, [{ fighter: request.fighter, asked: needed.purpose, total }]);
}

/** Checks a revealed answer against its seal. Whether it is legal is still to be checked. */
export function unseal(fight: Fight, sender: Sender, request: RequestOf<"open">): Question {
  const question = questionFor(admit(fight, sender, request), request.fighter, "sealed");
  if (fight.ledger.step.seals[request.fighter] !== hashOf(request.secret)) throw stale();
  return question;
}

export function revealedAnswer(fight: Fight, sender: Sender, question: Question, secret: string): Answer {
  return checkedAnswer(fight, sender, question, readSealedAnswer(secret));
}

export async function respond(
  fight: Fight,
  store: Store,
  ledger: Ledger,
  sender: Sender,
  request: Exclude<Response, { type: "open" }>,
): Promise<Ledger> {
  const progress = admit(fight, sender, request);
  if (request.type === "roll") return takeRoll(progress, store, ledger, request);
  if (request.type === "answer") {
    const question = questionFor(progress, request.fighter, "choice");
    return withReplies(ledger, [replyTo(question, checkedAnswer(fight, sender, question, request.answer))], UNDO_POINT);
  }
  const question = questionFor(progress, request.fighter, request.type === "seal" ? "sealed" : undefined);
  // Once all are locked in the answers are being revealed, and only the GM may replace one that never comes.
  if (awaited(fight).length === 0 && !sender.isGM) throw stale();
  return request.type === "seal"
    ? withSeal(ledger, request.fighter, request.hash)
    : delegate(fight, store, ledger, question);
}
