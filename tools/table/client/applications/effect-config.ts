import type { Data } from "../../shared/objects.ts";
import { h, labelled } from "../core/dom.ts";
import { isV14 } from "../core/strict.ts";
import { type ActiveEffect, CHANGE_TYPES } from "../documents/active-effect.ts";
import { DocumentSheetV2 } from "./sheets.ts";

/** In place of Foundry's editor: the name, the rounds, and the changes with a blank line for one more. */
export class ActiveEffectConfig extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["active-effect-config"],
    position: { width: 520 },
    form: { handler: ActiveEffectConfig.#save, closeOnSubmit: true },
  };

  override async _renderHTML(): Promise<HTMLElement[]> {
    const { name, _changes, _rounds } = this.document as ActiveEffect;
    const input = (field: string, label: string, value: unknown): HTMLElement =>
      labelled(label, h("input", { type: "text", name: field, value: `${(value as string | null) ?? ""}` }));
    const rows = [..._changes, { key: "", type: "add", value: "" }].map(({ key, type, value }) => {
      const types = [...CHANGE_TYPES, ...(isV14() ? ["subtract"] : [])];
      const select = h("select", { name: "type" }, ...types.map((one) => h("option", { selected: one === type }, one)));
      return h("fieldset", {}, input("key", "Key", key), labelled("Mode", select), input("value", "Value", value));
    });
    const save = h("button", { type: "submit" }, "Save");
    return [input("name", "Name", name), input("rounds", "Rounds", _rounds), ...rows, save];
  }

  override _replaceHTML(children: HTMLElement[], content: HTMLElement): void {
    content.replaceChildren(...children);
  }

  static async #save(this: ActiveEffectConfig, _event: Event, form: HTMLFormElement): Promise<void> {
    const all = (name: string): string[] => new FormData(form).getAll(name) as string[];
    const rounds = Number(all("rounds")[0]) || null;
    const changes = all("key").flatMap((key, row) =>
      key ? { key, type: all("type")[row]!, value: all("value")[row] } : [],
    );
    const versioned = isV14()
      ? { system: { changes }, duration: { value: rounds, units: "rounds" } }
      : {
          changes: changes.map(({ type, ...rest }) => ({ ...rest, mode: CHANGE_TYPES.indexOf(type) })),
          duration: { rounds },
        };
    await this.document.update({ name: all("name")[0], ...versioned });
  }
}
