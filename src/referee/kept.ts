// When a step is played again, each of its old replies is used wherever the rules ask the same fighter the same thing.
import { type Answer, toChoice } from "../core/answer.ts";
import type { Bout } from "../core/bout.ts";
import { canShow, formulaOf } from "../core/dice.ts";
import type { NeededInput, Reply } from "../core/resume.ts";
import type { Question } from "../core/table.ts";
import { Refusal } from "../core/text.ts";

/** A total with `dice` is kept only for the same formula. */
export type KeptReply = { readonly total: number; readonly dice?: string } | { readonly answer: Answer };

/** By slot. */
export type Kept = Readonly<Record<string, KeptReply>>;

/** Names a reply by who gives it, what is asked, and how many of the same came before. */
export function slotOf(earlier: readonly Reply[], fighter: string, asked: string): string {
  const before = earlier.filter((reply) => reply.fighter === fighter && reply.asked === asked);
  return `${fighter} ${asked} ${before.length}`;
}

export function keptOf(replies: readonly Reply[], withAnswers: boolean): Kept {
  const entries = replies.flatMap((reply, index): [string, Kept[string]][] => {
    const slot = slotOf(replies.slice(0, index), reply.fighter, reply.asked);
    if ("total" in reply) return [[slot, { total: reply.total }]];
    return withAnswers ? [[slot, { answer: reply.answer }]] : [];
  });
  return Object.fromEntries(entries);
}

/** The kept answer to a question, if it is still legal. */
export function keptAnswer(kept: Kept, bout: Bout, question: Question, earlier: readonly Reply[]): Answer | undefined {
  const reply = kept[slotOf(earlier, question.fighter.id, question.kind)];
  if (!reply || !("answer" in reply)) return undefined;
  try {
    toChoice(bout, question, reply.answer);
    return reply.answer;
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

export function keptReplies(
  kept: Kept,
  needed: NeededInput,
  bout: Bout,
  earlier: readonly Reply[],
): Reply[] | undefined {
  if (needed.type === "roll") {
    const { fighter, purpose, dice } = needed;
    const reply = kept[slotOf(earlier, fighter.id, purpose)];
    if (!reply || !("total" in reply)) return undefined;
    const fits = canShow(dice, reply.total) && (reply.dice ?? formulaOf(dice)) === formulaOf(dice);
    return fits ? [{ fighter: fighter.id, asked: purpose, total: reply.total }] : undefined;
  }
  const replies = needed.questions.flatMap((question) => {
    const answer = keptAnswer(kept, bout, question, earlier);
    return answer ? [{ fighter: question.fighter.id, asked: question.kind, answer }] : [];
  });
  return replies.length === needed.questions.length ? replies : undefined;
}
