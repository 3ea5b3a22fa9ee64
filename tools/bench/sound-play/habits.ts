import type { Policy } from "../../../src/core/ruleset.ts";
import { isLegal, type Question } from "../../../src/core/table.ts";

/** Always the same answer to one kind of question, perhaps with one fixed setting, such as a bid. */
export interface Habit {
  readonly kind: string;
  readonly option: string;
  readonly dial?: readonly [id: string, setting: string];
}

export function habitName({ option, dial }: Habit): string {
  return dial ? `${option}, ${dial.join(" ")}` : option;
}

/** Collects habits from the buttons that fighters are really offered, so a new move is tried without being listed. */
export class HabitFinder {
  readonly #habits = new Map<string, Habit>();
  readonly #seen = new WeakSet<object>();

  note({ kind, options }: Question): void {
    if (this.#seen.has(options)) return;
    this.#seen.add(options);
    for (const { id: option, subOptions = [] } of options.filter(isLegal)) {
      const dials = subOptions.flatMap(({ id, options: settings }) =>
        settings
          .filter(isLegal)
          .slice(1)
          .map((setting) => [id, setting.id] as const),
      );
      for (const dial of [undefined, ...dials])
        this.#habits.set(`${kind} ${option} ${dial?.join()}`, { kind, option, dial });
    }
  }

  moves(): Habit[] {
    return [...this.#habits.values()].filter(({ dial }) => !dial);
  }

  variantsOf(move: Habit): Habit[] {
    return [...this.#habits.values()].filter(
      ({ kind, option, dial }) => dial && kind === move.kind && option === move.option,
    );
  }
}

/** Keeps to the habit whenever the rules allow it, and is `otherwise` for the rest. For a bout of two. */
export function habitPolicy({ kind, option: id, dial }: Habit, otherwise: Policy): Policy {
  return {
    answer(question, bout, random) {
      const option = question.kind === kind ? question.options.find((one) => one.id === id && isLegal(one)) : undefined;
      const target = option?.aimed ? bout.fighters.find((fighter) => fighter !== question.fighter) : undefined;
      if (!option || (target && question.targetRefusal?.(option, target)))
        return otherwise.answer(question, bout, random);
      const setting = option.subOptions
        ?.find((subOption) => subOption.id === dial?.[0])
        ?.options.find((one) => one.id === dial![1] && isLegal(one));
      return { option, target, subOptions: setting && { [dial![0]]: setting } };
    },
  };
}
