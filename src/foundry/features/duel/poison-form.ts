import { readValues, type Values } from "../../../core/fields.ts";
import { same } from "../../../core/same.ts";
import { duelStateOf } from "../../../features/duel/state.ts";
import type { DuelAction } from "../../../features/duel/actions.ts";
import { type Blade, type Poison, POISON_FIELDS } from "../../../features/duel/poison.ts";
import { houseBlade, RACK } from "../../../features/duel/rack.ts";
import type { Fight } from "../../../referee/fight.ts";
import { type Block, blockView } from "../../ui/fields.ts";
import { called, t } from "../../words.ts";

function bladesIn({ ledger, snapshots, start }: Fight): (Blade & { readonly label: string })[] {
  const { blade, duellists } = ledger.agreement!;
  const holderOf = (number: number): string | undefined =>
    snapshots.get(duellists.find((one) => duelStateOf(start).picks[one] === number) ?? "")?.name;
  const house = (blade ? RACK : []).map((number) => {
    const name = holderOf(number);
    const label = name ? t("duel.vial.held", { name, blade: number }) : t("duel.bench.blade", { blade: number });
    return { fighter: null, weapon: houseBlade(number), label };
  });
  const own = duellists.flatMap((fighter) => {
    const snapshot = snapshots.get(fighter);
    const weapons = snapshot?.stats.weapon.filter(({ carry }) => !blade || carry !== "main") ?? [];
    const inHandFirst = weapons.toSorted((a, b) => Number(b.carry === "main") - Number(a.carry === "main"));
    return inHandFirst.map((one) => ({ fighter, weapon: one.id, label: `${snapshot!.name}: ${called(one)}` }));
  });
  return [...house, ...own];
}

function keyOf({ fighter, weapon }: Blade): string {
  return `${fighter ?? ""} ${weapon}`;
}

/** The GM's part of the judge's window. It shows the poison that is set, and keeps what is typed until that is applied. */
export class PoisonForm {
  #venom: Values = readValues(POISON_FIELDS);
  /** What the fields were last filled from. */
  #filledFrom?: Pick<Poison, "venom" | "blade">;
  blade = "";

  block(): Block {
    const save = (changes: Values): void => {
      this.#venom = { ...this.#venom, ...changes };
    };
    return { words: "duel", fields: POISON_FIELDS, values: this.#venom, save };
  }

  action(fight: Fight): DuelAction {
    const blades = bladesIn(fight);
    const { fighter = null, weapon = "" } = blades.find((one) => keyOf(one) === this.blade) ?? blades[0] ?? {};
    return { type: "envenom", fighter, weapon, venom: this.#venom };
  }

  view(fight: Fight): object {
    const { poison } = duelStateOf(fight.start);
    const blades = bladesIn(fight);
    const poisoned = blades.find(
      ({ fighter, weapon }) =>
        weapon === poison?.blade.weapon && (fighter === null || fighter === poison.blade.fighter),
    );
    const set = poison && { venom: poison.venom, blade: poison.blade };
    if (set && !same(set, this.#filledFrom)) {
      this.#venom = set.venom;
      this.blade = poisoned ? keyOf(poisoned) : "";
    }
    this.#filledFrom = set;
    return {
      // A spent poison still leaves traces, so it can still be taken away.
      state: poisoned && t("duel.vial.state", { blade: poisoned.label, coated: poison!.coated, vial: poison!.vial }),
      wipe: JSON.stringify({ type: "wipe" } satisfies DuelAction),
      onset:
        poison !== undefined && poison.working.length > 0 && JSON.stringify({ type: "onset" } satisfies DuelAction),
      blades: blades.map((one) => ({ key: keyOf(one), label: one.label, selected: keyOf(one) === this.blade })),
      block: blockView("poison", { words: "duel", fields: POISON_FIELDS, values: this.#venom }),
    };
  }
}
