import { note, title } from "../../core/events.ts";
import { inSituation, plus, type Rating, type Term } from "../../core/rating.ts";
import { type Choice, chosenSetting, type Table } from "../../core/table.ts";
import { nameOf, say } from "../../core/text.ts";
import { withShock } from "./attack.ts";
import { isUp, moveOf } from "./status.ts";
import { beat, feint, launch, readBody } from "./contests.ts";
import { strike } from "./exchange.ts";
import { canStrike, currentStroke } from "./moveset.ts";
import { partRating, trickeryOf } from "./offence-ratings.ts";
import { followsUp, gapFor } from "./distance.ts";
import type { PhraseFighter, Offence, Part, PhraseBout, Turn, Stroke } from "./types.ts";
import { move, refusal, term, sentence } from "./text.ts";

/** What a failed launch gives the foe. */
export const WARNED = 3;

export function strokeFor(stroke: Stroke, part: Part): Stroke {
  if (part.type !== "strike" || !part.damage) return stroke;
  return { ...stroke, damage: { ...stroke.damage, adds: stroke.damage.adds + part.damage } };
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

/** All that decides whether this attack lands, and what it does. */
function attackKey({ foe, read, gap }: Turn, rating: Rating, toDefence: number): string {
  const state = { ...foe.state, shock: 0, parried: null };
  return JSON.stringify([rating.total, read + toDefence, gap, state, moveOf(foe), foe.pools.arms, foe.pools.legs]);
}

function playParts(turn: Turn, choice: Choice<Offence>, trickery: number, stalled: boolean): void {
  const { bout, table, initiator, foe } = turn;
  const action = choice.option;
  const chosen = chosenSetting(choice, action.strokes);
  const { location } = chosenSetting(choice, action.aims);
  const parts = stalled ? action.parts.slice(0, 1) : action.parts;
  const pressing = action.combination !== undefined && !stalled;
  const warned = stalled ? WARNED : 0;
  let feinted = initiator.state.feint?.foe === foe.id ? initiator.state.feint.amount : 0;
  initiator.state.feint = null;
  for (const [index, part] of parts.entries()) {
    const last = index === parts.length - 1;
    if (bout.halted || !isUp(foe) || !canStrike(initiator, chosen.blade)) return;
    const stroke = strokeFor(currentStroke(initiator, chosen), part);
    const open = inSituation(withShock(turn, initiator, partRating(action, part, stroke, location)), choice.modifier);
    const rating = plus(open, term("mask"), -trickery);
    if (part.type === "beat") beat(turn, { ...part.move, rating }, warned);
    else if (part.type === "feint") {
      const amount = feint(turn, { ...part.move, rating }, warned);
      feinted = Math.max(feinted, amount);
      if (last && amount > 0) initiator.state.feint = { foe: foe.id, amount };
    } else if (part.type === "strike") {
      if (!followsUp(turn, stroke))
        return table.tell?.(note(say("map.told.cannotFollow", { name: nameOf(initiator), foe: nameOf(foe) })));
      turn.gap = gapFor(bout, initiator, foe, stroke);
      const context = {
        terms: defenceTerms(feinted, warned),
        graze: action.combination === "graze",
        noCounter: pressing && !last ? refusal("pressed") : undefined,
        stoppable: !pressing,
      };
      turn.closing = last;
      if (last) table.shortcut?.(() => `${stalled} ${attackKey(turn, rating, warned - feinted)}`, initiator);
      const landed = strike(turn, { by: initiator, target: foe, stroke, rating, location, context });
      if (landed && pressing && !last) return table.tell?.(note(sentence("lodged", initiator, foe)));
    }
  }
}

export function playOffence(bout: PhraseBout, table: Table, initiator: PhraseFighter, choice: Choice<Offence>): void {
  const action = choice.option;
  const foe = choice.target as PhraseFighter;
  const { shock } = initiator.state;
  table.tell?.(title(sentence("opens", initiator, foe, { move: action.label })));
  if (action.allOut) initiator.state.stance = "exposed";
  const trickery = trickeryOf(choice, shock);
  const read = readBody(table, foe, initiator, action.label, trickery);
  const { anyReach } = choice;
  const turn: Turn = {
    bout,
    table,
    initiator,
    foe,
    shock,
    read,
    anyReach,
    advances: 0,
    gap: 1,
    combined: false,
    closing: false,
  };
  if (!action.combination) return playParts(turn, choice, trickery, false);
  const skill = withShock(turn, initiator, launchRating(action, chosenSetting(choice, action.strokes)));
  const launched = launch(turn, inSituation(skill, choice.modifier));
  if (!launched && action.parts[0].type !== "strike") table.endCount?.(initiator);
  table.shortcut?.(() => `launch ${read} ${launched}`, initiator);
  playParts(turn, choice, trickery, !launched);
  if (launched || turn.combined) foe.state.barred = [...foe.state.barred, initiator.id];
}
