import { legalOption } from "../../core/answer.ts";
import type { Option, Question } from "../../core/table.ts";
import { subjectsOf } from "../../referee/card.ts";
import { type Fight, stepFor } from "../../referee/fight.ts";
import { seesRatings } from "../../referee/sight.ts";
import { viewer } from "../fight/habits.ts";
import { draftAnswer, questionFor, type Wishes } from "../play/choose.ts";
import { SYSTEM } from "../system.ts";
import { t } from "../words.ts";
import { contextOf } from "./bind-prompts.ts";

export type Odds = Readonly<Record<string, number>>;

const known = new WeakMap<Fight, Map<string, Odds | undefined>>();

/** Whether the odds could rest on a number that this seat may not know. */
function facesVeil(fight: Fight, question: Question, target: string | undefined): boolean {
  const { events, want } = fight.progress!;
  const choosers = want?.type === "sealed" ? want.questions.map(({ fighter }) => fighter.id) : [];
  const involved = [question.fighter.id, target ?? [], choosers, events.flatMap(subjectsOf)].flat();
  const secret = events.some((event) => event.only && !game.user.isGM && !event.only.includes(question.fighter.id));
  return secret || involved.some((id) => !seesRatings(viewer(), fight.entrants.get(id)!));
}

/** The odds of a click on an option, as far as this seat could work them out. */
export async function oddsFor(
  fight: Fight,
  question: Question,
  option: Option,
  wishes?: Wishes,
): Promise<Odds | undefined> {
  if (!option.odds || !game.settings.get(SYSTEM, "odds")) return undefined;
  const answer = draftAnswer(fight, question, option, wishes);
  const target = fight.progress!.bout.fighters.find(({ id }) => id === answer.target);
  if (option.aimed && (!target || question.targetRefusal?.(option, target))) return undefined;
  const { oddsOf } = await import("../../core/odds.ts");
  const { school, start, ledger } = fight;
  const cache = known.get(fight) ?? new Map<string, Odds | undefined>();
  known.set(fight, cache);
  const key = JSON.stringify([question.fighter.id, answer]);
  if (!cache.has(key)) {
    const position = {
      rules: school.rules,
      step: stepFor(school, ledger.step.provocation),
      start,
      replies: ledger.step.replies,
    };
    cache.set(key, oddsOf(position, question.fighter.id, answer));
  }
  const odds = cache.get(key);
  if (!odds || !facesVeil(fight, question, answer.target)) return odds;
  return Object.fromEntries(Object.entries(odds).filter(([name]) => option.odds?.own?.includes(name)));
}

function oddsLine(ruleset: string, option: Option, odds: Odds): string {
  const percent = new Intl.NumberFormat(game.i18n.lang, { style: "percent", maximumFractionDigits: 1 });
  const mean = new Intl.NumberFormat(game.i18n.lang, { maximumFractionDigits: 1 });
  const { chances, means = [] } = option.odds!;
  // The first chance is what the button is for, so it shows even at 0.
  const shown = [...chances, ...means].filter(
    (name, index) => odds[name] !== undefined && (index === 0 || odds[name] > 0),
  );
  return shown
    .map((name) => `${t(`${ruleset}.odds.${name}`)} ${(means.includes(name) ? mean : percent).format(odds[name]!)}`)
    .join(", ");
}

async function fill(slot: HTMLElement): Promise<void> {
  const context = await contextOf(slot);
  const question = context && questionFor(context.fight, context.fighter);
  const id = slot.closest<HTMLElement>("[data-option]")?.dataset.option;
  if (!question?.options.some((option) => option.id === id && !option.refusal)) return void (slot.textContent = "");
  const option = legalOption(question.options, id!);
  const odds = await oddsFor(context!.fight, question, option);
  slot.textContent = odds ? oddsLine(context!.fight.ledger.ruleset, option, odds) : "";
}

const waiting = new Set<HTMLElement>();

function fillNext(): void {
  const [slot] = waiting;
  if (!slot) return;
  void fill(slot).finally(() => {
    waiting.delete(slot);
    if (waiting.size > 0) setTimeout(fillNext);
  });
}

/** Fills in the buttons' odds one at a time, after the prompt has been painted. */
export function fillOdds(root: HTMLElement): void {
  const idle = waiting.size === 0;
  for (const slot of root.querySelectorAll<HTMLElement>(".tempo-odds")) waiting.add(slot);
  if (idle && waiting.size > 0) setTimeout(fillNext, 40);
}
