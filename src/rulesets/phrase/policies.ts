import { defaultTarget } from "../../core/bout.ts";
import type { Policy } from "../../core/ruleset.ts";
import { type Choice, isLegal } from "../../core/table.ts";
import { actionsLeft, isUp } from "./body.ts";
import { kitOf } from "./kit.ts";
import type {
  Action,
  AskAction,
  AskCounterBeat,
  AskDefence,
  PhraseFighter,
  Offence,
  Phrase,
  PhraseBout,
  Response,
} from "./types.ts";
import { blowWorth, landingChance } from "./worth.ts";

export function legal({ options }: AskAction, id: string): Action | undefined {
  return options.find((action) => action.id === id && isLegal(action));
}

export function bestBy<T>(list: readonly T[], worth: (item: T) => number): T | undefined {
  let best: T | undefined;
  let most = -Infinity;
  for (const item of list) {
    const value = worth(item);
    if (value > most) [best, most] = [item, value];
  }
  return best;
}

/** What comes before any attack: a weapon in hand, feet underneath, and the point more or less in line. */
export function recovery(question: AskAction, bearable: number): Action | undefined {
  const { state } = question.fighter;
  const astray = state.offLine || state.beaten > bearable || state.unready.length > 0;
  return (
    question.options.find((action) => action.type === "draw" && isLegal(action)) ??
    (astray ? legal(question, "ready") : undefined) ??
    legal(question, "stand")
  );
}

/** With no attack to make: put right what can be, cover up while shock passes, and yield when nothing will help. */
export function lastResort(question: AskAction): Choice {
  const { fighter } = question;
  const passing = fighter.state.shock > 0 || actionsLeft(fighter) === 0;
  const option =
    legal(question, "ready") ?? legal(question, "step-back") ?? legal(question, passing ? "all-out-defence" : "yield")!;
  return { option };
}

function isBasic({ id, parts, strokes }: Offence): boolean {
  return parts.length === 1 && id === strokes.options[0]!.id && id !== "riposte" && strokes.options[0]!.stretch === 0;
}

/** The torso, unless armour makes that useless. */
function basicAttack({ options }: AskAction, target: PhraseFighter): Choice | undefined {
  const attacks = options.filter(
    (action): action is Offence => action.type === "offence" && isLegal(action) && isBasic(action),
  );
  const worth = ({ option, aim }: { option: Offence; aim: Offence["aims"]["options"][number] }): number =>
    landingChance(option.rating.total + aim.location.modifier, 0) *
    blowWorth(option.strokes.options[0]!, target.profile, aim.location);
  let best = bestBy(
    attacks.map((option) => ({ option, aim: option.aims.options[0]! })),
    worth,
  );
  if (best && worth(best) === 0) {
    best = bestBy(
      attacks.flatMap((option) => option.aims.options.filter(isLegal).map((aim) => ({ option, aim }))),
      worth,
    );
  }
  return best && { option: best.option, target, subOptions: { aim: best.aim } };
}

function press(question: AskAction, bout: PhraseBout, favourites: readonly string[]): Choice {
  const option = recovery(question, 2);
  if (option) return { option };
  const target = defaultTarget(bout, question.fighter, isUp);
  if (!target) return { option: legal(question, "wait")! };
  for (const id of favourites) {
    const action = legal(question, id);
    if (action?.type !== "offence" || question.targetRefusal?.(action, target)) continue;
    if (blowWorth(action.strokes.options[0]!, target.profile, target.profile.locations[0]) > 0)
      return { option: action, target };
  }
  return basicAttack(question, target) ?? lastResort(question);
}

/** The highest defence that leaves the point in line, with a retreat while there is one. */
function safest({ options }: AskDefence): Response {
  const usable = options.filter(
    (response) => isLegal(response) && response.guard && !response.combination && response.id !== "circle-parry",
  );
  return bestBy(usable, ({ rating }) => rating!.total) ?? options.find(isLegal)!;
}

function favouring({ options }: AskDefence, ids: readonly string[]): Response | undefined {
  return options.find((response) => ids.includes(response.id) && isLegal(response));
}

/** A counter-beat, when the fencer has bought Beat up to the full skill. */
export function meetBeat({ options: [resist, counter], fighter }: AskCounterBeat): Choice {
  return { option: kitOf(fighter).beat!.rating.total >= resist!.rating.total ? counter! : resist! };
}

function policy(
  attack: (question: AskAction, bout: PhraseBout) => Choice,
  defences: readonly string[],
): Policy<Phrase> {
  return {
    answer(question, bout): Choice {
      if (question.kind === "action") return attack(question, bout);
      if (question.kind === "counter-beat") return meetBeat(question);
      return { option: favouring(question, defences) ?? safest(question) };
    },
  };
}

/** Plain attacks, a riposte whenever it is known and allowed, and otherwise the best defence. */
export const plain = policy((question, bout) => press(question, bout, []), ["parry-riposte"]);

/** Covers up until shock has passed, and gives ground sooner than riposte. */
export const cautious = policy(
  (question, bout) =>
    question.fighter.state.shock > 1 ? { option: legal(question, "all-out-defence")! } : press(question, bout, []),
  ["parry-circle"],
);

const RASH = ["beat-attack", "feint-attack", "graze", "real-first", "real-second", "all-out-double"];

/** Every combination that it knows, and otherwise All-Out Attack. */
export const reckless = policy(
  (question, bout) => press(question, bout, RASH),
  ["parry-riposte", "parry-gauche", "dodge-attack", "retreat-lunge"],
);
