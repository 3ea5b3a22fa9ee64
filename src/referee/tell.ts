import type { Bout, Fighter } from "../core/bout.ts";
import type { Blow, Event } from "../core/events.ts";
import { factsForReplay } from "../core/map/facts.ts";
import type { Reply } from "../core/resume.ts";
import { isStanding } from "../core/ruleset.ts";
import { type Entry, type Log, subjectsOf } from "./card.ts";
import type { Fight } from "./fight.ts";
import type { ExchangeLog } from "./fighters-before.ts";
import type { Ledger } from "./ledger.ts";
import { participantsOf } from "./participants.ts";

function changesTo({ pools }: Fighter, old: Fighter | undefined): Log["changes"][string] | undefined {
  const changed = Object.entries(old?.pools ?? {}).filter(([name, from]) => from !== pools[name]);
  if (changed.length === 0) return undefined;
  return Object.fromEntries(changed.map(([name, from]) => [name, [from, pools[name]!] as const]));
}

/** Only an exchange has `blows`, though the list may be empty. */
export function logOf(
  fight: Fight,
  bout: Bout,
  replies: readonly Reply[],
  blows?: readonly Blow[],
): Pick<Entry, "log"> {
  const { start, ledger, loadedRuleset } = fight;
  const before = new Map(start.fighters.map((fighter) => [fighter.id, fighter]));
  const changes = bout.fighters.flatMap((fighter) => {
    const changed = changesTo(fighter, before.get(fighter.id));
    return changed ? [[fighter.id, changed] as const] : [];
  });
  const first = bout.fighters.find((fighter) => isStanding(loadedRuleset.rules, fighter));
  const exchange = blows && ledger.board.exchanges;
  const log: ExchangeLog = {
    exchange,
    replies,
    changes: Object.fromEntries(changes),
    blows: blows?.map(({ by, target, amount, damage = amount }) => ({ by, target, amount: damage })),
    lead: first?.score === null ? undefined : first?.id,
    map: factsForReplay(bout.facts),
    board: exchange === 0 && !ledger.opening ? ledger.board : undefined,
  };
  return { log };
}

/** Whatever names a hidden fighter is for the GM, and for that fighter's owners. */
function keepHidden({ snapshots }: Fight, { board }: Ledger, event: Event): Event {
  const hidden = subjectsOf(event).filter((id) => snapshots.get(id)?.hidden && !board.fighters[id]?.seen);
  return hidden.length > 0 && !event.only ? { ...event, only: hidden } : event;
}

/** Puts events on a card. */
export function tell(
  fight: Fight,
  ledger: Ledger,
  id: string,
  state: Entry["state"],
  events: readonly Event[],
  more?: Pick<Entry, "log" | "ending">,
): Ledger {
  const entry: Entry = {
    serial: ledger.step.serial,
    round: fight.start.round,
    state,
    events: events.map((event) => keepHidden(fight, ledger, event)),
    participants: participantsOf(fight, events),
    ...more,
    // The opening board waits for the summary, so that the first exchange in a crowd stays small.
    ...(more?.ending && { ending: { ...more.ending, opening: ledger.opening, atStart: ledger.atStart } }),
  };
  return { ...ledger, outbox: { ...ledger.outbox, cards: [...ledger.outbox.cards, { id, entry }] } };
}
