import type { GearType } from "../../core/actor-stats.ts";
import { IDENTIFIER, type Values } from "../../core/fields.ts";
import { rulesetNamed } from "../../rulesets/index.ts";
import { formatRefusal } from "../data/format.ts";
import { gearOf } from "../data/gear-model.ts";
import { change, storedSystem } from "../documents/writes.ts";
import { type Control, guardActions, ignoreRepeats } from "../ui/controls.ts";
import { type Block, blockView, FIELD_ACTIONS, FieldEditor } from "../ui/fields.ts";
import { draw } from "../ui/live.ts";
import { render } from "../ui/render.ts";
import { words } from "../words.ts";
import { notesView, rename, rulesetChoices, saveUnnamed, SHEET_OPTIONS } from "./common.ts";

/** One sheet for every item type, drawn from the ruleset's fields. */
export class GearSheet extends foundry.applications.sheets.ItemSheetV2 {
  static override DEFAULT_OPTIONS = {
    ...SHEET_OPTIONS,
    classes: ["tempo", "tempo-gear"],
    position: { width: 560, height: 600 },
    actions: FIELD_ACTIONS,
  };

  readonly fields = new FieldEditor((name) => this.#block(name));

  protected override _initializeApplicationOptions(options: never): never {
    return guardActions(super._initializeApplicationOptions(options)) as never;
  }

  protected override _onChangeForm(config: never, event: Event): void {
    if (!saveUnnamed(event, (control) => this.#save(control))) super._onChangeForm(config, event);
  }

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
    if (isFirstRender) ignoreRepeats(content);
  }

  async #save(control: Control): Promise<void> {
    if (control.dataset.path) await this.fields.change(control);
    else if (control.matches(".name")) await rename(this.item, control);
    else if (control.matches(".ruleset")) await change(this.item, { system: { ruleset: control.value } });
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
