/**
 * The master scores every legal choice in hit points, and takes the best. An attack scores the injury that it should
 * do, less the added risk from a riposte and from the foes' next turns. A defence scores the injury that it should
 * prevent, plus what its counter-attack should do.
 */
import { bestBy } from "../../../core/best.ts";
import { retreatFrom } from "../../../core/map/retreats.ts";
import type { Policy } from "../../../core/ruleset.ts";
import { type Choice, isLegal, type Option } from "../../../core/table.ts";
import { withShock } from "../attack.ts";
import { MAP } from "../map.ts";
import { isFoe, isUp } from "../status.ts";
import { feintResistance, weaponSkill } from "../contests.ts";
import type { Location } from "../fields.ts";
import { launchRating, strokeFor, WARNED } from "../offence.ts";
import { strikeRating } from "../offence-ratings.ts";
import { canLand, lastResort, findLegal, answerBeat, plain, recovery } from "./policies.ts";
import {
  bestDefenceAgainst,
  dangerFrom,
  defenceChance,
  basicAttackValue,
  meanParryMargin,
  riposteRisk,
  withState,
} from "./evaluation.ts";
import { RETREAT, RETREAT_BONUS, RETREAT_SQUARES } from "../responses.ts";
import { reaches } from "../strokes.ts";
import type {
  Aim,
  AskAction,
  AskDefence,
  PhraseFighter,
  Offence,
  Part,
  Phrase,
  PhraseBout,
  Response,
  Stroke,
} from "../types.ts";
import { blowValue, chanceOf, contestOf, landingChance, markValue } from "./odds.ts";

type ScoredChoice = Choice & { readonly value: number };

/** What a used retreat or parry might have been worth later in the second, in hit points. */
const SPENT_DEFENCE_COST = 0.1;
/** Two good fencers who give ground can cover themselves for ever. After this many rounds it defends as `plain` does. */
const PATIENCE = 15;
/** A rarer result of a contest is not worth the time to score. */
const NEGLIGIBLE = 0.02;

function memoize<K, V>(find: (key: K) => V): (key: K) => V {
  const found = new Map<K, V>();
  return (key) => (found.has(key) ? found : found.set(key, find(key))).get(key)!;
}

/** Scores each attack on one foe: what it should do, less what it lays the attacker open to. */
function attackEvaluator(
  bout: PhraseBout,
  fighter: PhraseFighter,
  foe: PhraseFighter,
): (action: Offence, stroke: Stroke, location: Location) => number {
  const { shock, feint } = fighter.state;
  const turn = { initiator: fighter, shock };
  const earlierFeint = feint?.foe === foe.id ? feint.amount : 0;
  // Each has a whole Move before this fighter's next turn.
  const foes = bout.fighters.filter(
    (other) => isFoe(fighter, other) && MAP.canGetAt(bout, other, fighter, bout.map && MAP.settings.moveOf(other)),
  );
  const danger = (self: PhraseFighter): number => foes.reduce((sum, other) => sum + dangerFrom(bout, other, self), 0);
  const baseline = danger(fighter);
  const risks = memoize((posture: string) => {
    const self = withState(fighter, {
      stance: posture === "exposed" ? posture : "normal",
      lunged: posture === "lunge",
    });
    return { later: danger(self) - baseline, riposte: riposteRisk(bout, foe, self) };
  });
  const beatenBy = memoize((beaten: number) => withState(foe, { beaten: Math.max(beaten, foe.state.beaten) }));
  const relief = memoize(
    (beaten: number) => dangerFrom(bout, foe, fighter) - dangerFrom(bout, beatenBy(beaten), fighter),
  );
  const bestDefences = memoize((stroke: Stroke) =>
    memoize((location: Location) =>
      memoize((beaten: number) => bestDefenceAgainst(fighter, beatenBy(beaten), stroke, location)),
    ),
  );

  return (action, stroke, location) => {
    const bestDefence = bestDefences(stroke)(location);
    const risk = risks(action.allOut ? "exposed" : stroke.id === "lunge" ? "lunge" : "normal");
    const strike = (part: Part, toDefence: number, beaten: number, answered: boolean): number => {
      const skill = withShock(turn, fighter, strikeRating(action, part, stroke, location)).total;
      const lands = landingChance(skill, defenceChance(bestDefence(beaten), toDefence));
      const parried = answered ? landingChance(skill, 0) - lands : 0;
      return lands * blowValue(strokeFor(stroke, part), foe.profile, location, bout.goal) - parried * risk.riposte;
    };
    const partsValue = ([first, second]: Offence["parts"], warned: number): number => {
      if (first.type === "strike") {
        const opening = strike(first, warned - earlierFeint, 0, !(second && action.combination));
        return second ? opening + strike(second, -earlierFeint, 0, true) : opening;
      }
      const resistance = first.type === "feint" ? feintResistance(foe) : weaponSkill(foe);
      let value = 0;
      for (const [penalty, chance] of contestOf(action.rating.total, resistance.total + warned).penalties) {
        if (chance < NEGLIGIBLE) continue;
        const beaten = first.type === "beat" ? penalty : 0;
        const toDefence = -Math.max(second ? earlierFeint : 0, penalty - beaten);
        // Alone, a contest is worth what it adds to next turn's attack.
        const attack = second
          ? strike(second, toDefence, beaten, true)
          : strike(first, toDefence, beaten, true) - strike(first, 0, 0, true);
        value += chance * (attack + relief(beaten));
      }
      return value;
    };
    if (!action.combination) return partsValue(action.parts, 0) - risk.later;
    const { wins } = contestOf(withShock(turn, fighter, launchRating(action, stroke)).total, weaponSkill(foe).total);
    return wins * partsValue(action.parts, 0) + (1 - wins) * partsValue([action.parts[0]], WARNED);
  };
}

/** The torso, and the part that would pay best against a fair defence. */
function candidateAims({ goal }: PhraseBout, action: Offence, stroke: Stroke, { profile }: PhraseFighter): Aim[] {
  const { aims, parts } = action;
  const skillAt = (location: Location): number => strikeRating(action, parts.at(-1)!, stroke, location).total;
  const value = ({ location, refusal }: Aim): number =>
    refusal ? -1 : markValue(stroke, skillAt(location), profile, location, goal);
  return [...new Set([aims.options[0]!, bestBy(aims.options, value)!])];
}

function act(question: AskAction, bout: PhraseBout, random: () => number): Choice {
  const { fighter } = question;
  const option = recovery(question, 1);
  if (option) return { option };
  const target = MAP.chooseFoe(bout, fighter, isUp);
  if (!target) return { option: findLegal(question, "wait")! };
  const arrived = MAP.arrivedAt(bout, fighter, target);
  const isCornered = arrived && retreatFrom(MAP, bout, target, arrived.place, RETREAT_SQUARES) === null;
  const score = attackEvaluator(bout, arrived ?? fighter, isCornered ? withState(target, { cornered: true }) : target);
  const lands = memoize((stroke: Stroke) => canLand(bout, fighter, target, stroke));
  let best: ScoredChoice | undefined;
  for (const action of question.options) {
    if (action.type !== "offence" || !isLegal(action) || question.targetRefusal?.(action, target)) continue;
    const strikes = action.parts.at(-1)!.type === "strike";
    // Two masters who only ever prepared would never finish.
    if (!strikes && (fighter.state.feint || target.state.beaten || bout.round % 3 === 0 || bout.round > PATIENCE))
      continue;
    for (const stroke of action.strokes.options.filter((one) => isLegal(one) && lands(one))) {
      for (const aim of candidateAims(bout, action, stroke, target)) {
        const value = score(action, stroke, aim.location);
        if (!best || value > best.value) best = { option: action, target, subOptions: { stroke, aim }, value };
      }
    }
  }
  if (!best && !arrived) return plain.answer(question, bout, random);
  if (fighter.state.shock > 0 && (!best || best.value < dangerFrom(bout, target, fighter) / 2))
    return { option: findLegal(question, "all-out-defence")! };
  return best ?? lastResort(question);
}

function scoreResponse(
  bout: PhraseBout,
  question: AskDefence,
  response: Response,
  footing: Option | undefined,
  stroke: Stroke | undefined,
): ScoredChoice {
  const { fighter, foe, threat } = question;
  const { defence, second, combination } = response;
  const step = footing === RETREAT ? 1 : 0;
  const first = defenceChance(defence?.rating.total, step * RETREAT_BONUS);
  const held = first + (1 - first) * defenceChance(second?.rating.total, step * RETREAT_BONUS);
  let value = (held - 1) * blowValue(question.stroke, fighter.profile, threat.location, bout.goal);
  value -= SPENT_DEFENCE_COST * (step + (defence?.means === "body" ? 0 : 1));
  const circles = defence?.id === "circle-parry" ? 1 : second ? 1 - first : 0;
  if (circles && !fighter.state.offLine) value -= circles * basicAttackValue(bout, fighter, foe, { aimed: true });
  if (stroke && (combination === "parry-gauche" || reaches(stroke, threat.gap + step * RETREAT_SQUARES))) {
    const [torso] = foe.profile.locations;
    const isRiposte = defence && stroke.id === "riposte";
    const amount = isRiposte ? meanParryMargin(fighter, threat, defence.rating.total + step * RETREAT_BONUS) : 0;
    const self = withState(fighter, {
      parried: { foe: foe.id, amount },
      used: { ...fighter.state.used, main: fighter.state.used.main + 1 },
    });
    const lands = landingChance(stroke.rating.total, defenceChance(bestDefenceAgainst(self, foe, stroke, torso)));
    const back = (chanceOf(stroke.rating.total) - lands) * riposteRisk(bout, foe, self);
    value += (defence ? held : 1) * (lands * blowValue(stroke, foe.profile, torso, bout.goal) - back);
  }
  return { option: response, subOptions: { ...(footing && { footing }), ...(stroke && { stroke }) }, value };
}

function defend(bout: PhraseBout, question: AskDefence): Choice {
  const scored = question.options
    .filter((response) => isLegal(response) && !response.passive)
    .flatMap((response) =>
      (response.footing?.options ?? [undefined]).flatMap((footing) =>
        (response.counters?.options.filter(isLegal) ?? [undefined]).map((stroke) =>
          scoreResponse(bout, question, response, footing, stroke),
        ),
      ),
    );
  return bestBy(scored, ({ value }) => value)!;
}

/** Looks one exchange ahead, through the same ratings as the rules. It never sees a secret roll. */
export const master: Policy<Phrase> = {
  answer(question, bout, random): Choice {
    if (question.kind === "action") return act(question, bout, random);
    if (bout.round > PATIENCE) return plain.answer(question, bout, random);
    return question.kind === "defence" ? defend(bout, question) : answerBeat(question);
  },
};
