// Fleeing, yielding and capture, and who has won when a fight ends that way.
import { copyBout, type Fighter } from "../core/bout.ts";
import { outcome } from "../core/events.ts";
import { victorOf } from "../core/ruleset.ts";
import { nameOf, Refusal, say } from "../core/text.ts";
import { type Fight, readFight } from "./fight.ts";
import { cardId } from "./hash.ts";
import { DEPARTURES, type Departure, hasRolled, type Ledger, type StoredFighter } from "./ledger.ts";
import type { RequestOf } from "./requests.ts";
import { fighterOf, saveBout } from "./save-bout.ts";
import type { Sender } from "./store.ts";
import { tell } from "./tell.ts";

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

/** With a null `how`, they come back into the fight. */
export function leave(fight: Fight, given: Ledger, sender: Sender, { fighters, how }: RequestOf<"leave">): Ledger {
  if (!sender.isGM && (how === "taken" || fighters.some((id) => markedAs(fight, id) === "taken")))
    throw new Refusal(say("leaving.refusal.taken"));
  const bout = copyBout(fight.start);
  const asked = [...new Set(fighters)].map((id) => fighterOf(bout, id));
  const isDown = (fighter: Fighter): boolean =>
    fight.loadedRuleset.rules.isDown(fighter) || fight.snapshots.get(fighter.id)!.defeated;
  const differing = asked.filter(({ id }) => (markedAs(fight, id) ?? null) !== how);
  // The fallen can be taken, and let go again.
  const movers = differing.filter((fighter) => how === "taken" || how === null || !isDown(fighter));
  if (movers.length === 0) throw new Refusal(say(differing[0] ? "leaving.refusal.down" : "leaving.refusal.already"));
  const marks: Record<string, Partial<StoredFighter>> = {};
  for (const fighter of movers) {
    const seen = isKnown(fight, fighter.id) || undefined;
    const left = how ? { how, name: fight.snapshots.get(fighter.id)!.name } : undefined;
    fighter.withdrawn = how !== null;
    marks[fighter.id] = { surrendered: fighter.withdrawn || undefined, left, seen };
  }
  const begun = given.stage === "fight";
  if (begun) fight.loadedRuleset.rules.settle(bout);
  const card = begun ? { id: cardId(fight.id, `leave ${given.revision}`), serial: given.step.serial } : undefined;
  const lines = movers.map((fighter) => outcome(say(`leaving.told.${how ?? "back"}`, { name: nameOf(fighter) })));
  const announced = card ? withKnownNames(fight, tell(fight, given, card.id, "done", lines)) : given;
  const label = say(`leaving.undo.${how ?? "back"}`);
  const ledger = saveBout(fight, announced, bout, { undoPoint: true, label, card, marks });
  if (sender.isGM || !hasRolled(ledger)) return ledger;
  // A player could otherwise leave to cancel a hit, and then fight on.
  if (readFight(fight.id, fight.loadedRuleset, ledger, [...fight.snapshots.values()], fight.feature).progress)
    return ledger;
  throw new Refusal(say("undo.diceRolled"));
}
