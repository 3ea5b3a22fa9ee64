import { defaultTarget } from "../../core/bout.ts";
import type { Policy } from "../../core/ruleset.ts";
import { type Choice, isLegal, type Option } from "../../core/table.ts";
import { isFoe, isUp } from "./body.ts";
import { feintResistance, weaponSkill } from "./contests.ts";
import type { Location } from "./fields.ts";
import { launchRating, strokeFor, WARNED } from "./offence.ts";
import { bestBy, lastResort, legal, meetBeat, recovery } from "./policies.ts";
import { coverOf, dangerFrom, holding, menaceOf, riposteRisk, supposing } from "./prospects.ts";
import { RETREAT, RETREAT_BONUS } from "./responses.ts";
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
} from "./types.ts";
import { blowWorth, chanceOf, contestOf, landingChance } from "./worth.ts";

type Weighed = Choice & { readonly worth: number };

/** What a used retreat or parry might have been worth later in the second, in hit points. */
const SPENT = 0.1;
const FAIR_DEFENCE = 0.5;
/** A rarer result of a contest is not worth the time to weigh. */
const NEGLIGIBLE = 0.02;

function remembered<K, V>(find: (key: K) => V): (key: K) => V {
  const found = new Map<K, V>();
  return (key) => (found.has(key) ? found : found.set(key, find(key))).get(key)!;
}

/** Weighs each attack on one foe: what it should do, less what it lays the attacker open to. */
function scales(
  bout: PhraseBout,
  fighter: PhraseFighter,
  foe: PhraseFighter,
): (action: Offence, stroke: Stroke, location: Location) => number {
  const { shock, feint } = fighter.state;
  const earlier = feint?.foe === foe.id ? feint.amount : 0;
  const foes = bout.fighters.filter((other) => isFoe(fighter, other));
  const danger = (self: PhraseFighter): number => foes.reduce((sum, other) => sum + dangerFrom(other, self), 0);
  const calm = danger(fighter);
  const risks = remembered((posture: string) => {
    const self = supposing(fighter, {
      stance: posture === "exposed" ? posture : "normal",
      lunged: posture === "lunge",
    });
    return { later: danger(self) - calm, riposte: riposteRisk(foe, self) };
  });
  const beatenBy = remembered((beaten: number) => supposing(foe, { beaten: Math.max(beaten, foe.state.beaten) }));
  const relief = remembered((beaten: number) => dangerFrom(foe, fighter) - dangerFrom(beatenBy(beaten), fighter));
  const covers = remembered((stroke: Stroke) =>
    remembered((location: Location) =>
      remembered((beaten: number) => coverOf(fighter, beatenBy(beaten), stroke, location)),
    ),
  );

  return (action, stroke, location) => {
    const cover = covers(stroke)(location);
    const risk = risks(action.allOut ? "exposed" : stroke.id === "lunge" ? "lunge" : "normal");
    const strike = (part: Part, edge: number, beaten: number, answered: boolean): number => {
      const skill = stroke.rating.total + (part.type === "strike" ? part.modifier : 0) + location.modifier - shock;
      const lands = landingChance(skill, holding(cover(beaten), edge));
      const parried = answered ? landingChance(skill, 0) - lands : 0;
      return lands * blowWorth(strokeFor(stroke, part), foe.profile, location) - parried * risk.riposte;
    };
    const play = ([first, second]: Offence["parts"], warned: number): number => {
      if (first.type === "strike") {
        const opening = strike(first, warned - earlier, 0, !(second && action.combination));
        return second ? opening + strike(second, -earlier, 0, true) : opening;
      }
      const resistance = first.type === "feint" ? feintResistance(foe) : weaponSkill(foe);
      let worth = 0;
      for (const [penalty, chance] of contestOf(action.rating.total, resistance.total + warned).penalties) {
        if (chance < NEGLIGIBLE) continue;
        const beaten = first.type === "beat" ? penalty : 0;
        const edge = -Math.max(second ? earlier : 0, penalty - beaten);
        // Alone, a contest is worth what it adds to next turn's attack.
        const attack = second
          ? strike(second, edge, beaten, true)
          : strike(first, edge, beaten, true) - strike(first, 0, 0, true);
        worth += chance * (attack + relief(beaten));
      }
      return worth;
    };
    if (!action.combination) return play(action.parts, 0) - risk.later;
    const { wins } = contestOf(launchRating(action, stroke).total - shock, weaponSkill(foe).total);
    return wins * play(action.parts, 0) + (1 - wins) * play([action.parts[0]], WARNED);
  };
}

/** The torso, and the part that would pay best against a fair defence. */
function aimsWorthWeighing({ aims, parts }: Offence, stroke: Stroke, { profile }: PhraseFighter): Aim[] {
  const last = parts.at(-1)!;
  const skill = stroke.rating.total + (last.type === "strike" ? last.modifier : 0);
  const worth = ({ location, refusal }: Aim): number =>
    refusal ? -1 : landingChance(skill + location.modifier, FAIR_DEFENCE) * blowWorth(stroke, profile, location);
  return [...new Set([aims.options[0]!, bestBy(aims.options, worth)!])];
}

function act(question: AskAction, bout: PhraseBout): Choice {
  const { fighter } = question;
  const option = recovery(question, 1);
  if (option) return { option };
  const target = defaultTarget(bout, fighter, isUp);
  if (!target) return { option: legal(question, "wait")! };
  const weigh = scales(bout, fighter, target);
  let best: Weighed | undefined;
  for (const action of question.options) {
    if (action.type !== "offence" || !isLegal(action) || question.targetRefusal?.(action, target)) continue;
    const strikes = action.parts.at(-1)!.type === "strike";
    // Two masters who only ever prepared would never finish.
    if (!strikes && (fighter.state.feint || target.state.beaten || bout.round % 3 === 0)) continue;
    for (const stroke of action.strokes.options.filter(isLegal)) {
      for (const aim of aimsWorthWeighing(action, stroke, target)) {
        const worth = weigh(action, stroke, aim.location);
        if (!best || worth > best.worth) best = { option: action, target, subOptions: { stroke, aim }, worth };
      }
    }
  }
  if (fighter.state.shock > 0 && (!best || best.worth < dangerFrom(target, fighter) / 2))
    return { option: legal(question, "all-out-defence")! };
  return best ?? lastResort(question);
}

function weighResponse(
  question: AskDefence,
  response: Response,
  footing: Option | undefined,
  stroke: Stroke | undefined,
): Weighed {
  const { fighter, foe, threat } = question;
  const { guard, second, combination } = response;
  const step = footing === RETREAT ? 1 : 0;
  const first = holding(guard?.rating.total, step * RETREAT_BONUS);
  const held = first + (1 - first) * holding(second?.rating.total, step * RETREAT_BONUS);
  let worth = (held - 1) * blowWorth(question.stroke, fighter.profile, threat.location);
  worth -= SPENT * (step + (guard?.means === "body" ? 0 : 1));
  const circles = guard?.id === "circle-parry" ? 1 : second ? 1 - first : 0;
  if (circles && !fighter.state.offLine) worth -= circles * menaceOf(fighter, foe);
  if (stroke && (combination === "parry-gauche" || stroke.reach + stroke.stretch >= threat.gap + step)) {
    const [torso] = foe.profile.locations;
    // The parry that a Riposte manoeuvre follows has a margin of about 2.
    const self = supposing(fighter, {
      parried: { foe: foe.id, amount: 2 },
      used: { ...fighter.state.used, main: fighter.state.used.main + 1 },
    });
    const lands = landingChance(stroke.rating.total, holding(coverOf(self, foe, stroke, torso)));
    const back = (chanceOf(stroke.rating.total) - lands) * riposteRisk(foe, self);
    worth += (guard ? held : 1) * (lands * blowWorth(stroke, foe.profile, torso) - back);
  }
  return { option: response, subOptions: { ...(footing && { footing }), ...(stroke && { stroke }) }, worth };
}

function defend(question: AskDefence): Choice {
  const weighed = question.options
    .filter((response) => isLegal(response) && !response.passive)
    .flatMap((response) =>
      (response.footing?.options ?? [undefined]).flatMap((footing) =>
        (response.counters?.options.filter(isLegal) ?? [undefined]).map((stroke) =>
          weighResponse(question, response, footing, stroke),
        ),
      ),
    );
  return bestBy(weighed, ({ worth }) => worth)!;
}

/** Looks one exchange ahead, through the same ratings as the rules. It never sees a secret roll. */
export const master: Policy<Phrase> = {
  answer(question, bout): Choice {
    if (question.kind === "action") return act(question, bout);
    return question.kind === "defence" ? defend(question) : meetBeat(question);
  },
};
