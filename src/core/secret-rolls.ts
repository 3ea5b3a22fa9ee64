import type { Dice } from "./dice.ts";
import { type Branch, totalsOf } from "./forks.ts";
import type { Click } from "./odds-table.ts";
import { type Reply, resume } from "./resume.ts";
import { Refusal } from "./text.ts";

/** All that the chooser would have been told and asked, had these been the replies. */
function seenByChooser({ step, start, chooser }: Click, replies: readonly Reply[]): string | undefined {
  try {
    const { events, needed } = resume(step, start, replies);
    const told = events.filter(({ only }) => only?.includes(chooser) ?? true);
    const asked = needed?.type !== "roll" && needed?.questions.find(({ fighter }) => fighter.id === chooser);
    return JSON.stringify([told, asked && asked.options.map(({ id, refusal }) => [id, refusal])]);
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** What the secret roll at `index` of the replies may have been, for all that the chooser has seen since. */
export function plausibleTotals(click: Click, index: number, dice: Dice, cuts?: readonly number[]): Branch<number>[] {
  const seen = seenByChooser(click, click.replies);
  const supposing = (total: number): Reply[] =>
    click.replies.map((reply, at) => (at === index ? { ...reply, total } : reply));
  const fitting = totalsOf(dice, cuts).filter(({ value }) => seenByChooser(click, supposing(value)) === seen);
  const sum = fitting.reduce((total, { chance }) => total + chance, 0);
  return fitting.map(({ value, chance }) => ({ value, chance: chance / sum }));
}
