import { cachedMenu } from "../../core/menu-cache.ts";
import { plus } from "../../core/rating.ts";
import { isLegal, type OddsShown } from "../../core/table.ts";
import { say, type Text } from "../../core/text.ts";
import { distanceRefusal } from "./attacks.ts";
import { PARRY, VOID } from "./basic-moves.ts";
import { isClose } from "./board.ts";
import { chanceOf, meanDamage } from "./d20.ts";
import { menuOf } from "./menu.ts";
import { refusal } from "./requirements.ts";
import type {
  AskDefence,
  Attack,
  CounterSubOption,
  Defence,
  TempoFighter,
  FighterState,
  Menu,
  Profile,
  Response,
  Riposte,
  RolledAttack,
} from "./types.ts";

const ODDS = { chances: ["stops", "tempo"], means: ["taken"], own: ["stops", "tempo"] };
const EFFECT_ODDS = { chances: ["stops", "tempo", "catches"], means: ["taken"], own: ["stops", "tempo", "catches"] };
const RIPOSTE_ODDS = { chances: ["stops", "hits", "tempo"], means: ["damage"], own: ["stops"] };

/** Everything about an attack that decides which answers it allows. */
interface Threat {
  readonly by: "weapon" | "bare" | "missile";
  readonly success: boolean;
  readonly counterable: boolean;
  readonly close: boolean;
}

/** What a fighter has done so far this round. */
type RoundState = Pick<FighterState, "action" | "guard" | "parried" | "riposted" | "surprised">;

/** As much of a fighter as the code that builds their answers may see. */
interface Defender {
  readonly profile: Profile;
  readonly state: RoundState;
}

export function hasAction({ action }: RoundState): boolean {
  return action === "ready" || action === "held";
}

/** A fighter who still has their action spends it on their first defence, which becomes their guard. */
export function defendAsAction(state: FighterState, defence: string | null): void {
  if (!hasAction(state)) return;
  state.action = "defended";
  state.guard = defence;
}

function answerRefusal({ state }: Defender, { hands }: Menu, { id, move }: Defence, threat: Threat): Text | undefined {
  if (state.surprised) return refusal("surprised");
  if (state.action === "busy") return refusal("busy");
  if (move === VOID) return undefined;
  if (!hasAction(state) && id !== state.guard) return refusal("guard");
  if (threat.by === "weapon" && move === PARRY && hands.main.kind === "bare") return refusal("bareParry");
  const shields = hands.off.kind === "buckler" && (move.uses === "off" || move.uses === "both");
  return threat.by === "missile" && !shields ? refusal("missileDefence") : undefined;
}

export function isSpent({ state, profile }: Defender, { id, move }: Defence): boolean {
  if (!state.parried || id !== state.guard) return false;
  return move.form === "once" || (move.form === "single" && !profile.multiParry);
}

export function voidOf({ defences }: Menu): Defence {
  return defences.find(({ move }) => move === VOID)!;
}

/** A miss needs no stopping, so its answers show only what they can win. */
function oddsAgainst({ success }: Threat, odds: OddsShown): OddsShown {
  if (success) return odds;
  const gains = (names: readonly string[] = []): string[] =>
    names.filter((name) => name !== "stops" && name !== "taken");
  return { chances: gains(odds.chances), means: gains(odds.means), own: gains(odds.own) };
}

function defend(fighter: Defender, menu: Menu, defence: Defence, threat: Threat): Response {
  const spent = isSpent(fighter, defence);
  const rolled = spent ? voidOf(menu) : defence;
  return {
    id: defence.id,
    label: defence.label,
    item: defence.item,
    defence,
    spent,
    rating: rolled.rating,
    hint: spent ? say("tempo.hint.spent") : defence.hint,
    odds: oddsAgainst(threat, rolled.move.effect === "none" ? ODDS : EFFECT_ODDS),
    refusal: defence.refusal ?? answerRefusal(fighter, menu, defence, threat) ?? rolled.refusal,
  };
}

function riposteRefusal({ state, profile }: Defender, menu: Menu, threat: Threat): Text | undefined {
  if (!threat.counterable) return refusal("noCounter");
  if (state.action === "attacked") return refusal("riposteAfterAttack");
  if (state.riposted && !profile.multiRiposte) return refusal("riposteSpent");
  const guard = menu.defences.find(({ id }) => id === state.guard);
  return guard && !guard.move.riposte ? refusal("allOut") : undefined;
}

function counterSubOption(fighter: Defender, menu: Menu, riposte: Riposte, threat: Threat): CounterSubOption {
  const worth = ({ rating, dice }: Attack): number =>
    chanceOf(rating.total) * meanDamage(dice, fighter.profile.statistics.damage, 0);
  const options = menu.attacks
    .filter(({ move }) => move.riposte)
    .map((attack): Attack => ({
      ...attack,
      rating: plus(attack.rating, riposte.label, riposte.modifier),
      refusal: attack.refusal ?? distanceRefusal(attack, threat.close),
    }))
    .sort((a, b) => worth(b) - worth(a));
  return { id: "counter", label: say("tempo.counter"), options, remembered: true };
}

function withRiposte(
  fighter: Defender,
  menu: Menu,
  plain: readonly Response[],
  riposte: Riposte,
  threat: Threat,
): Response[] {
  const counters = counterSubOption(fighter, menu, riposte, threat);
  const barred =
    riposteRefusal(fighter, menu, threat) ?? (counters.options.some(isLegal) ? undefined : refusal("tooClose"));
  const best = plain.find((response) => isLegal(response) && response.defence!.move.riposte);
  const stops = riposte.kind === "stopping-blow";
  return plain.map((response) => ({
    ...response,
    id: `${response.id}+${riposte.kind}`,
    label: say(stops ? "tempo.stopThen" : "tempo.withRiposte", { defence: response.label, riposte: riposte.label }),
    hint: say(`tempo.hint.${riposte.kind}`),
    rating: stops ? undefined : response.rating,
    riposte,
    counters,
    subOptions: [counters],
    odds: oddsAgainst(threat, RIPOSTE_ODDS),
    minor: response !== best,
    refusal: response.refusal ?? (response.defence!.move.riposte ? barred : refusal("allOut")),
  }));
}

const [TAKE_IT, LET_PASS] = [true, false].map((success): readonly [spent: Response, ready: Response] => {
  const decline: Response = {
    id: "decline",
    label: say(success ? "tempo.move.take-it" : "tempo.move.let-pass"),
    passive: true,
    odds: success ? { chances: [], means: ["taken"] } : undefined,
  };
  return [
    { ...decline, hint: undefined },
    { ...decline, hint: say("tempo.hint.decline") },
  ];
});

function declineOf({ action }: RoundState, { success }: Pick<Threat, "success">): Response {
  return (success ? TAKE_IT : LET_PASS)![action === "ready" ? 1 : 0];
}

function buildResponses(menu: Menu, inputs: RoundState & Threat): Response[] {
  const fighter: Defender = { profile: menu.profile, state: inputs };
  const threat: Threat = inputs;
  const plain = menu.defences.map((defence) => defend(fighter, menu, defence, threat));
  return [
    ...plain,
    ...fighter.profile.ripostes.flatMap((riposte) => withRiposte(fighter, menu, plain, riposte, threat)),
    declineOf(fighter.state, threat),
  ];
}

const responsesFor = cachedMenu(buildResponses);

/** Every answer to an attack: plain defences from the best down, then ripostes, and declining last. */
export function responsesTo(
  fighter: TempoFighter,
  { by, attack, success, occasion }: RolledAttack,
): readonly Response[] {
  const { action, guard, parried, riposted, surprised } = fighter.state;
  const missile = attack.move.stroke === "shot";
  const bare = attack.wielded.kind === "bare" || attack.move.uses === "body";
  return responsesFor(menuOf(fighter), {
    action,
    guard,
    parried,
    riposted,
    surprised,
    by: missile ? "missile" : bare ? "bare" : "weapon",
    success,
    counterable: occasion === "phase" && !missile,
    close: isClose(fighter, by),
  });
}

/** The highest-rated plain defence, or declining when there is none. */
export function bestDefence(options: readonly Response[]): Response {
  let best: Response | undefined;
  for (const response of options) {
    if (response.riposte || !response.defence) break;
    if (isLegal(response) && (!best || response.rating!.total > best.rating!.total)) best = response;
  }
  return best ?? options.at(-1)!;
}

/** The last of the question's options, found without looking the others up. */
export function decline({ fighter, thrust }: AskDefence): Response {
  return declineOf(fighter.state, thrust);
}
