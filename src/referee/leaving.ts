// Who has fled, yielded or been taken, and who has won when a fight ends that way.
import type { Fighter } from "../core/bout.ts";
import { victorOf } from "../core/ruleset.ts";
import type { Fight } from "./fight.ts";
import { DEPARTURES, type Departure, type Ledger } from "./ledger.ts";

/** How a fighter has been marked. A surrender from format 1, and mercy in a duel, count as yielding. */
export function markedAs({ ledger }: Pick<Fight, "ledger">, id: string): Departure | undefined {
  const { surrendered, left } = ledger.board.fighters[id] ?? {};
  return surrendered ? (left?.how ?? "yielded") : undefined;
}

/** A ruleset with its own way to flee or yield names the condition as we do. */
export function departureOf(fight: Fight, fighter: Fighter): Departure | undefined {
  const conditions = fight.loadedRuleset.rules.conditions(fighter);
  return markedAs(fight, fighter.id) ?? DEPARTURES.find((how) => conditions.includes(how));
}

/** Hiding a token does not make the players forget someone whom they have fought. */
export function isKnown({ snapshots, ledger }: Fight, id: string): boolean {
  return !snapshots.get(id)!.hidden || ledger.board.fighters[id]?.seen === true;
}

/** Lets the entry that was told last name everyone who is known. */
export function withKnownNames(fight: Fight, ledger: Ledger): Ledger {
  const { id, entry } = ledger.outbox.cards.at(-1)!;
  if (!("participants" in entry)) return ledger;
  const participants = Object.entries(entry.participants).map(
    ([who, one]) => [who, fight.snapshots.has(who) && isKnown(fight, who) ? { ...one, hidden: false } : one] as const,
  );
  const cards = ledger.outbox.cards.with(-1, {
    id,
    entry: { ...entry, participants: Object.fromEntries(participants) },
  });
  return { ...ledger, outbox: { ...ledger.outbox, cards } };
}

/** Those that the GM may name as the victor. */
export function teamsIn({ start, ledger }: Fight): string[] {
  return [...new Set([...start.fighters, ...Object.values(ledger.board.gone ?? {})].map(({ team }) => team))];
}

/** Whoever is left when a foe has run away holds the field, but has not won. Under a duel's terms, to run is to lose. */
export function victorIn(fight: Fight): string | undefined {
  const { loadedRuleset, start, ledger } = fight;
  const team = victorOf(loadedRuleset.rules, start);
  if (loadedRuleset.rules.victor) return team;
  const hasFled =
    start.fighters.some((one) => one.team !== team && departureOf(fight, one) === "fled") ||
    Object.values(ledger.board.gone ?? {}).some((one) => one.team !== team && one.left?.how === "fled");
  return hasFled ? undefined : team;
}
