import { readValues, type Values } from "../../../core/fields.ts";
import { duelStateOf } from "../../../features/duel/state.ts";
import type { DuelAction } from "../../../features/duel/actions.ts";
import { type Blade, POISON_FIELDS } from "../../../features/duel/poison.ts";
import { houseBlade, RACK } from "../../../features/duel/rack.ts";
import type { Fight } from "../../../referee/fight.ts";
import { type Block, blockView } from "../../ui/fields.ts";
import { t } from "../../words.ts";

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
    return weapons.map(({ id, name }) => ({ fighter, weapon: id, label: `${snapshot!.name}: ${name}` }));
  });
  return [...house, ...own];
}

function keyOf({ fighter, weapon }: Blade): string {
  return `${fighter ?? ""} ${weapon}`;
}

/** The GM's part of the judge's window. What is typed here stays in this window until it is applied. */
export class PoisonForm {
  #venom: Values = readValues(POISON_FIELDS);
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
    const isOn = ({ fighter, weapon }: Blade): boolean =>
      weapon === poison?.blade.weapon && (fighter === null || fighter === poison.blade.fighter);
    const left = poison && poison.coated + poison.vial > 0 ? poison : undefined;
    return {
      state:
        left && t("duel.vial.state", { blade: blades.find(isOn)?.label ?? "?", coated: left.coated, vial: left.vial }),
      wipe: JSON.stringify({ type: "wipe" } satisfies DuelAction),
      onset:
        poison !== undefined && poison.working.length > 0 && JSON.stringify({ type: "onset" } satisfies DuelAction),
      blades: blades.map((one) => ({ key: keyOf(one), label: one.label, selected: keyOf(one) === this.blade })),
      block: blockView("poison", { words: "duel", fields: POISON_FIELDS, values: this.#venom }),
    };
  }
}
