// Plays an exchange again in memory, to list what the GM can change in it.
import { toChoice } from "../../core/answer.ts";
import type { Bout } from "../../core/bout.ts";
import { type Dice, formulaOf } from "../../core/dice.ts";
import type { Event, LineEvent, RollEvent } from "../../core/events.ts";
import { type Progress, type Reply, resume, type Supplier } from "../../core/resume.ts";
import { isOver } from "../../core/ruleset.ts";
import { giveRulings, type Loss, type Rulings } from "../../core/rulings.ts";
import { sensibleOptions } from "../../core/table.ts";
import { Refusal, say } from "../../core/text.ts";
import type { Entry } from "../card.ts";
import { type Fight, stepFor } from "../fight.ts";
import type { ExchangeLog } from "../fighters-before.ts";
import { type Kept, type KeptReply, slotOf } from "../kept.ts";
import type { EntryAddress, Ledger, OpenStep } from "../ledger.ts";
import { type CardReader, overrulable } from "./latest.ts";
import { rewind, type Rewound } from "./rewind.ts";

export interface Die {
  readonly slot: string;
  readonly fighter: string;
  readonly dice: Dice;
  readonly total: number;
  /** The line of the card that shows it. A secret die may have none. */
  readonly told?: RollEvent;
  /** By fighter, how many blows they had taken before it was rolled. */
  readonly lossesBefore: Readonly<Record<string, number>>;
  /** The slots of later defences that were waived, or were never a choice. With another total they are asked again. */
  readonly reopens: string[];
}

export interface Attack {
  readonly by: string;
  readonly target: string;
  /** The tally that its button's first chance counts. Without it, only a blow is a success. */
  readonly success?: string;
}

export interface Taken extends Loss {
  readonly target: string;
  /** Its place among that fighter's losses. */
  readonly index: number;
}

export interface Exchange {
  readonly address: EntryAddress;
  readonly rewound: Rewound;
  readonly step: Pick<OpenStep, "replies" | "provocation" | "featureDice"> & { readonly rulings: Rulings };
  readonly progress: Progress;
  readonly kept: Kept;
  readonly dice: readonly Die[];
  readonly attacks: readonly Attack[];
  readonly losses: readonly Taken[];
  /** What the card says of earlier rulings. */
  readonly notes: readonly LineEvent[];
}

/** Every fighter's losses are listed on their `ruling` afterwards. */
export function tryOut(fight: Fight, step: Omit<Exchange["step"], "replies">, supplier: Supplier): Progress {
  const play = stepFor(fight.loadedRuleset, { provocation: step.provocation });
  return resume(
    (bout, table) => {
      giveRulings(bout, step.rulings);
      play(bout, table);
    },
    fight.start,
    [],
    supplier,
  );
}

export function lands({ by, success }: Attack, { blows, tallies }: Pick<Progress, "blows" | "tallies">): boolean {
  return (
    blows.some((blow) => blow.by === by) ||
    tallies.some(({ fighter, key, amount }) => fighter === by && key === success && amount > 0)
  );
}

function lossesIn({ fighters }: Bout): Taken[] {
  return fighters.flatMap(({ id, ruling }) => ruling!.losses.map((loss, index) => ({ ...loss, target: id, index })));
}

function rollsIn(events: readonly Event[]): RollEvent[] {
  return events.filter((event) => event.type === "roll");
}

/** Whether the rules still make of the replies what the card says. A feature may have added rolls after them. */
function agrees({ events, blows, needed }: Progress, { events: told, log, state }: Entry): boolean {
  const before = rollsIn(told);
  return (
    (state === "open") === (needed !== undefined) &&
    rollsIn(events).every(({ rating }, index) => rating?.total === before[index]?.rating?.total) &&
    (log?.blows ?? []).every(({ amount }, index) => amount === (blows[index]?.damage ?? blows[index]?.amount))
  );
}

function study(fight: Fight, step: Exchange["step"]): Pick<Exchange, "progress" | "kept" | "dice" | "attacks"> {
  const kept: Record<string, KeptReply> = {};
  const dice: (Die & { readonly toldBefore: number })[] = [];
  const attacks = new Map<string, Attack>();
  const progress = tryOut(fight, step, (needed, bout, { replies, events }) => {
    const given: Reply[] = step.replies
      .slice(replies.length)
      .slice(0, needed.type === "roll" ? 1 : needed.questions.length);
    for (const [index, reply] of given.entries()) {
      const { fighter } = reply;
      const slot = slotOf(replies, fighter, reply.asked);
      if (needed.type === "roll" && "total" in reply) {
        const lossesBefore = Object.fromEntries(lossesIn(bout).map((loss) => [loss.target, loss.index + 1]));
        const { total } = reply;
        kept[slot] = { total, dice: formulaOf(needed.dice) };
        dice.push({ slot, fighter, total, dice: needed.dice, lossesBefore, reopens: [], toldBefore: events.length });
      } else if (needed.type !== "roll" && "answer" in reply) {
        const question = needed.questions[index]!;
        const { option, target } = toChoice(bout, question, reply.answer);
        const chances = option.odds?.chances ?? [];
        kept[slot] = { answer: reply.answer };
        if (question.role === "reaction" && (option.passive || sensibleOptions(question).length < 2))
          for (const die of dice) die.reopens.push(slot);
        // A defence that can end in the first attacker's kind of success is a counter-attack.
        const answered = [...attacks.values()].find((one) => one.target === fighter && chances.includes(one.success!));
        if (attacks.has(fighter)) continue;
        if (option.aimed && chances[0]) attacks.set(fighter, { by: fighter, target: target!.id, success: chances[0] });
        else if (answered) attacks.set(fighter, { ...answered, by: fighter, target: answered.by });
      }
    }
    return given;
  });
  const labelled = dice.map(({ toldBefore, ...die }) => {
    const own = rollsIn(progress.events.slice(toldBefore)).filter(({ fighter }) => fighter === die.fighter);
    const told = own.slice(0, 2).find(({ total }) => total === die.total) ?? (die.dice.secret ? undefined : own[0]);
    return { ...die, told };
  });
  // A free attack has no target to choose, so it was not listed above.
  const { mover, foe } = step.provocation ?? {};
  if (foe && mover && !attacks.has(foe)) attacks.set(foe, { by: foe, target: mover });
  return { progress, kept, dice: labelled, attacks: [...attacks.values()] };
}

/** Throws a Refusal that says why, if the exchange with this serial cannot be overruled. `ledger` is the next revision. */
export function exchangeIn(fight: Fight, ledger: Ledger, cardOf: CardReader, serial: number): Exchange {
  const address = overrulable(ledger, cardOf).find((one) => one.serial === serial);
  const entry = address && cardOf(address.id)?.entries.find((one) => one.serial === serial);
  if (!address || !entry) throw new Refusal(say("overrule.refusal.notLatest"));
  const paused = fight.feature.pauseReason?.(fight.start);
  if (paused) throw new Refusal(paused);
  const log: ExchangeLog | undefined = entry.log;
  const { replies, provocation, featureDice, rulings = {} } = serial === ledger.step.serial ? ledger.step : log!;
  const step = { replies, provocation, featureDice, rulings };
  const rewound = rewind(fight, ledger, address);
  // The rules have no step for a bout that is over, as it is if the last foe has been marked dead since.
  if (isOver(fight.loadedRuleset.rules, rewound.fight.start)) throw new Refusal(say("overrule.refusal.changed"));
  const notes = entry.events.filter(
    (event): event is LineEvent => event.type === "line" && event.text.key?.startsWith("overrule.told.") === true,
  );
  try {
    const studied = study(rewound.fight, step);
    if (agrees(studied.progress, entry))
      return { ...studied, address, rewound, step, notes, losses: lossesIn(studied.progress.bout) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
  throw new Refusal(say("overrule.refusal.changed"));
}
