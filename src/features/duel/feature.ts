import type { Bout } from "../../core/bout.ts";
import type { Event } from "../../core/events.ts";
import { Refusal, say, type Text } from "../../core/text.ts";
import { rollOut } from "../../referee/between-steps.ts";
import type { Feature } from "../../referee/feature.ts";
import type { Fight } from "../../referee/fight.ts";
import { cardId } from "../../referee/hash.ts";
import { isKnown } from "../../referee/leaving.ts";
import type { Ledger } from "../../referee/ledger.ts";
import { readAs } from "../../referee/requests.ts";
import { saveBout } from "../../referee/save-bout.ts";
import type { Sender, Store } from "../../referee/store.ts";
import { logOf, tell } from "../../referee/tell.ts";
import { ANSWERS, DuelActionSchema } from "./actions.ts";
import { perform, pickBlade, winnerOf } from "./perform.ts";
import { deliver, takeEffect } from "./poison.ts";
import { bladesLeft, equipped, nextToPick } from "./rack.ts";
import { duelContextOf, isJudge, mayPerform } from "./roles.ts";
import { type DuelAgreement, type DuelState, duelStateOf, isPaused, JUDGE } from "./state.ts";
import { isBlunted, termsName } from "./terms.ts";
import { underTerms } from "./under-terms.ts";

declare module "../../referee/ledger.ts" {
  interface Ledger {
    /** Only a duel has one. */
    readonly agreement?: DuelAgreement;
  }
}

declare module "../../referee/card.ts" {
  interface Ending {
    readonly agreement?: DuelAgreement;
    /** It holds the poison, which is the GM's secret. */
    readonly duel?: DuelState;
  }
}

function agreementOf(fight: Fight): DuelAgreement {
  return fight.ledger.agreement!;
}

/** A second who fights in a duellist's place is a second no longer. */
function withStandIn(agreement: DuelAgreement, fighter: string, absent: string): DuelAgreement {
  const seconds = agreement.seconds.map((second, side) => (agreement.duellists[side] === fighter ? null : second));
  return { ...agreement, seconds, standsInFor: { ...agreement.standsInFor, [fighter]: absent } };
}

/**
 * A whisper shows its recipients, so secrets for different people never share a card. A public card shows none, and a
 * line for the GM adds none.
 */
function byAudience(events: readonly Event[]): Event[][] {
  if (events.some(({ only }) => !only)) return [[...events]];
  const first = events.find(({ only }) => only!.length > 0)?.only!.join();
  const audienceOf = ({ only }: Event): string | undefined => only!.join() || first;
  return [...new Set(events.map(audienceOf))].map((one) => events.filter((event) => audienceOf(event) === one));
}

/** An action has its own cards and its own undo, and leaves any open exchange as it is. */
async function runAction(fight: Fight, store: Store, given: Ledger, sender: Sender, input: unknown): Promise<Ledger> {
  const action = readAs(DuelActionSchema, input);
  if (!mayPerform(fight, sender, action)) throw new Refusal(say("refusal.notYours"));
  const context = duelContextOf(fight);
  const { bout, events } = await rollOut(store, fight.start, (copy, table) => {
    perform(context, copy, table, action);
    if (context.begun) fight.loadedRuleset.rules.settle(copy);
  });
  const agreement =
    action.type === "standIn" ? withStandIn(context.agreement, action.fighter, action.absent) : context.agreement;
  let ledger: Ledger = { ...given, agreement };
  const cards = byAudience(events);
  if (cards.length === 0) return saveBout(fight, ledger, bout, { undoPoint: true });
  // An undo strikes one card for each save, and goes back to the first. The last save holds the changes.
  for (const [index, told] of cards.entries()) {
    const after = index === cards.length - 1 ? bout : fight.start;
    const card = { id: cardId(fight.id, `action ${given.revision} ${index}`), serial: given.step.serial };
    ledger = tell(fight, ledger, card.id, "done", told, logOf(fight, after, []));
    ledger = saveBout(fight, ledger, after, { undoPoint: index === 0, card });
  }
  return ledger;
}

function endWarning({ start, snapshots }: Fight): Text | undefined {
  const victims = new Set(duelStateOf(start).poison?.working.flatMap(({ fighter }) => snapshots.get(fighter) ?? []));
  const names = [...victims].map(({ name }) => name).join(", ");
  return names ? say("duel.poison.atEnd", { names }) : undefined;
}

function result(fight: Fight): Text | undefined {
  const { loadedRuleset, start, snapshots } = fight;
  const agreement = agreementOf(fight);
  const winner = snapshots.get(winnerOf(loadedRuleset, agreement, start) ?? "");
  const { verdict, bled } = duelStateOf(start);
  const name = winner && !isKnown(fight, winner.id) ? say("unseen") : { raw: winner?.name };
  if (verdict) return say(winner ? "duel.result.verdict" : "duel.result.draw", { name, words: verdict.words });
  if (winner) return say("duel.result.won", { name, terms: termsName(agreement.terms) });
  return bled.length > 1 ? say("duel.result.bothBleed") : undefined;
}

const DUEL: Feature = {
  fixesRuleset: true,
  wrapRules: (loadedRuleset, { agreement }) => underTerms(loadedRuleset, agreement!.terms),
  equip(snapshot, { agreement, board }) {
    if (!agreement!.duellists.includes(snapshot.id)) return snapshot;
    return { ...snapshot, stats: equipped(agreement!, duelStateOf(board).picks[snapshot.id], snapshot.stats) };
  },
  bystander(fight, id) {
    const { judge } = agreementOf(fight);
    return id === JUDGE && judge ? { ...judge, hidden: false, rollVisibility: "public" } : undefined;
  },
  imaginaryPools(fight) {
    const { pools } = fight.loadedRuleset.ruleset;
    return isBlunted(agreementOf(fight).terms) ? Object.keys(pools).filter((name) => pools[name]!.blunts) : [];
  },
  pauseReason: (bout: Bout) => (isPaused(bout) ? say("duel.refusal.halted") : undefined),
  mayBegin: isJudge,
  beforeOpen(fight, bout, table) {
    const agreement = agreementOf(fight);
    // Whoever has not picked a house blade gets the next one in the rack.
    for (let late; (late = nextToPick(agreement, bout));) pickBlade(agreement, bout, table, late, bladesLeft(bout)[0]!);
  },
  afterStep: (fight, bout, table, blows) => deliver(fight.loadedRuleset.rules, agreementOf(fight), bout, table, blows),
  isTimeless: (action) => !ANSWERS.includes(readAs(DuelActionSchema, action).type),
  runAction,
  result,
  endWarning,
  beforeEnd: (fight, bout, table) => takeEffect(fight.loadedRuleset.rules, bout, table),
  ending: (fight) => ({ agreement: agreementOf(fight), duel: duelStateOf(fight.start) }),
  slain({ ledger }) {
    const { misericorde } = duelStateOf(ledger.board);
    return misericorde?.slain ? [misericorde.fighter] : [];
  },
};

/** What the referee needs to run this combat as a duel, if it is one. */
export function duelFeatureFor({ agreement }: Ledger): Feature | undefined {
  return agreement && DUEL;
}
