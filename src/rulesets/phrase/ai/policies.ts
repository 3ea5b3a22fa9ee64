import { bestBy } from "../../../core/best.ts";
import { mapUnder } from "../../../core/map/on-map.ts";
import type { Policy } from "../../../core/ruleset.ts";
import { type Choice, isLegal } from "../../../core/table.ts";
import { actionsLeft, isUp } from "../status.ts";
import { MAP, reachOf } from "../map.ts";
import type {
  Action,
  Aim,
  AskAction,
  AskCounterBeat,
  AskDefence,
  PhraseFighter,
  Offence,
  Phrase,
  PhraseBout,
  Response,
  Stroke,
} from "../types.ts";
import { blowValue, markValue } from "./odds.ts";

/** Another part must be this many times as good a mark. */
const TORSO_PREFERENCE = 1.5;

export function findLegal({ options }: AskAction, id: string): Action | undefined {
  return options.find((action) => action.id === id && isLegal(action));
}

/** What comes before any attack: drawing a weapon, readying it, and standing up. */
export function recovery(question: AskAction, maxBeaten: number): Action | undefined {
  const { state } = question.fighter;
  const needsReadying = state.offLine || state.beaten > maxBeaten || state.unready.length > 0;
  return (
    question.options.find((action) => action.type === "draw" && isLegal(action)) ??
    (needsReadying ? findLegal(question, "ready") : undefined) ??
    findLegal(question, "stand")
  );
}

/** With no attack to make: put right what can be, defend all-out while shock passes, and yield when nothing will help. */
export function lastResort(question: AskAction): Choice {
  const { fighter } = question;
  const passing = fighter.state.shock > 0 || actionsLeft(fighter) === 0;
  const option =
    findLegal(question, "ready") ??
    findLegal(question, "step-back") ??
    findLegal(question, passing ? "all-out-defence" : "yield")!;
  return { option };
}

function isBasic({ id, parts, strokes }: Offence): boolean {
  return parts.length === 1 && id === strokes.options[0]!.id && id !== "riposte" && strokes.options[0]!.stretch === 0;
}

/** Whether the Move that is left brings a foe within this stroke's reach. */
export function canLand(bout: PhraseBout, fighter: PhraseFighter, { place }: PhraseFighter, stroke: Stroke): boolean {
  if (!place || !fighter.place || !mapUnder(bout)) return true;
  return MAP.routeTo(bout, fighter, [place], reachOf(stroke)) !== undefined;
}

/** The torso, unless armour makes another part far the better mark. */
function basicAttack({ fighter, options }: AskAction, target: PhraseFighter, bout: PhraseBout): Choice | undefined {
  const { goal } = bout;
  const basic = options.filter(
    (action): action is Offence => action.type === "offence" && isLegal(action) && isBasic(action),
  );
  const inReach = bout.map ? basic.filter(({ strokes }) => canLand(bout, fighter, target, strokes.options[0]!)) : basic;
  // With none in reach, any will do to walk nearer.
  const attacks = inReach.length > 0 ? inReach : basic;
  const { profile } = target;
  const value = ({ option, aim: { location } }: { option: Offence; aim: Aim }): number => {
    const worth = markValue(
      option.strokes.options[0]!,
      option.rating.total + location.modifier,
      profile,
      location,
      goal,
    );
    return location.part === "torso" ? worth * TORSO_PREFERENCE : worth;
  };
  const aimsOf = ({ aims }: Offence): Aim[] =>
    profile.suits.length > 0 ? aims.options.filter(isLegal) : [aims.options[0]!];
  const best = bestBy(
    attacks.flatMap((option) => aimsOf(option).map((aim) => ({ option, aim }))),
    value,
  );
  return best && { option: best.option, target, subOptions: { aim: best.aim } };
}

function basicAction(question: AskAction, bout: PhraseBout, preferred: readonly string[]): Choice {
  const option = recovery(question, 2);
  if (option) return { option };
  const target = MAP.chooseFoe(bout, question.fighter, isUp);
  if (!target) return { option: findLegal(question, "wait")! };
  for (const id of preferred) {
    const action = findLegal(question, id);
    if (action?.type !== "offence" || question.targetRefusal?.(action, target)) continue;
    if (!canLand(bout, question.fighter, target, action.strokes.options[0]!)) continue;
    if (blowValue(action.strokes.options[0]!, target.profile, target.profile.locations[0], bout.goal) > 0)
      return { option: action, target };
  }
  return basicAttack(question, target, bout) ?? lastResort(question);
}

/** The highest defence that leaves the point in line, with a retreat while there is one. */
function safest({ options }: AskDefence): Response {
  const usable = options.filter(
    (response) => isLegal(response) && response.defence && !response.combination && response.id !== "circle-parry",
  );
  return bestBy(usable, ({ rating }) => rating!.total) ?? options.find(isLegal)!;
}

function preferredResponse({ options }: AskDefence, ids: readonly string[]): Response | undefined {
  return options.find((response) => ids.includes(response.id) && isLegal(response));
}

/** A counter-beat, when the fencer has bought Beat up to the full skill. */
export function answerBeat({ options: [resist, counter] }: AskCounterBeat): Choice {
  return { option: counter!.rating.total >= resist!.rating.total ? counter! : resist! };
}

function policy(
  attack: (question: AskAction, bout: PhraseBout) => Choice,
  defences: readonly string[],
): Policy<Phrase> {
  return {
    answer(question, bout): Choice {
      if (question.kind === "action") return attack(question, bout);
      if (question.kind === "counter-beat") return answerBeat(question);
      return { option: preferredResponse(question, defences) ?? safest(question) };
    },
  };
}

/** Plain attacks, a riposte whenever it is known and allowed, and otherwise the best defence. */
export const plain = policy((question, bout) => basicAction(question, bout, []), ["parry-riposte"]);

/** Defends all-out until shock has passed, and gives ground sooner than riposte. */
export const cautious = policy(
  (question, bout) =>
    question.fighter.state.shock > 1
      ? { option: findLegal(question, "all-out-defence")! }
      : basicAction(question, bout, []),
  ["parry-circle"],
);

const RECKLESS_ATTACKS = ["beat-attack", "feint-attack", "graze", "real-first", "real-second", "all-out-double"];

/** Every combination that it knows, and otherwise All-Out Attack. */
export const reckless = policy(
  (question, bout) => basicAction(question, bout, RECKLESS_ATTACKS),
  ["parry-riposte", "parry-gauche", "dodge-attack", "retreat-lunge"],
);
