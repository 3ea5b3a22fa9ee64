import { cachedMenu } from "../../core/menu-cache.ts";
import { isProne, isUp, moveOf } from "./status.ts";
import { basicDefencesOf } from "./basic-defences.ts";
import { handsOf } from "./hands.ts";
import type { Blade, PhraseFighter, Moveset, MovesetInputs, Profile, Stroke } from "./types.ts";
import { manoeuvre, manoeuvreStroke, plainStrokes } from "./strokes.ts";

function buildMoveset(profile: Profile, inputs: MovesetInputs): Moveset {
  const fighter = { profile, ...inputs };
  const hands = handsOf(fighter);
  const { main, off } = hands;
  const plain = plainStrokes(fighter, main);
  const thrust = plain.find(({ id }) => id === "thrust");
  return {
    fighter,
    hands,
    plain,
    offHand: plainStrokes(fighter, off),
    lunge: manoeuvreStroke(fighter, thrust, "lunge"),
    fleche: manoeuvreStroke(fighter, thrust, "fleche"),
    riposte: manoeuvreStroke(fighter, plain[0], "riposte"),
    stopHit: manoeuvreStroke(fighter, thrust, "stop-hit"),
    feint: main && manoeuvre(fighter, main, "feint"),
    beat: main && manoeuvre(fighter, main, "beat"),
    basicDefences: basicDefencesOf(fighter, hands),
  };
}

const cached = cachedMenu(buildMoveset);

/** The fighter's strokes and defences as things stand. */
export function movesetOf(fighter: PhraseFighter): Moveset {
  const { profile, state, pools } = fighter;
  return cached(profile, {
    crippledArms: pools.arms,
    drawn: state.drawn,
    broken: state.broken,
    unready: state.unready,
    inCloseCombat: state.close.length > 0,
    offLine: state.offLine,
    beaten: state.beaten,
    prone: isProne(fighter),
    moveScore: moveOf(fighter),
  });
}

/** Whether a blow that was on its way can still be made. */
export function canStrike(fighter: PhraseFighter, { hand, weapon }: Blade): boolean {
  const blade = movesetOf(fighter).hands[hand];
  return isUp(fighter) && !fighter.state.stunned && blade?.weapon === weapon && !blade.refusal;
}

/** The same stroke as it stands now, for a counter-beat or a fall may have come since it was chosen. */
export function currentStroke(fighter: PhraseFighter, stroke: Stroke): Stroke {
  const { plain, riposte } = movesetOf(fighter);
  return (stroke.id === "riposte" ? riposte : plain.find(({ id }) => id === stroke.id)) ?? stroke;
}
