import type { Text } from "../../core/text.ts";
import type { Card, Entry, Participant } from "../../referee/card.ts";
import type { Sender } from "../../referee/store.ts";
import { eventsSeen, knowsOf, ONLOOKER } from "../../referee/visibility.ts";
import { t } from "../words.ts";

/** A picture pasted in as data would swell every card. */
const LONGEST_PATH = 500;
const VIDEO = /\.(webm|mp4|m4v|ogv)(\?|$)/i;

type Opponents = [by: string, target: string];

/**
 * The attacker and their foe under each title of an entry, as far as this reader can tell. A free attack has a title of
 * its own, before the attack that provoked it. Where all strike at once, the first to hit leads.
 */
export function opponentsIn(entry: Entry, reader: Sender): (Opponents | undefined)[] {
  const lines = eventsSeen(reader, entry).filter((event) => event.type === "line");
  const starts = lines.flatMap(({ tone }, index) => (tone === "title" ? index : []));
  return starts.map((start, index) => {
    const pairs = lines.slice(start, starts[index + 1]).flatMap(({ text, tone, attack }) => {
      const [by, target] = attack
        ? [attack.by, attack.target]
        : [text.args?.name, text.args?.foe].map((arg) => (arg as Text | undefined)?.fighter);
      const known = [by, target].every((id) => entry.participants[id!] && knowsOf(reader, entry.participants[id!]!));
      return known && by !== target
        ? [{ pair: [by, target] as Opponents, leads: tone === "title" || attack?.outcome === "hit" }]
        : [];
    });
    return (pairs.find(({ leads }) => leads) ?? pairs[0])?.pair;
  });
}

/** The token's picture and never the actor's, which would unmask someone in disguise. */
function pictureOf(combatant: Combatant | undefined): string | undefined {
  const path = combatant?.token ? combatant.token.texture.src : combatant?.img;
  return path && path.length <= LONGEST_PATH && !VIDEO.test(path) ? path : undefined;
}

/** Adds to those that the card has. It keeps them, as it outlives the combat. */
export function portraitsFor(card: Card, kept: Card["portraits"]): Card["portraits"] {
  const combatants = game.combats.get(card.combat ?? "")?.combatants;
  const found = card.entries
    .flatMap((entry) => opponentsIn(entry, ONLOOKER).flatMap((pair) => pair ?? []))
    .flatMap((id) => {
      const picture = pictureOf(combatants?.get(id));
      return picture ? [[id, picture] as const] : [];
    });
  return found.length > 0 ? { ...Object.fromEntries(found), ...kept } : kept;
}

/** The attacker, or else the one fighter whom the entry is about. */
function protagonistOf(entry: Entry): Participant | undefined {
  const [attacker] = opponentsIn(entry, ONLOOKER).findLast(Boolean) ?? [];
  if (attacker) return entry.participants[attacker];
  const [only, ...others] = Object.values(entry.participants);
  return only && others.length === 0 && !only.hidden ? only : undefined;
}

/** The attacker, if there is one and all may know of them. Only by name: an actor's id would unmask them. */
export function speakerOf({ entries, ruleset }: Card): { alias: string } {
  const names = new Set(entries.flatMap((entry) => protagonistOf(entry)?.name ?? []));
  return { alias: names.size === 1 ? [...names][0]! : t(`${ruleset}.name`) };
}
