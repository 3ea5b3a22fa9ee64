import { formulaOf } from "../../core/dice.ts";
import { isLegal, isListed, type Option, type Question } from "../../core/table.ts";
import { duelStateOf } from "../../features/duel/state.ts";
import { awaitedSeen } from "../../referee/active.ts";
import { awaited, isRolledByHand } from "../../referee/awaited.ts";
import type { Fight } from "../../referee/fight.ts";
import { momentOf } from "../../referee/ledger.ts";
import { knowsOf } from "../../referee/visibility.ts";
import { controls, type CombatantSnapshot } from "../../referee/store.ts";
import { hasGM } from "../fight/connection.ts";
import { namesIn } from "../fight/fights.ts";
import { viewer } from "../fight/users.ts";
import { sealedAnswer } from "../fight/sealed-answers.ts";
import { timeLimit } from "../fight/time-limit.ts";
import { aimOf, foesSeen, targetsOf } from "../play/aim.ts";
import { chooserIn } from "../play/choose.ts";
import { modifierFor } from "../play/modifier.ts";
import { signed, t, words } from "../words.ts";
import { buttonView, subOptionViews } from "./button-view.ts";
import { towardsView } from "./walks.ts";

/** With more than this waiting on one client, the rest come up as these are answered. */
const MOST_PROMPTS = 3;
/** Any further selects are folded away with the rarer buttons. */
const MOST_SELECTS = 2;

export function targetsView(fight: Fight, question: Question): object[] | undefined {
  const aimed = question.options.find((option) => option.aimed && isLegal(option));
  const targets = aimed ? targetsOf(fight, question, aimed) : [];
  if (!aimed || targets.length < 2) return undefined;
  const aim = sealedAnswer(fight, question.fighter.id)?.target ?? aimOf(fight, question, aimed)?.id;
  return targets.map(({ foe: { id }, walk }) => {
    const name = namesIn(fight)(id);
    const label = !walk ? "map.walk.targetTooFar" : walk.path && "map.walk.target";
    return {
      id,
      name: label ? t(label, { name, squares: Math.ceil(walk?.squares ?? 0) }) : name,
      selected: id === aim,
    };
  });
}

/** The main buttons, with the passive one last, and the folded ones. */
function arrangeOptions(fight: Fight, question: Question): { main: Option[]; more: Option[] } {
  const foes = foesSeen(fight, question);
  const hasTarget = (option: Option): boolean => foes.some((foe) => !question.targetRefusal?.(option, foe));
  const legal = question.options
    .filter(isListed)
    .filter((option) => isLegal(option) && (!option.aimed || hasTarget(option)));
  const main = legal.filter((option) => option.pinned || (!option.minor && !question.isFutile?.(option)));
  const rank = ({ passive, pinned }: Option): number => (passive ? 2 : pinned ? 1 : 0);
  main.sort((a, b) => rank(a) - rank(b));
  return { main, more: legal.filter((option) => !main.includes(option)) };
}

/** In a fighter's own phase the number keys stay with the hotbar. */
function answersToKeys(fight: Fight, question: Question): boolean {
  return question.role !== "action" || fight.progress?.needed?.type === "sealed";
}

function keyOf(main: readonly Option[], option: Option): number | undefined {
  if (option === main.find(({ passive }) => passive)) return 0;
  const place = main.filter(({ passive }) => !passive).indexOf(option) + 1;
  return place >= 1 && place <= 9 ? place : undefined;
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
  const lockedIn = chosen === undefined ? "prompt.sealedElsewhere" : "prompt.sealed";
  const secretNote = fight.ledger.step.seals[fighter] ? lockedIn : "prompt.secret";
  const chooser = chooserIn(fight, fighter);
  const subOptions = subOptionViews(chooser, question.options.filter(isListed), names);
  const modifier = modifierFor(fight, fighter);
  // A stunt is locked in under the id of its aim, which has no button.
  const isChosen = ({ id, pinned }: Option): boolean => id === chosen || Boolean(pinned && chosen?.startsWith(id));
  const view = (option: Option): object => {
    const key = keyed ? keyOf(main, option) : undefined;
    return { ...buttonView(fight, question, option), key: key?.toString(), chosen: isChosen(option) };
  };
  return {
    fighter,
    title: words(question.prompt(), names),
    secret: fight.progress?.needed?.type === "sealed" && t(secretNote),
    options: [towardsView(fight, question) ?? [], main.map(view)].flat(),
    more: more.map(view),
    subOptions: subOptions.slice(0, MOST_SELECTS),
    moreSubOptions: subOptions.slice(MOST_SELECTS),
    modifiable: [...main, ...more].some(({ rating }) => rating),
    modifier: modifier && signed(modifier),
    targets: targetsView(fight, question),
    seconds: question.role === "action" ? 0 : timeLimit(question.role),
    delegable: game.user.isGM,
  };
}

/** The questions that this client may answer: those awaited, then its own sealed ones, which it may still change. */
export function questionsForClient(fight: Fight, wanted: (snapshot: CombatantSnapshot) => boolean): Question[] {
  const needed = fight.progress?.needed;
  if (!needed || needed.type === "roll") return [];
  const open = awaited(fight);
  const changeable = ({ fighter }: Question): boolean => {
    if (!fight.ledger.step.seals[fighter.id]) return false;
    const own = sealedAnswer(fight, fighter.id) !== undefined;
    return open.length > 0 ? own || !game.user.isGM : game.user.isGM && !own;
  };
  return [...open, ...needed.questions.filter(changeable)].filter(({ fighter }) => {
    const snapshot = fight.snapshots.get(fighter.id)!;
    return controls(viewer(), snapshot) && wanted(snapshot);
  });
}

export function waitingLine(fight: Fight, except: readonly string[] = []): string | undefined {
  if (!hasGM()) return t("prompt.noGM");
  const { paused, plea } = duelStateOf(fight.start);
  if (plea) return t("duel.told.plea", { name: namesIn(fight)(plea) });
  if (paused) return t("duel.refusal.halted");
  const asked = awaitedSeen(viewer(), fight);
  const sealed = Object.entries(fight.ledger.step.seals).flatMap(([id, seal]) => (seal ? id : []));
  const others = (asked.length > 0 ? asked : sealed).filter((id) => !except.includes(id) && fight.snapshots.has(id));
  const known = others.map((id) => fight.snapshots.get(id)!).filter((snapshot) => knowsOf(viewer(), snapshot));
  // With nobody asked, the next thing to happen is the referee's.
  const isReferees = asked.length === 0 && fight.ledger.stage === "fight" && !fight.over;
  if (known.length === 0) return others.length > 0 || isReferees ? t("prompt.waitingForGM") : undefined;
  const names = known
    .slice(0, 4)
    .map(({ name }) => name)
    .join(", ");
  if (asked.length === 0 && known.length <= 4) return t("prompt.revealing", { names });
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
export function promptsView(
  fight: Fight,
  wanted: (snapshot: CombatantSnapshot) => boolean,
  most = MOST_PROMPTS,
): PromptsView {
  const needed = fight.progress?.needed;
  const roller =
    needed?.type === "roll" && isRolledByHand(fight, needed) ? fight.snapshots.get(needed.fighter.id) : undefined;
  const rolls = roller && needed?.type === "roll" && controls(viewer(), roller) && wanted(roller);
  const questions = questionsForClient(fight, wanted).slice(0, most);
  const mine = questions.map(({ fighter }) => fighter.id);
  return {
    combat: fight.id,
    moment: momentOf(fight.ledger),
    questions: questions.map((question, index) =>
      questionView(fight, question, index === 0 && answersToKeys(fight, question)),
    ),
    roll: rolls
      ? { fighter: roller.id, title: t("prompt.roll", { name: roller.name, dice: formulaOf(needed.dice) }) }
      : undefined,
    waiting: waitingLine(fight, rolls ? [roller.id] : mine),
  };
}
