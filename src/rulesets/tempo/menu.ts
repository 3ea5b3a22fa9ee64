import { say } from "../../core/text.ts";
import { rateAttacks, strokeRating } from "./attacks.ts";
import { guardDial, rateDefences } from "./defences.ts";
import { handsOf } from "./hands.ts";
import type { Action, Defence, TempoFighter, Hand, Hands, Menu } from "./types.ts";

const HOLD: Action = {
  type: "hold",
  id: "hold",
  label: say("tempo.move.hold"),
  hint: say("tempo.hint.hold"),
  passive: true,
};
const OTHER: Action = {
  type: "other",
  id: "other",
  label: say("tempo.move.other"),
  hint: say("tempo.hint.other"),
  minor: true,
};

function escapes(fighter: TempoFighter, hands: Hands, defences: readonly Defence[]): Action[] {
  const guards = guardDial(defences, "any");
  return (["trap", "hood"] as const)
    .filter((from) => fighter.state[from])
    .map((from) => ({
      type: "escape",
      id: `escape-${from}`,
      from,
      label: say(`tempo.move.escape-${from}`),
      hint: say("tempo.hint.escape"),
      rating: strokeRating(fighter, hands.off.trapped ? hands.off : hands.main, from === "trap" ? "thrust" : "blow"),
      guards,
      dials: [guards],
      odds: { chances: ["frees"] },
    }));
}

function gripChanges({ profile, state }: TempoFighter, hands: Hands, hand: Hand): Action[] {
  const held = hands[hand];
  const spare = profile.fencer.weapon.filter((weapon) => {
    if (weapon === held.weapon || state.lost.includes(weapon.id) || state.trap?.weapon === weapon.id) return false;
    return hand === "main" || (weapon.values.grip !== "two" && hands.main.weapon?.values.grip !== "two");
  });
  const common = { type: "grip", hand, hint: OTHER.hint } as const;
  const changes = spare.map(({ id, name }): Action => ({
    ...common,
    id: `ready-${hand}-${id}`,
    weapon: id,
    label: say(`tempo.ready.${hand}`, { weapon: { raw: name } }),
    minor: !(held.trapped || (hand === "main" && held.kind === "bare")),
  }));
  if (!held.weapon) return changes;
  const label = say("tempo.drop", { weapon: held.label });
  return [...changes, { ...common, id: `drop-${hand}`, weapon: null, label, minor: true }];
}

function drawUp(fighter: TempoFighter): Menu {
  const hands = handsOf(fighter);
  const defences = rateDefences(fighter, hands);
  const attacks = rateAttacks(fighter, hands, defences);
  const actions = [
    ...escapes(fighter, hands, defences),
    ...attacks,
    HOLD,
    OTHER,
    ...gripChanges(fighter, hands, "main"),
    ...gripChanges(fighter, hands, "off"),
  ];
  return { hands, attacks, defences, actions, responses: new Map() };
}

/** The fighter's moves as they stand. Rating them is slow beside a simulated phase, so each menu is kept. */
export function menuOf(fighter: TempoFighter): Menu {
  const { profile, state } = fighter;
  const { grip, lost, trap, hood, bound, grappledBy } = state;
  const close = state.close.length > 0;
  if (!(grip || trap || hood || bound || grappledBy || close || lost.length > 0)) {
    return (profile.fresh ??= drawUp(fighter));
  }
  const key = JSON.stringify([grip, lost, trap?.weapon, !hood, bound, !grappledBy, close]);
  let menu = profile.menus.get(key);
  if (!menu) profile.menus.set(key, (menu = drawUp(fighter)));
  return menu;
}
