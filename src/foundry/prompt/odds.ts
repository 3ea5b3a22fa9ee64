import { type Answer, toChoice } from "../../core/answer.ts";
import { fighterIn } from "../../core/bout.ts";
import { isLegal, type Option, type Question } from "../../core/table.ts";
import { subjectsOf } from "../../referee/card.ts";
import { type Fight, stepFor } from "../../referee/fight.ts";
import { walkBefore } from "../../referee/moves.ts";
import { knowsOf, seesRatings } from "../../referee/visibility.ts";
import { viewer } from "../fight/users.ts";
import { pause } from "../pause.ts";
import { draftAnswer, questionFor, type AnswerOverrides } from "../play/choose.ts";
import { worldSetting } from "../settings.ts";
import { dataOf } from "../ui/controls.ts";
import { t } from "../words.ts";
import { contextOf } from "./prompt-actions.ts";

export type Odds = Readonly<Record<string, number>>;

export interface CountedOdds {
  readonly figures: Odds;
  /** False where there were too many paths to count, so that the figures come from samples. */
  readonly exact: boolean;
}

/** Milliseconds of counting before the page gets a turn. */
const SLICE_MS = 12;
/** In a larger secret round, just finding out whose choices affect whose would stall the page. */
const MOST_CHOOSERS = 40;

/** A count that may be left half done, and taken up again by whoever wants it next. */
interface Count {
  readonly slices: Generator<void, CountedOdds | undefined>;
  result?: { readonly odds: CountedOdds | undefined };
}

const counts = new WeakMap<Fight, Map<string, Count>>();

/** A round of secret choices is counted without the hidden, or the want of odds would give them away. */
function isCounted({ progress, ledger, snapshots }: Fight, id: string): boolean {
  return progress!.needed?.type !== "sealed" || ledger.step.replies.length > 0 || knowsOf(viewer(), snapshots.get(id)!);
}

/** Whether the odds could rest on a number that this client may not know. */
function restsOnHiddenRatings(fight: Fight, question: Question, target: string | undefined): boolean {
  const { events, needed } = fight.progress!;
  const choosers = needed?.type === "sealed" ? needed.questions.map(({ fighter }) => fighter.id) : [];
  const involved = [question.fighter.id, target ?? [], choosers, events.flatMap(subjectsOf)].flat();
  const hasHiddenRatings = (id: string): boolean =>
    fight.snapshots.has(id) && isCounted(fight, id) && !seesRatings(viewer(), fight.snapshots.get(id)!);
  return involved.some(hasHiddenRatings);
}

async function countFor(fight: Fight, chooser: string, answer: Answer): Promise<Count> {
  const { estimateOdds, countOdds } = await import("../../core/odds.ts");
  const known = counts.get(fight) ?? new Map<string, Count>();
  counts.set(fight, known);
  const key = JSON.stringify([chooser, answer]);
  if (!known.has(key)) {
    const { loadedRuleset, ledger } = fight;
    const start = { ...fight.start, fighters: fight.start.fighters.filter(({ id }) => isCounted(fight, id)) };
    const { replies } = ledger.step;
    const pending = { rules: loadedRuleset.rules, step: stepFor(loadedRuleset, ledger.step), start, replies };
    const slices = function* (): Count["slices"] {
      const exact = yield* countOdds(pending, chooser, answer);
      const figures = exact ?? (yield* estimateOdds(pending, chooser, answer));
      return figures && { figures, exact: exact !== undefined };
    };
    known.set(key, { slices: slices() });
  }
  return known.get(key)!;
}

async function finish(count: Count, isWanted: () => boolean): Promise<CountedOdds | undefined> {
  let until = performance.now() + SLICE_MS;
  while (!count.result && isWanted()) {
    const { done, value } = count.slices.next();
    if (done) count.result = { odds: value };
    else if (performance.now() > until) {
      await pause();
      until = performance.now() + SLICE_MS;
    }
  }
  return count.result?.odds;
}

/** The odds of a click on an option, as far as this client could work them out. */
export async function oddsFor(
  fight: Fight,
  question: Question,
  option: Option,
  overrides?: AnswerOverrides,
  isWanted = (): boolean => true,
): Promise<CountedOdds | undefined> {
  if (!option.odds || !worldSetting("odds")) return undefined;
  const { needed } = fight.progress!;
  if (needed?.type === "sealed" && needed.questions.length > MOST_CHOOSERS) return undefined;
  const answer = draftAnswer(fight, question, option, overrides);
  const target = fighterIn(fight.progress!.bout, answer.target);
  if (option.aimed && (!target || question.targetRefusal?.(option, target))) return undefined;
  if (target && !walkBefore(fight, question, toChoice(fight.progress!.bout, question, answer))) return undefined;
  const allowed = restsOnHiddenRatings(fight, question, answer.target) ? (option.odds.own ?? []) : undefined;
  if (allowed?.length === 0) return { figures: {}, exact: true };
  const odds = await finish(await countFor(fight, question.fighter.id, answer), isWanted);
  if (!odds || !allowed) return odds;
  const figures = Object.entries(odds.figures).filter(([name]) => allowed.includes(name));
  return { ...odds, figures: Object.fromEntries(figures) };
}

interface Figure {
  readonly name: string;
  readonly number: string;
  /** In whole percent, unless that would promise a certainty. */
  readonly rounded: string;
}

function figuresOf(ruleset: string, option: Option, { figures: odds, exact }: CountedOdds): Figure[] {
  const percent = new Intl.NumberFormat(game.i18n.lang, { style: "percent", maximumFractionDigits: exact ? 1 : 0 });
  const mean = new Intl.NumberFormat(game.i18n.lang, { maximumFractionDigits: 1 });
  const { chances, means = [] } = option.odds!;
  // The first chance is what the button is for, so it shows even at 0.
  return [...chances, ...means]
    .filter((name, index) => odds[name] !== undefined && (index === 0 || odds[name] > 0))
    .map((name) => {
      const number = (means.includes(name) ? mean : percent).format(odds[name]!);
      const rounds = !means.includes(name) && Math.abs(odds[name]! - 0.5) < 0.495;
      const about = exact ? "" : "≈";
      const rounded = rounds ? percent.format(Math.round(odds[name]! * 100) / 100) : number;
      return { name: t(`${ruleset}.odds.${name}`), number: about + number, rounded: about + rounded };
    });
}

async function figuresFor(slot: HTMLElement): Promise<Figure[]> {
  const context = await contextOf(slot);
  const question = context && questionFor(context.fight, context.fighter);
  const option = question?.options.find((one) => one.id === dataOf(slot, "option") && isLegal(one));
  if (!context || !question || !option) return [];
  const odds = await oddsFor(context.fight, question, option, {}, () => slot.isConnected && !waiting.has(slot));
  return odds ? figuresOf(context.fight.ledger.ruleset, option, odds) : [];
}

function element(tag: string, textContent: string): HTMLElement {
  return Object.assign(document.createElement(tag), { textContent });
}

/** Each figure is one piece, so that a line never breaks between a word and its number. */
function write(slot: HTMLElement, figures: readonly Figure[]): void {
  const pieces = figures.flatMap(({ name, number }, index) => {
    const piece = document.createElement("span");
    piece.append(element("span", name), " ", element("b", number));
    return index > 0 ? [", ", piece] : [piece];
  });
  if (slot.textContent !== figures.map(({ name, number }) => `${name} ${number}`).join(", "))
    slot.replaceChildren(...pieces);
}

/** The face of a button shows its first figure. Where that may not be known, the styles show its rating. */
function writeChance(slot: HTMLElement, figures: readonly Figure[] | undefined): void {
  const face = slot.closest("button")?.querySelector<HTMLElement>(".tempo-chance");
  if (!face) return;
  write(face, figures?.slice(0, 1).map((first) => ({ ...first, number: first.rounded })) ?? []);
  face.classList.toggle("unknown", figures?.length === 0);
}

const waiting = new Set<HTMLElement>();
let filling = false;

async function fillAll(): Promise<void> {
  try {
    for (const slot of waiting) {
      waiting.delete(slot);
      const fold = slot.closest<HTMLDetailsElement>(".tempo-more:not([open])");
      if (fold) {
        fold.ontoggle = () => fillOdds(fold);
        continue;
      }
      const figures = await figuresFor(slot);
      // One that was drawn again meanwhile is back in the queue, and these figures may be out of date.
      if (waiting.has(slot)) continue;
      write(slot, figures);
      writeChance(slot, figures);
    }
  } finally {
    filling = false;
  }
}

/** Fills in the buttons' odds after the prompt has been painted. Folded buttons wait until they are opened. */
export function fillOdds(root: HTMLElement): void {
  for (const slot of root.querySelectorAll<HTMLElement>(".tempo-odds")) {
    const button = ["moment", "fighter", "option"].map((name) => dataOf(slot, name)).join();
    if (slot.dataset.for !== button) {
      slot.replaceChildren();
      writeChance(slot, undefined);
    }
    slot.dataset.for = button;
    waiting.add(slot);
  }
  if (filling || waiting.size === 0) return;
  filling = true;
  setTimeout(() => void fillAll(), 40);
}
