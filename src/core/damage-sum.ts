import type { LineEvent, RollEvent } from "./events.ts";
import type { Rating, Term } from "./rating.ts";
import { say, type Text } from "./text.ts";

/** It adds its value, or with `times` multiplies by it and rounds down. */
export interface SumStep extends Term {
  readonly times?: true;
}

/** How a blow's damage comes to what it cost. */
export interface Sum {
  /** Whose blow it is. The sum is as private as their rolls. */
  readonly by: string;
  /** No die was rolled, so the steps start from nothing. Otherwise they go on from the roll just before. */
  readonly unrolled?: true;
  readonly steps: readonly SumStep[];
  readonly total: number;
}

export function afterStep(total: number, { value, times }: SumStep): number {
  return times ? Math.floor(total * value) : total + value;
}

/** All that the card shows between the dice and the total: what was added to the roll, and then the sum's own steps. */
export function stepsShown({ unrolled, steps }: Sum, roll: Pick<RollEvent, "rating"> | undefined): SumStep[] {
  const added = unrolled ? [] : (roll?.rating?.terms ?? []);
  return [...added.filter(({ value }) => value !== 0), ...steps];
}

/** Writes a blow's arithmetic down for the card, leaving out steps that change nothing. Make one only to `tell` it. */
export class DamageSum {
  readonly #steps: SumStep[] = [];
  readonly #unrolled: boolean;
  #total: number;

  /** `rolled` is the damage roll with its rating, if there was one. */
  constructor(rolled?: number) {
    this.#total = rolled ?? 0;
    this.#unrolled = rolled === undefined;
  }

  plus(label: Text, value: number): this {
    return this.#step({ label, value });
  }

  /** Takes off up to `most`, as armour does. */
  less(label: Text, most: number): this {
    return this.plus(label, -Math.min(most, this.#total));
  }

  plusAll({ terms }: Rating): this {
    for (const term of terms) this.#step(term);
    return this;
  }

  times(label: Text, value: number): this {
    const whole = Number.isInteger(this.#total * value);
    return this.#step({ label: whole ? label : say("sum.roundedDown", { label }), value, times: true });
  }

  becomes(label: Text, total: number): this {
    return this.plus(label, total - this.#total);
  }

  atLeast(least: number): this {
    return this.becomes(say("sum.least", { least }), Math.max(least, this.#total));
  }

  /** By default, because the victim has no more to lose. */
  atMost(most: number, label = say("sum.most")): this {
    return this.becomes(label, Math.min(most, this.#total));
  }

  ruled(total: number | undefined): this {
    return total === undefined ? this : this.becomes(say("sum.ruled"), total);
  }

  /** `lost` names the total, as "Hit points lost" does. */
  line(by: { readonly id: string }, lost = say("sum.hp")): LineEvent {
    const sum: Sum = { by: by.id, steps: this.#steps, total: this.#total, ...(this.#unrolled && { unrolled: true }) };
    return { type: "line", tone: "sum", text: lost, sum };
  }

  #step(step: SumStep): this {
    const total = afterStep(this.#total, step);
    if (total !== this.#total) this.#steps.push(step);
    this.#total = total;
    return this;
  }
}
