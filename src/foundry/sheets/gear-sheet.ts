import type { GearType } from "../../core/actor-stats.ts";
import { IDENTIFIER, type Values } from "../../core/fields.ts";
import { rulesetNamed } from "../../rulesets/index.ts";
import { formatRefusal } from "../data/format.ts";
import { gearOf } from "../data/gear-model.ts";
import { change, storedSystem } from "../documents/writes.ts";
import { listen, valueOf } from "../ui/controls.ts";
import { bindFields, type Block, blockView } from "../ui/fields.ts";
import { draw } from "../ui/live.ts";
import { render } from "../ui/render.ts";
import { words } from "../words.ts";
import { notesView, rename, rulesetChoices, SHEET_OPTIONS } from "./common.ts";

/** One sheet for every item type, drawn from the ruleset's fields. */
export class GearSheet extends foundry.applications.sheets.ItemSheetV2 {
  static override DEFAULT_OPTIONS = {
    ...SHEET_OPTIONS,
    classes: ["tempo", "tempo-gear"],
    position: { width: 560, height: 600 },
  };

  protected override async _renderHTML(): Promise<string> {
    const { item } = this;
    const refusal = formatRefusal(item);
    if (refusal) return render("notice", { text: words(refusal) });
    const { ruleset, description } = gearOf(item);
    return render("gear", {
      id: this.id,
      name: item.name,
      img: item.img,
      editable: this.isEditable,
      rulesets: rulesetChoices(ruleset),
      notes: await notesView(item, description),
      gear: blockView("gear", this.#block("gear")),
      values: blockView("values", this.#block("values")),
    });
  }

  protected override _replaceHTML(
    html: string,
    content: HTMLElement,
    { isFirstRender }: { isFirstRender?: boolean },
  ): void {
    draw(content, html);
    if (!isFirstRender) return;
    bindFields(content, (name) => this.#block(name));
    listen(content, "change", {
      name: (control) => rename(this.item, control),
      ruleset: (control) => change(this.item, { system: { ruleset: valueOf(control) } }),
    });
  }

  #block(name: string): Block {
    const { item } = this;
    const system = storedSystem(item);
    if (name === "gear")
      return {
        words: "sheet",
        fields: { identifier: IDENTIFIER },
        values: system,
        save: (changes) => change(item, { system: changes }),
      };
    const { id, fields } = rulesetNamed(gearOf(item).ruleset);
    return {
      words: id,
      fields: fields[item.type as GearType],
      values: system[id] as Values,
      save: (changes) => change(item, { system: { [id]: changes } }),
    };
  }
}
