import { isProne, isReeling, isUp } from "./body.ts";
import { guardsOf } from "./guards.ts";
import { handsOf } from "./hands.ts";
import type { Blade, PhraseFighter, Kit, Stroke } from "./types.ts";
import { manoeuvre, manoeuvreStroke, plainStrokes } from "./strokes.ts";

function drawUp(fighter: PhraseFighter): Kit {
  const hands = handsOf(fighter);
  const { main, off } = hands;
  const plain = plainStrokes(fighter, main);
  const thrust = plain.find(({ id }) => id === "thrust");
  return {
    hands,
    plain,
    offHand: plainStrokes(fighter, off),
    lunge: manoeuvreStroke(fighter, thrust, "lunge"),
    fleche: manoeuvreStroke(fighter, thrust, "fleche"),
    riposte: manoeuvreStroke(fighter, plain[0], "riposte"),
    stopHit: manoeuvreStroke(fighter, thrust, "stop-hit"),
    feint: main && manoeuvre(fighter, main, "feint"),
    beat: main && manoeuvre(fighter, main, "beat"),
    guards: guardsOf(fighter, hands),
    menus: new Map(),
  };
}

/** The fighter's moves as they stand. Rating them is slow beside a simulated turn, so each kit is kept. */
export function kitOf(fighter: PhraseFighter): Kit {
  const { profile, state, pools } = fighter;
  const { beaten, offLine, close, drawn, unready, broken } = state;
  const bits =
    (beaten << 6) |
    (pools.arms << 4) |
    (+offLine << 3) |
    (+isProne(fighter) << 2) |
    (+isReeling(fighter) << 1) |
    +(close.length > 0);
  const key = drawn || unready.length + broken.length > 0 ? JSON.stringify([bits, drawn, unready, broken]) : bits;
  let kit = profile.kits.get(key);
  if (!kit) profile.kits.set(key, (kit = drawUp(fighter)));
  return kit;
}

/** Whether a blow that was on its way can still be made. */
export function canStrike(fighter: PhraseFighter, { hand, weapon }: Blade): boolean {
  const blade = kitOf(fighter).hands[hand];
  return isUp(fighter) && !fighter.state.stunned && blade?.weapon === weapon && !blade.refusal;
}

/** The same stroke as it stands now, for a counter-beat or a fall may have come since it was chosen. */
export function current(fighter: PhraseFighter, stroke: Stroke): Stroke {
  const { plain, riposte } = kitOf(fighter);
  return (stroke.id === "riposte" ? riposte : plain.find(({ id }) => id === stroke.id)) ?? stroke;
}
