import { plus } from "../../core/rating.ts";
import { isLegal } from "../../core/table.ts";
import { say, type Text } from "../../core/text.ts";
import { distanceRefusal } from "./attacks.ts";
import { PARRY, VOID } from "./basic-moves.ts";
import { isClose } from "./board.ts";
import { chanceOf, meanDamage } from "./d20.ts";
import { menuOf } from "./menu.ts";
import { refusal } from "./needs.ts";
import type {
  Attack,
  CounterDial,
  Defence,
  TempoFighter,
  FighterState,
  Menu,
  Response,
  Riposte,
  Thrust,
} from "./types.ts";

const ODDS = { chances: ["stops", "tempo"], means: ["taken"], own: ["stops", "tempo"] };
const EFFECT_ODDS = { chances: ["stops", "tempo", "catches"], means: ["taken"], own: ["stops", "tempo", "catches"] };
const RIPOSTE_ODDS = { chances: ["stops", "tempo", "hits"], means: ["damage"], own: ["stops"] };

/** Everything about an attack that decides which answers it allows. */
interface Threat {
  readonly by: "weapon" | "bare" | "missile";
  readonly success: boolean;
  readonly counterable: boolean;
  readonly close: boolean;
}

export function hasAction({ action }: FighterState): boolean {
  return action === "ready" || action === "held";
}

function meetRefusal(
  { state }: TempoFighter,
  { hands }: Menu,
  { id, move }: Defence,
  threat: Threat,
): Text | undefined {
  if (state.surprised) return refusal("surprised");
  if (state.action === "busy") return refusal("busy");
  if (move === VOID) return undefined;
  if (!hasAction(state) && id !== state.guard) return refusal("guard");
  if (threat.by === "weapon" && move === PARRY && hands.main.kind === "bare") return refusal("bareParry");
  const shields = hands.off.kind === "buckler" && (move.uses === "off" || move.uses === "both");
  return threat.by === "missile" && !shields ? refusal("missileDefence") : undefined;
}

export function isSpent({ state, profile }: TempoFighter, { id, move }: Defence): boolean {
  if (!state.parried || id !== state.guard) return false;
  return move.form === "once" || (move.form === "single" && !profile.multiParry);
}

export function voidOf({ defences }: Menu): Defence {
  return defences.find(({ move }) => move === VOID)!;
}

function defend(fighter: TempoFighter, menu: Menu, defence: Defence, threat: Threat): Response {
  const spent = isSpent(fighter, defence);
  const rolled = spent ? voidOf(menu) : defence;
  return {
    id: defence.id,
    label: defence.label,
    defence,
    spent,
    rating: rolled.rating,
    hint: spent ? say("tempo.hint.spent") : defence.hint,
    odds: rolled.move.effect === "none" ? ODDS : EFFECT_ODDS,
    refusal: defence.refusal ?? meetRefusal(fighter, menu, defence, threat) ?? rolled.refusal,
  };
}

function riposteRefusal({ state, profile }: TempoFighter, menu: Menu, threat: Threat): Text | undefined {
  if (!threat.counterable) return refusal("noCounter");
  if (state.action === "attacked") return refusal("riposteAfterAttack");
  if (state.riposted && !profile.multiRiposte) return refusal("riposteSpent");
  const guard = menu.defences.find(({ id }) => id === state.guard);
  return guard && !guard.move.riposte ? refusal("allOut") : undefined;
}

function counterDial(fighter: TempoFighter, menu: Menu, riposte: Riposte, threat: Threat): CounterDial {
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
  fighter: TempoFighter,
  menu: Menu,
  plain: readonly Response[],
  riposte: Riposte,
  threat: Threat,
): Response[] {
  const counters = counterDial(fighter, menu, riposte, threat);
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
    dials: [counters],
    odds: RIPOSTE_ODDS,
    minor: response !== best,
    refusal: response.refusal ?? (response.defence!.move.riposte ? barred : refusal("allOut")),
  }));
}

function drawUp(fighter: TempoFighter, menu: Menu, threat: Threat): Response[] {
  const plain = menu.defences.map((defence) => defend(fighter, menu, defence, threat));
  const decline: Response = {
    id: "decline",
    label: say(threat.success ? "tempo.move.take-it" : "tempo.move.let-pass"),
    hint: fighter.state.action === "ready" ? say("tempo.hint.decline") : undefined,
    passive: true,
    odds: { chances: [], means: ["taken"] },
  };
  return [
    ...plain,
    ...fighter.profile.ripostes.flatMap((riposte) => withRiposte(fighter, menu, plain, riposte, threat)),
    decline,
  ];
}

function actionNumber({ action }: FighterState): number {
  return action === "ready" ? 0 : action === "attacked" ? 1 : action === "defended" ? 2 : action === "held" ? 3 : 4;
}

/** Every answer to an attack: plain defences from the best down, then ripostes, and declining last. */
export function responsesTo(fighter: TempoFighter, { by, attack, success, occasion }: Thrust): readonly Response[] {
  const { state } = fighter;
  const menu = menuOf(fighter);
  const missile = attack.move.stroke === "shot";
  const bare = attack.wielded.kind === "bare" || attack.move.uses === "body";
  const counterable = occasion === "phase" && !missile;
  const close = isClose(fighter, by);
  // One number for all that `drawUp` reads, so that a simulation draws each list up once.
  let key = state.guard === null ? 0 : menu.defences.findIndex(({ id }) => id === state.guard) + 1;
  key = (key * 5 + actionNumber(state)) * 3 + (missile ? 2 : +bare);
  key = (key << 6) | (+success << 5) | (+counterable << 4) | (+close << 3);
  key |= (+state.parried << 2) | (+state.riposted << 1) | +state.surprised;
  let responses = menu.responses.get(key);
  if (!responses) {
    responses = drawUp(fighter, menu, {
      by: missile ? "missile" : bare ? "bare" : "weapon",
      success,
      counterable,
      close,
    });
    menu.responses.set(key, responses);
  }
  return responses;
}
