import type { Data } from "../../shared/objects.ts";
import { DialogV2 } from "../applications/dialog.ts";
import { ask } from "./connection.ts";
import { h, labelled } from "./dom.ts";

const MAX_DICE = 999;

interface Result {
  result: number;
  active: boolean;
}

export class Die {
  constructor(
    public number: number,
    public faces: number,
    public results: Result[] = [],
  ) {}

  get values(): number[] {
    return this.results.map(({ result }) => result);
  }

  get total(): number {
    return this.values.reduce((sum, value) => sum + value, 0);
  }
}

/** Asks for the faces of dice that the user has chosen to roll by hand. Blanks are left to the server. */
async function askByHand(sides: number[]): Promise<(number | undefined)[]> {
  const methods = game.settings.get("core", "diceConfiguration") as Record<string, string>;
  const isManual = (faces: number): boolean => (methods[`d${faces}`] || methods.default) === "manual";
  if (!sides.some(isManual) || !game.user.hasPermission("MANUAL_ROLLS")) return [];
  const fields = sides.map(
    (max, i) => isManual(max) && labelled(`d${max}`, h("input", { type: "number", name: i, min: 1, max })),
  );
  const typed = await DialogV2.prompt({
    window: { title: "Roll Resolution" },
    content: h("div", {}, ...fields),
    ok: { callback: (_event, button) => Object.fromEntries(new FormData(button.form ?? undefined)) },
  });
  return sides.map((_, i) => Number((typed as Data | null)?.[i]) || undefined);
}

/** A sum of NdS terms. The server throws the dice, so that a test can give them. */
export class Roll {
  dice: Die[];
  _evaluated = false;

  constructor(
    public formula: string,
    public data: Data = {},
    public options: Data = {},
  ) {
    this.dice = formula.split("+").map((term) => {
      const [, number, faces] = /^\s*(\d*)d([1-9]\d*)\s*$/.exec(term) ?? [];
      if (!faces) throw new Error(`The practice table rolls only NdS terms, not "${formula}".`);
      if (Number(number) > MAX_DICE) throw new Error(`You may not roll more than ${MAX_DICE} dice in one term.`);
      return new Die(Number(number || 1), Number(faces));
    });
  }

  get total(): number | undefined {
    return this._evaluated ? this.dice.reduce((sum, die) => sum + die.total, 0) : undefined;
  }

  async evaluate({ allowInteractive = true } = {}): Promise<this> {
    if (this._evaluated) throw new Error("The Roll has already been evaluated and is now immutable");
    this._evaluated = true;
    const sides = this.dice.flatMap(({ number, faces }) => Array<number>(number).fill(faces));
    const typed = allowInteractive ? await askByHand(sides) : [];
    const thrown = await ask<number[]>({ kind: "dice", sides: sides.filter((_, i) => !typed[i]) });
    const results = sides.map((_, i) => ({ result: typed[i] ?? thrown.shift() ?? 0, active: true }));
    for (const die of this.dice) die.results = results.splice(0, die.number);
    return this;
  }

  evaluateSync(): never {
    throw new Error("This Roll contains terms that cannot be synchronously evaluated.");
  }

  toJSON(): Data {
    const terms = this.dice.map(({ number, faces, results }) => ({
      class: "Die",
      number,
      faces,
      results,
      evaluated: this._evaluated,
    }));
    return {
      class: this.constructor.name,
      options: this.options,
      formula: this.formula,
      terms,
      total: this.total,
      evaluated: this._evaluated,
    };
  }

  static fromData(data: Data): Roll {
    const cls = CONFIG.Dice.rolls.find(({ name }) => name === (data.class ?? "Roll"));
    if (!cls) throw new Error(`Unable to recreate ${String(data.class)} instance from provided data`);
    const roll = new cls(String(data.formula), {}, data.options as Data);
    const terms = (data.terms as Partial<Die>[]).filter(({ faces }) => faces);
    roll.dice = terms.map(({ number = 1, faces = 0, results }) => new Die(number, faces, results));
    roll._evaluated = data.evaluated !== false;
    return roll;
  }

  static fromJSON(json: string): Roll {
    return Roll.fromData(JSON.parse(json) as Data);
  }
}
