import type { Fields, Values } from "../../core/fields.ts";

/** Every d20 stat block has these, whether or not they count, so they say nothing of which statistics are meant. */
const TELLS_NOTHING = new Set(["intelligence", "will", "constitution", "hitDie"]);

export interface Inference {
  readonly values: Values;
  /** Two given fields that no one value of the empty `chooser` would both use. */
  readonly clash?: { readonly chooser: string; readonly fields: readonly [string, string] };
}

/** Fills an empty choice from the fields that depend on it: a row with a Strength has d20 statistics. */
export function inferChoices(fields: Fields, given: Values): Inference {
  const values = { ...given };
  for (const [chooser, field] of Object.entries(fields)) {
    if (field.type !== "choice" || chooser in given) continue;
    const allowedBy = (name: string): readonly unknown[] => fields[name]!.when?.[chooser] ?? field.choices;
    const telling = Object.keys(fields).filter((name) => name in given && !TELLS_NOTHING.has(name));
    let possible = field.choices;
    for (const name of telling) {
      possible = possible.filter((one) => allowedBy(name).includes(one));
      if (possible.length > 0) continue;
      const rival = telling.find((other) => !allowedBy(other).some((one) => allowedBy(name).includes(one)));
      return { values, clash: { chooser, fields: [rival ?? telling[0]!, name] } };
    }
    const wanted = [...telling.map((name) => fields[name]!.suggests?.[chooser]), field.initial];
    values[chooser] = wanted.find((one) => one && possible.includes(one)) ?? possible[0];
  }
  return { values };
}
