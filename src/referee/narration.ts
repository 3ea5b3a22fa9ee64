import type { AttackMade, Event, RollEvent } from "../core/events.ts";
import { nameOf, say, type Text } from "../core/text.ts";
import type { Entry } from "./card.ts";
import { ONLOOKER, seesRoll } from "./visibility.ts";

/** How many ways the language file has to begin and to end. They share no factor, so each pair comes round in turn. */
export const OPENINGS = { thrust: 13, cut: 13, stab: 7, blow: 7, fist: 7, shot: 7, trick: 7, riposte: 7 };
export const ENDINGS = 5;
/** A round in a crowd has too many attacks to narrate them all. */
const MOST_LINES = 3;
const CLOSE = 1;
const CLEAR = 5;

type Margin = "close" | "plain" | "clear";

/** A margin would give private numbers away, so those attacks are told plainly. */
function marginOf({ participants }: Entry, attack: AttackMade, roll: RollEvent | undefined): Margin {
  const arePublic = (...ids: (string | undefined)[]): boolean =>
    ids.every((id) => id === undefined || seesRoll(ONLOOKER, participants[id]!, undefined));
  if (attack.close !== undefined) return attack.close && arePublic(attack.by, attack.target) ? "close" : "plain";
  const needs = roll?.needs ?? (roll?.test === "under" ? roll.rating?.total : undefined);
  if (!roll || needs === undefined || !arePublic(roll.fighter, roll.setBy)) return "plain";
  const toSpare = Math.abs(roll.total - needs) - Number(!roll.success);
  return toSpare <= CLOSE ? "close" : toSpare >= CLEAR ? "clear" : "plain";
}

/** The attacker's roll decides a miss, and otherwise the defender's does, if they had one. */
function decidingRoll(since: readonly Event[], { by, target, outcome }: AttackMade): RollEvent | undefined {
  return since
    .filter((event) => event.type === "roll")
    .findLast(
      ({ fighter, success }) =>
        success !== undefined && (fighter === by || (fighter === target && outcome !== "missed")),
    );
}

/** Whoever the card's title names as the foe is striking back. */
function openingOf({ events }: Entry, event: Event): keyof typeof OPENINGS {
  const { by, stroke } = event.attack!;
  const title = events.slice(0, events.indexOf(event)).findLast((one) => one.type === "line" && one.tone === "title");
  const foe = title?.type === "line" ? (title.text.args?.foe as Text | undefined) : undefined;
  return foe?.fighter === by && stroke !== "trick" ? "riposte" : stroke;
}

function endingOf(entry: Entry, event: Event): string {
  const attack = event.attack!;
  if (attack.stroke === "trick") return attack.outcome === "hit" ? "worked" : "foiled";
  if (event.type === "line" && (event.moment === "fall" || event.moment === "finalBlow") && !attack.blunted)
    return "decisive";
  if (attack.guard === "dodge" || attack.guard === "block") return attack.guard;
  const before = entry.events.slice(0, entry.events.indexOf(event));
  const since = before.slice(before.findLastIndex((earlier) => earlier.attack) + 1);
  const costs = since.some((earlier) => earlier.type === "line" && earlier.sum?.total);
  if (attack.outcome === "hit" && (attack.harmless || !costs)) return "harmless";
  const roll = decidingRoll(since, attack);
  // An attack roll that the foe's numbers set has met a defence of sorts.
  const isOpposed = attack.close !== undefined || roll?.fighter !== attack.by || roll.setBy !== undefined;
  if (attack.outcome === "hit" && !isOpposed) return "unopposed";
  return `${attack.outcome}.${marginOf(entry, attack, roll)}`;
}

/**
 * A line for each of an entry's first attacks, from nothing but what is stored, so that every client reads the same.
 * Successive steps go through the variants in turn, and `fight` makes each fight start from a different one.
 */
export function narrate(entry: Entry, fight = ""): Map<AttackMade, Text> {
  const told = entry.events.filter(({ attack, only }) => attack && !only);
  const onLines = told.filter(({ type }) => type === "line");
  const start = entry.serial + (parseInt(fight.slice(0, 6), 36) || 0);
  return new Map(
    (onLines.length > 0 ? onLines : told.slice(0, 1)).slice(0, MOST_LINES).map((event, index) => {
      const attack = event.attack!;
      const names = { name: nameOf({ id: attack.by }), foe: nameOf({ id: attack.target }) };
      // Far enough round that the next few steps do not come to the same pair.
      const turn = start + index * 17;
      const kind = openingOf(entry, event);
      const opening = say(`narration.${kind}.${turn % OPENINGS[kind]}`, names);
      const ending = say(`narration.${endingOf(entry, event)}.${turn % ENDINGS}`, names);
      return [attack, say("narration.line", { opening, ending })];
    }),
  );
}
