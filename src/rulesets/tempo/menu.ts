import { cachedMenu } from "../../core/menu-cache.ts";
import { stuntOption, STUNTS } from "../../core/stunts.ts";
import { labelFor, say } from "../../core/text.ts";
import { rateAttacks, strokeRating } from "./attacks.ts";
import { guardSubOption, rateDefences } from "./defences.ts";
import { handsOf } from "./hands.ts";
import { isEmpty, reloads } from "./missiles.ts";
import type { Action, Defence, MenuSubject, Hand, Hands, Menu, MenuState, Profile } from "./types.ts";

const HOLD: Action = {
  type: "hold",
  id: "hold",
  label: say("tempo.move.hold"),
  hint: say("tempo.hint.hold"),
  passive: true,
};
/** Players try a stunt instead. Bout scripts still name this. */
const OTHER: Action = {
  type: "other",
  id: "other",
  label: say("tempo.move.other"),
  hint: say("tempo.hint.other"),
  minor: true,
  unlisted: true,
};
const OWN_STUNTS = [
  stuntOption("take-tempo", 0, "tempo.stunt"),
  stuntOption("disarm", -4, "tempo.stunt"),
  stuntOption("scatter", -2, "tempo.stunt"),
];

function escapes(fighter: MenuSubject, hands: Hands, defences: readonly Defence[]): Action[] {
  const guards = guardSubOption(defences, "any");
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
      subOptions: [guards],
      odds: { chances: ["frees"] },
    }));
}

function gripChanges(fighter: MenuSubject, hands: Hands, hand: Hand): Action[] {
  const { profile, state } = fighter;
  const held = hands[hand];
  const spare = profile.fencer.weapon.filter((weapon) => {
    if (weapon === held.weapon || state.lost.includes(weapon.id) || state.trap?.weapon === weapon.id) return false;
    return hand === "main" || (weapon.values.grip !== "two" && hands.main.weapon?.values.grip !== "two");
  });
  const isWanting = held.trapped || (hand === "main" && (held.kind === "bare" || isEmpty(fighter, held)));
  const common = { type: "grip", hand, hint: OTHER.hint } as const;
  const changes = spare.map((weapon): Action => ({
    ...common,
    id: `ready-${hand}-${weapon.id}`,
    weapon: weapon.id,
    label: say(`tempo.ready.${hand}`, { weapon: labelFor(weapon) }),
    minor: !isWanting || isEmpty(fighter, { weapon }),
  }));
  if (!held.weapon) return changes;
  const label = say("tempo.drop", { weapon: held.label });
  return [...changes, { ...common, id: `drop-${hand}`, weapon: null, label, minor: true }];
}

function buildMenu(profile: Profile, state: MenuState): Menu {
  const fighter = { profile, state };
  const hands = handsOf(fighter);
  const defences = rateDefences(fighter, hands);
  const attacks = rateAttacks(fighter, hands, defences);
  const actions = [
    ...escapes(fighter, hands, defences),
    ...attacks,
    ...reloads(fighter, hands),
    HOLD,
    OTHER,
    ...gripChanges(fighter, hands, "main"),
    ...gripChanges(fighter, hands, "off"),
    ...STUNTS,
    ...OWN_STUNTS,
  ];
  return { profile, hands, attacks, defences, actions };
}

function isUnhampered({ grip, lost, unloaded, trap, hood, bound, grappledBy, close }: MenuState): boolean {
  return !(grip || trap || hood || bound || grappledBy) && lost.length + unloaded.length + close.length === 0;
}

const menuFor = cachedMenu(buildMenu, isUnhampered);

/** The fighter's moves as things stand. */
export function menuOf({ profile, state }: MenuSubject): Menu {
  const { grip, lost, unloaded, trap, hood, bound, grappledBy, close } = state;
  return menuFor(profile, { grip, lost, unloaded, trap, hood, bound, grappledBy, close });
}
