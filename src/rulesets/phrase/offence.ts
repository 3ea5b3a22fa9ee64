import { note, title } from "../../core/events.ts";
import { inSituation, plus, type Rating, type Term } from "../../core/rating.ts";
import { type Choice, chosenSetting, type Table } from "../../core/table.ts";
import { say } from "../../core/text.ts";
import { shaken } from "./attack.ts";
import { isUp } from "./body.ts";
import { beat, feint, launch, readBody } from "./contests.ts";
import { strike } from "./exchange.ts";
import type { Location } from "./fields.ts";
import { canStrike, current } from "./kit.ts";
import { gapFor } from "./measure.ts";
import type { PhraseFighter, Offence, Part, PhraseBout, Play, Stroke } from "./types.ts";
import { LEAST_SKILL } from "./three-dice.ts";
import { move, refusal, term, told } from "./words.ts";

/** What a failed launch gives the foe. */
export const WARNED = 3;

export function strokeFor(stroke: Stroke, part: Part): Stroke {
  if (part.type !== "strike" || !part.damage) return stroke;
  return { ...stroke, damage: { ...stroke.damage, adds: stroke.damage.adds + part.damage } };
}

export function partRating({ label }: Offence, part: Part, stroke: Stroke, location: Location): Rating {
  if (part.type !== "strike") return part.move.rating;
  return plus(plus(stroke.rating, label, part.modifier), say(`phrase.choice.${location.part}`), location.modifier);
}

/** The first skill of a combination, with no penalty for its aim or for being the false attack. */
export function launchRating({ parts: [first] }: Offence, stroke: Stroke): Rating {
  return first.type === "strike" ? stroke.blade.skill : first.move.rating;
}

function defenceTerms(feinted: number, warned: number): Term[] {
  return [
    { label: move("feint"), value: -feinted },
    { label: term("warned"), value: warned },
  ];
}

function playParts(play: Play, choice: Choice<Offence>, mask: number, stalled: boolean): void {
  const { bout, table, opener, foe } = play;
  const action = choice.option;
  const chosen = chosenSetting(choice, action.strokes);
  const { location } = chosenSetting(choice, action.aims);
  const parts = stalled ? action.parts.slice(0, 1) : action.parts;
  const pressing = action.combination !== undefined && !stalled;
  const warned = stalled ? WARNED : 0;
  let feinted = opener.state.feint?.foe === foe.id ? opener.state.feint.amount : 0;
  opener.state.feint = null;
  for (const [index, part] of parts.entries()) {
    const last = index === parts.length - 1;
    if (bout.halted || !isUp(foe) || !canStrike(opener, chosen.blade)) return;
    const stroke = strokeFor(current(opener, chosen), part);
    const open = inSituation(shaken(play, opener, partRating(action, part, stroke, location)), choice.modifier);
    const rating = plus(open, term("mask"), -mask);
    if (part.type === "beat") beat(play, { ...part.move, rating }, warned);
    else if (part.type === "feint") {
      const amount = feint(play, { ...part.move, rating }, warned);
      feinted = Math.max(feinted, amount);
      if (last && amount > 0) opener.state.feint = { foe: foe.id, amount };
    } else if (part.type === "strike") {
      play.gap = gapFor(bout, opener, foe, stroke);
      const occasion = {
        terms: defenceTerms(feinted, warned),
        graze: action.combination === "graze",
        noCounter: pressing && !last ? refusal("pressed") : undefined,
        stoppable: !pressing,
      };
      const landed = strike(play, { by: opener, target: foe, stroke, rating, location, occasion });
      if (landed && pressing && !last) return table.tell?.(note(told("lodged", opener, foe)));
    }
  }
}

/** Trickery stops short of taking any of the action's rolls below the least skill. */
function maskOf(choice: Choice<Offence>, shock: number): number {
  const action = choice.option;
  const { amount } = chosenSetting(choice, action.masks);
  if (amount === 0) return 0;
  const { location } = chosenSetting(choice, action.aims);
  const skills = action.parts.map(
    (part) => partRating(action, part, chosenSetting(choice, action.strokes), location).total,
  );
  return Math.max(0, Math.min(amount, Math.min(...skills) - shock + (choice.modifier ?? 0) - LEAST_SKILL));
}

export function playOffence(bout: PhraseBout, table: Table, opener: PhraseFighter, choice: Choice<Offence>): void {
  const action = choice.option;
  const foe = choice.target as PhraseFighter;
  const { shock } = opener.state;
  table.tell?.(title(told("opens", opener, foe, { move: action.label })));
  if (action.allOut) opener.state.stance = "exposed";
  const mask = maskOf(choice, shock);
  const read = readBody(table, foe, opener, action.label, mask);
  const play: Play = { bout, table, opener, foe, shock, read, gap: 1, combined: false };
  if (!action.combination) return playParts(play, choice, mask, false);
  const skill = shaken(play, opener, launchRating(action, chosenSetting(choice, action.strokes)));
  const launched = launch(play, inSituation(skill, choice.modifier));
  playParts(play, choice, mask, !launched);
  if (launched || play.combined) foe.state.barred = [...foe.state.barred, opener.id];
}
