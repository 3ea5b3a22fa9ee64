import { formulaOf } from "../../core/dice.ts";
import { type Dial, isLegal, type Option, type Question } from "../../core/table.ts";
import { duelOf } from "../../duel/affair.ts";
import { awaited, isRolledByHand } from "../../referee/awaited.ts";
import type { Fight } from "../../referee/fight.ts";
import { momentOf } from "../../referee/ledger.ts";
import { knowsOf } from "../../referee/sight.ts";
import { controls, type Entrant } from "../../referee/store.ts";
import { termsOf } from "../card/entry-view.ts";
import { hasGM } from "../fight/connection.ts";
import { namesIn } from "../fight/fights.ts";
import { viewer } from "../fight/habits.ts";
import { sealedAnswer } from "../fight/letters.ts";
import { patience } from "../fight/store.ts";
import { aimOf, foesSeen } from "../play/aim.ts";
import { diallerIn } from "../play/choose.ts";
import { type Dialler, dialsAmong, settingOf, wantedSetting } from "../play/dials.ts";
import { SYSTEM } from "../system.ts";
import { type Namer, numeral, t, words } from "../words.ts";

/** With more than this waiting on one seat, the rest come up as these are answered. */
const MOST_PROMPTS = 3;

export function optionView(option: Option, names: Namer): object {
  return {
    id: option.id,
    label: words(option.label, names),
    rating: option.rating && numeral(option.rating.total),
    terms: option.rating && termsOf(option.rating, names),
    hint: option.hint && words(option.hint, names),
    odds: option.odds !== undefined && game.settings.get(SYSTEM, "odds"),
    passive: option.passive,
  };
}

export function dialViews(dialler: Dialler, options: readonly Option[], names: Namer): object[] {
  return dialsAmong(options).map((dial: Dial) => {
    const set = settingOf(dialler, dial);
    const settings = dial.options.map((option) => ({ ...optionView(option, names), selected: option === set }));
    return { id: dial.id, label: words(dial.label, names), remembered: dial.remembered, settings };
  });
}

export function targetsView(fight: Fight, question: Question): object[] | undefined {
  const aimed = question.options.find((option) => option.aimed && isLegal(option));
  const foes = aimed ? foesSeen(fight, question) : [];
  if (!aimed || foes.length < 2) return undefined;
  const aim = sealedAnswer(fight, question.fighter.id)?.target ?? aimOf(fight, question, aimed)?.id;
  return foes.map((foe) => ({ id: foe.id, name: namesIn(fight)(foe.id), selected: foe.id === aim }));
}

/** The main buttons, with the passive one last, and the folded ones. */
function arrangeOptions(fight: Fight, question: Question): { main: Option[]; more: Option[] } {
  const foes = foesSeen(fight, question);
  const hasMark = (option: Option): boolean => foes.some((foe) => !question.targetRefusal?.(option, foe));
  const legal = question.options.filter((option) => isLegal(option) && (!option.aimed || hasMark(option)));
  const main = legal.filter((option) => !option.minor && !question.isFutile?.(option));
  main.sort((a, b) => Number(a.passive ?? false) - Number(b.passive ?? false));
  return { main, more: legal.filter((option) => !main.includes(option)) };
}

/** In a fighter's own phase the number keys stay with the hotbar. */
function answersToKeys(fight: Fight, question: Question): boolean {
  return question.role !== "action" || fight.progress?.want?.type === "sealed";
}

function keyOf(main: readonly Option[], option: Option): number | undefined {
  if (option === main.find(({ passive }) => passive)) return 0;
  const place = main.filter(({ passive }) => !passive).indexOf(option) + 1;
  return place >= 1 && place <= 9 ? place : undefined;
}

/** The settings that an option would really go with, where it does not allow those that the selects show. */
function departuresOf(dialler: Dialler, dials: readonly Dial[], option: Option): string {
  const departures = (option.dials ?? []).flatMap((dial) => {
    const [own, merged] = [settingOf(dialler, dial), dials.find(({ id }) => id === dial.id)];
    const differs = own && merged && own.id !== settingOf(dialler, merged)?.id;
    return differs && wantedSetting(dialler, dial) ? t("prompt.setting", { dial: dial.label, setting: own.label }) : [];
  });
  return departures.join(", ");
}

interface AskedView {
  readonly title: string;
  readonly [part: string]: unknown;
}

function questionView(fight: Fight, question: Question, keyed: boolean): AskedView {
  const names = namesIn(fight);
  const fighter = question.fighter.id;
  const { main, more } = arrangeOptions(fight, question);
  const chosen = sealedAnswer(fight, fighter)?.option;
  const dialler = diallerIn(fight, fighter);
  const dials = dialsAmong(question.options);
  const view = (option: Option): object => {
    const key = keyed ? keyOf(main, option) : undefined;
    const departures = departuresOf(dialler, dials, option);
    return { ...optionView(option, names), departures, key: key?.toString(), chosen: option.id === chosen };
  };
  return {
    fighter,
    title: words(question.prompt(), names),
    secret:
      fight.progress?.want?.type === "sealed" &&
      t(fight.ledger.step.seals[fighter] ? "prompt.sealed" : "prompt.secret"),
    options: main.map(view),
    more: more.map(view),
    dials: dialViews(dialler, question.options, names),
    targets: targetsView(fight, question),
    seconds: question.role === "action" ? 0 : patience(question.role),
    delegable: game.user.isGM,
  };
}

/** The questions that this seat may answer: those awaited, then its own sealed ones, which it may still change. */
export function questionsForSeat(fight: Fight, wanted: (entrant: Entrant) => boolean): Question[] {
  const want = fight.progress?.want;
  if (!want || want.type === "roll") return [];
  const open = awaited(fight);
  const changeable = ({ fighter }: Question): boolean => {
    if (!fight.ledger.step.seals[fighter.id]) return false;
    const own = sealedAnswer(fight, fighter.id) !== undefined;
    return open.length > 0 ? own || !game.user.isGM : game.user.isGM && !own;
  };
  return [...open, ...want.questions.filter(changeable)].filter(({ fighter }) => {
    const entrant = fight.entrants.get(fighter.id)!;
    return controls(viewer(), entrant) && wanted(entrant);
  });
}

/** The ids of the fighters whom the fight is waiting for. */
export function waitingFor(fight: Fight): string[] {
  const want = fight.progress?.want;
  if (want?.type === "roll") return isRolledByHand(fight, want) ? [want.fighter.id] : [];
  return awaited(fight).map(({ fighter }) => fighter.id);
}

export function waitingLine(fight: Fight, except: readonly string[] = []): string | undefined {
  if (!hasGM()) return t("prompt.noGM");
  const { paused, plea } = duelOf(fight.start);
  if (plea) return t("duel.told.plea", { name: namesIn(fight)(plea) });
  if (paused) return t("duel.refusal.halted");
  const others = waitingFor(fight).filter((id) => !except.includes(id));
  const known = others.map((id) => fight.entrants.get(id)!).filter((entrant) => knowsOf(viewer(), entrant));
  if (known.length === 0) return others.length > 0 ? t("prompt.waitingForGM") : undefined;
  const names = known
    .slice(0, 4)
    .map(({ name }) => name)
    .join(", ");
  return t(known.length > 4 ? "prompt.waitingForMany" : "prompt.waiting", { names, more: known.length - 4 });
}

export interface PromptsView {
  readonly combat: string;
  readonly moment: string;
  readonly questions: readonly AskedView[];
  readonly roll?: AskedView;
  readonly waiting?: string;
}

/** For the `tempo-prompts` partial, which the card, the sheet and the prompt bar all use. */
export function promptsView(fight: Fight, wanted: (entrant: Entrant) => boolean): PromptsView {
  const want = fight.progress?.want;
  const roller = want?.type === "roll" && isRolledByHand(fight, want) ? fight.entrants.get(want.fighter.id) : undefined;
  const rolls = roller && want?.type === "roll" && controls(viewer(), roller) && wanted(roller);
  const questions = questionsForSeat(fight, wanted).slice(0, MOST_PROMPTS);
  const mine = questions.map(({ fighter }) => fighter.id);
  return {
    combat: fight.id,
    moment: momentOf(fight.ledger),
    questions: questions.map((question, index) =>
      questionView(fight, question, index === 0 && answersToKeys(fight, question)),
    ),
    roll: rolls
      ? { fighter: roller.id, title: t("prompt.roll", { name: roller.name, dice: formulaOf(want.dice) }) }
      : undefined,
    waiting: waitingLine(fight, rolls ? [roller.id] : mine),
  };
}
