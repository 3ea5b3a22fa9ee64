import { rate } from "../../core/rating.ts";
import type { Figure, Row, SheetView } from "../../core/ruleset.ts";
import { isListed, type Option } from "../../core/table.ts";
import { say } from "../../core/text.ts";
import { isDown } from "./board.ts";
import { armourOf } from "./harm.ts";
import { menuOf, movementOptions, named, refusal } from "./menu.ts";
import { GROWTH } from "./practice.ts";
import { RESTS } from "./recovery.ts";
import type { Action, VigorFighter, VigorBout } from "./types.ts";
import { stanceName } from "./stances.ts";

export function rowOf(_bout: VigorBout, fighter: VigorFighter): Row {
  if (isDown(fighter)) return { state: "down", figures: [] };
  const { band, last } = fighter.state;
  const figures: Figure[] = [];
  if (band !== "engaged") figures.push({ label: say(`vigor.choice.${band}`) });
  if (last) figures.push({ label: say("vigor.figure.last", { stance: stanceName(fighter.profile, last) }) });
  return { state: "ready", figures };
}

function figuresOf(fighter: VigorFighter): Figure[] {
  const { melee, speed } = fighter.profile;
  const figure = (name: string, value: number): Figure => ({
    label: say(`vigor.field.${name}`),
    rating: rate(melee.label, value),
  });
  return [
    { label: say("vigor.figure.damage", { die: say(`vigor.die.${melee.die}`) }) },
    { label: say("vigor.field.attack"), rating: melee.attack },
    figure("defense", melee.defense),
    figure("piercing", melee.piercing),
    { label: say("vigor.figure.armour"), rating: rate(say("vigor.figure.armour"), armourOf(fighter)) },
    { label: say("vigor.figure.speed"), rating: speed },
  ];
}

export function sheetOf(bout: VigorBout, fighter: VigorFighter): SheetView {
  const { actions } = menuOf(bout, fighter);
  const dying = fighter.pools.dying > 0 ? "dying" : undefined;
  const busy = dying ?? (bout.fighters.length > 1 ? "inFight" : undefined);
  const ofType = (...types: Action["type"][]): Option[] =>
    actions
      .filter((action) => types.includes(action.type) && isListed(action))
      .map((action) => (dying ? { ...action, refusal: refusal(dying) } : action));
  const rests = Object.entries(RESTS).map(([id, rest]) => {
    const reason = busy ?? rest.refusalReason(fighter);
    return { ...named(id), refusal: reason === undefined ? undefined : refusal(reason) };
  });
  return {
    figures: figuresOf(fighter),
    hands: fighter.profile.hands,
    groups: [
      { label: say("vigor.group.attacks"), options: ofType("strike", "block", "shot") },
      { label: say("vigor.group.movement"), options: movementOptions(fighter.profile) },
      { label: say("vigor.group.recovery"), options: [...ofType("drink"), ...rests] },
      { label: say("vigor.group.growth"), options: Object.keys(GROWTH).map((id) => ({ ...named(id), minor: true })) },
      { label: say("vigor.group.others"), options: ofType("reload", "stunt", "don", "other"), inFightOnly: true },
    ],
  };
}
