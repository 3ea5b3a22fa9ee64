// The GM's ruling on an exchange: it is taken back, and played again on the same card with the replies that still fit.
import { checkTotal, formulaOf } from "../../core/dice.ts";
import { type LineEvent, note } from "../../core/events.ts";
import type { RuledDamage, Ruling, Rulings } from "../../core/rulings.ts";
import { same } from "../../core/same.ts";
import { nameOf, Refusal, say, type Text } from "../../core/text.ts";
import type { Fight } from "../fight.ts";
import type { ExchangeLog } from "../fighters-before.ts";
import { type Kept, keptOf } from "../kept.ts";
import type { Ledger } from "../ledger.ts";
import { playOn } from "../play.ts";
import type { RequestOf } from "../requests.ts";
import type { Store } from "../store.ts";
import { type Die, type Exchange, exchangeIn } from "./exchange.ts";
import { keptFor } from "./hit-or-miss.ts";
import { isAutoPlay } from "./latest.ts";
import { saveRewind } from "./rewind.ts";

/** The later exchanges that keep their dice when they are played again. */
const MOST_KEPT = 20;
const MOST_NOTES = 6;

type Order = RequestOf<"overrule">;

interface Ruled {
  readonly kept: Kept;
  readonly rulings: Rulings;
  readonly notes: readonly LineEvent[];
}

function told(key: string, id: string, args?: Text["args"]): LineEvent {
  return note(say(`overrule.told.${key}`, { name: nameOf({ id }), ...args }));
}

function nth<T>(list: readonly T[], index: number, what: string): T {
  const found = list[index];
  if (found === undefined) throw new Refusal(say(`overrule.refusal.${what}`));
  return found;
}

function changed(rulings: Rulings, change: (ruling: Ruling, id: string) => Ruling): Rulings {
  return Object.fromEntries(Object.entries(rulings).map(([id, ruling]) => [id, change(ruling, id)]));
}

/** Damage that was ruled for a later blow goes, because that blow may now be another. The note gives no total away. */
function withDie(ruled: Ruled, die: Die, total: number | undefined): Ruled {
  if (total !== undefined) checkTotal(die.dice, total);
  const others = Object.entries(ruled.kept).filter(([slot]) => slot !== die.slot && !die.reopens.includes(slot));
  const set = total === undefined ? {} : { [die.slot]: { total, dice: formulaOf(die.dice) } };
  const how = total === undefined ? "rerolled" : "set";
  const isShown = die.told && !die.told.only;
  return {
    kept: { ...Object.fromEntries(others), ...set },
    rulings: changed(ruled.rulings, (ruling, id) => ({
      ...ruling,
      damage: ruling.damage?.slice(0, die.lossesBefore[id] ?? 0),
    })),
    notes: [...ruled.notes, isShown ? told(how, die.fighter) : note(say("overrule.told.secret"))],
  };
}

function withDamage(ruled: Ruled, { target, index }: Exchange["losses"][number], amount: RuledDamage): Ruled {
  const old = ruled.rulings[target]?.damage ?? [];
  const damage = Array.from({ length: Math.max(old.length, index + 1) }, (_, at) =>
    at === index ? amount : (old[at] ?? null),
  );
  return {
    ...ruled,
    rulings: { ...ruled.rulings, [target]: { ...ruled.rulings[target], damage } },
    notes: [...ruled.notes, told(amount === "spare" ? "spared" : "damage", target)],
  };
}

function withOutcome(exchange: Exchange, { by, hit }: NonNullable<Order["attack"]>): Ruled {
  const attack = exchange.attacks.find((one) => one.by === by);
  if (!attack) throw new Refusal(say("overrule.refusal.noAttack"));
  const old = changed(exchange.step.rulings, (ruling, id) => (id === attack.target ? { hits: ruling.hits } : ruling));
  const rulings = { ...old, [by]: { ...old[by], hits: hit } };
  const kept = keptFor(exchange, attack, hit, rulings);
  if (!kept) throw new Refusal(say(hit ? "overrule.refusal.cannotHit" : "overrule.refusal.cannotMiss"));
  return { kept, rulings, notes: [...exchange.notes, told(hit ? "hit" : "miss", by)] };
}

function ruledBy(exchange: Exchange, { attack, dice = [], damage = [] }: Order): Ruled {
  const parts = Number(attack !== undefined) + Number(dice.length + damage.length > 0);
  if (parts !== 1) throw new Refusal(say("overrule.refusal.oneKind"));
  if (attack) return withOutcome(exchange, attack);
  let ruled: Ruled = { kept: exchange.kept, rulings: exchange.step.rulings, notes: exchange.notes };
  for (const { index, total } of dice) ruled = withDie(ruled, nth(exchange.dice, index, "noDie"), total);
  for (const { index, amount } of damage) {
    const loss = nth(exchange.losses, index, "noBlow");
    if (amount === "spare" && loss.spare === undefined) throw new Refusal(say("overrule.refusal.noBlow"));
    ruled = withDamage(ruled, loss, amount);
  }
  return ruled;
}

/** What followed keeps its dice, so that a ruling changes no more than it must. NPCs choose afresh. */
function keptAfter({ step }: Ledger, store: Store, { address, rewound }: Exchange): Kept[] {
  if (step.serial === address.serial) return [];
  const finished = rewound.undos
    .slice(1)
    .flatMap(({ entries }) => entries)
    .flatMap(({ id, serial }) => store.card(id)?.entries.find((entry) => entry.serial === serial)?.log ?? [])
    .filter(({ exchange }) => exchange !== undefined)
    .slice(0, MOST_KEPT)
    .map(({ replies, featureDice = [] }: ExchangeLog) => keptOf([...replies, ...featureDice], false));
  const open = step.replies.length > 0 && !step.provocation ? [keptOf(step.replies, !step.autoPlayed)] : [];
  return [...finished, ...open].slice(0, MOST_KEPT);
}

/** NPCs who had played on by themselves do so again. */
function autoPlayAfter({ autoPlay, history, revision }: Ledger, { rewound }: Exchange): Ledger["autoPlay"] {
  const { round } = rewound.fight.start;
  const later = rewound.undos.slice(1);
  const latest = history.findLast(({ undoPoint }) => undoPoint);
  const playedOn = latest && isAutoPlay(latest) && later.some(({ entries }) => entries.length > 0);
  if (autoPlay) return { ...autoPlay, round };
  return playedOn ? { round, serial: revision, pass: false } : null;
}

export async function overrule(fight: Fight, store: Store, given: Ledger, order: Order): Promise<Ledger> {
  const exchange = exchangeIn(fight, given, (id) => store.card(id), order.serial);
  const { kept, rulings, notes } = ruledBy(exchange, order);
  const { address, rewound, step } = exchange;
  const saved = saveRewind(fight, rewound, address);
  const ledger: Ledger = {
    ...saved,
    step: {
      ...saved.step,
      card: address.id,
      provocation: step.provocation,
      featureDice: step.featureDice,
      rulings,
      notes: notes.filter((one, at) => !notes.slice(at + 1).some((later) => same(one, later))).slice(-MOST_NOTES),
      kept: [kept, ...keptAfter(given, store, exchange)],
    },
    autoPlay: autoPlayAfter(given, exchange),
  };
  return (await playOn(rewound.fight, store, ledger, fight)) ?? ledger;
}
