import type { Bout, Fighter } from "../core/bout.ts";
import type { Fencer } from "../core/fencer.ts";
import { readValues } from "../core/fields.ts";
import { type Progress, type Reply, resume, type Step } from "../core/resume.ts";
import { enlist, isOver, type School } from "../core/ruleset.ts";
import { Refusal } from "../core/text.ts";
import { duelOf, isPaused } from "../duel/affair.ts";
import { equipped } from "../duel/rack.ts";
import { underTerms } from "../duel/under-terms.ts";
import type { Ledger, Provocation, Seat } from "./ledger.ts";
import type { Entrant } from "./store.ts";

/** A combat as every seat works it out for itself from the same documents. */
export interface Fight {
  readonly id: string;
  /** Under the duel's terms, if it has any. */
  readonly school: School;
  readonly ledger: Ledger;
  readonly entrants: ReadonlyMap<string, Entrant>;
  /** The bout before the open step. */
  readonly start: Bout;
  /** Entrants who are not on the board yet. */
  readonly latecomers: readonly Fighter[];
  readonly over: boolean;
  /** Undefined before the fight, after it, and when the open step no longer fits the documents. In a pause it wants nothing. */
  readonly progress: Progress | undefined;
}

const recruits = new WeakMap<Fencer, { settings: School["settings"]; fighter: Fighter }>();

/** An unhurt, unmarked fighter. It is shared, so copy before changing it. */
export function recruit(school: School, fencer: Fencer): Fighter {
  let known = recruits.get(fencer);
  const { settings } = school;
  if (known?.settings !== settings)
    recruits.set(fencer, (known = { settings, fighter: enlist(school, "", "", fencer) }));
  return known.fighter;
}

function shifted(
  school: School,
  entrant: Entrant,
  given: Entrant["pools"],
  by: Entrant["pools"] = {},
): Fighter["pools"] {
  const pools = { ...given };
  const { limits } = recruit(school, entrant.fencer);
  for (const [name, difference] of Object.entries(by)) {
    pools[name] = Math.max(school.ruleset.pools[name]!.min, Math.min(limits[name]!, pools[name]! + difference));
  }
  return pools;
}

/** An entrant's pools once the outbox is paid. An actor's own write may arrive a moment after the combat's. */
export function poolsOf(school: School, { outbox, revision }: Ledger, entrant: Entrant): Record<string, number> {
  return shifted(school, entrant, entrant.pools, entrant.paid < revision ? outbox.pools[entrant.id] : undefined);
}

function seated(school: School, ledger: Ledger, entrant: Entrant): Fighter {
  const fresh = recruit(school, entrant.fencer);
  const seat: Seat = ledger.board.seats[entrant.id] ?? { team: entrant.team };
  const pools = poolsOf(school, ledger, entrant);
  return {
    ...fresh,
    id: entrant.id,
    team: seat.team,
    pools: seat.imagined ? shifted(school, entrant, pools, seat.imagined) : pools,
    marks: { ...fresh.marks, ...seat.marks },
    score: seat.score ?? null,
    withdrawn: entrant.defeated || seat.surrendered === true,
    quarry: seat.quarry ?? null,
    place: entrant.place,
    spot: entrant.spot,
  };
}

export function stepFor({ rules }: School, provocation: Provocation | undefined): Step {
  if (!provocation) return (bout, table) => rules.step(bout, table);
  return (bout, table) => {
    const [mover, foe] = [provocation.mover, provocation.foe].map((id) => bout.fighters.find((f) => f.id === id));
    if (mover && foe) rules.provoke?.(bout, table, mover, foe);
  };
}

/** The ratings rolled against so far, and the weapons of those who rolled or chose. */
export function witnessOf(entrants: Fight["entrants"], replies: readonly Reply[], { events }: Progress): string {
  const ratings = events.flatMap((event) => (event.type === "roll" ? [event.rating?.total ?? 0] : []));
  const choosers = new Set(replies.filter((reply) => "answer" in reply).map(({ fighter }) => fighter));
  const weapons = [...choosers].flatMap(
    (id) => entrants.get(id)?.fencer.weapon.filter(({ carry }) => carry === "main") ?? [],
  );
  return [...ratings, ...weapons.map(({ id }) => id)].join();
}

function progressOf(school: School, { step }: Ledger, entrants: Fight["entrants"], start: Bout): Progress | undefined {
  try {
    const progress = resume(stepFor(school, step.provocation), start, step.replies);
    if (step.witness !== undefined && step.witness !== witnessOf(entrants, step.replies, progress)) return undefined;
    return isPaused(start) ? { ...progress, want: undefined } : progress;
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

function withLoans({ affair, board }: Ledger, entrant: Entrant): Entrant {
  if (!affair?.duellists.includes(entrant.id)) return entrant;
  return { ...entrant, fencer: equipped(affair, duelOf(board).picks[entrant.id], entrant.fencer) };
}

export function readFight(id: string, given: School, ledger: Ledger, own: readonly Entrant[]): Fight {
  const school = ledger.affair ? underTerms(given, ledger.affair.terms) : given;
  const present = own.map((entrant) => withLoans(ledger, entrant));
  const { rules, ruleset, settings } = school;
  const { board, stage } = ledger;
  const entrants = new Map(present.map((entrant) => [entrant.id, entrant]));
  const placed = new Set(board.order);
  const fighters = board.order
    .flatMap((fighter) => entrants.get(fighter) ?? [])
    .map((one) => seated(school, ledger, one));
  const others = present.filter((one) => !placed.has(one.id)).map((one) => seated(school, ledger, one));
  const start: Bout = {
    round: board.round,
    fighters: stage === "muster" ? [...fighters, ...others] : fighters,
    shared: { ...rules.shared(), ...board.shared },
    settings,
    scene: readValues(ruleset.fields.scene, board.scene),
    halted: board.halted,
  };
  if (stage === "fight") rules.settle(start);
  const over = stage !== "muster" && isOver(rules, start);
  const progress = stage === "fight" && !over ? progressOf(school, ledger, entrants, start) : undefined;
  return { id, school, ledger, entrants, start, latecomers: stage === "fight" ? others : [], over, progress };
}
