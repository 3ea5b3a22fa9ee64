import { rulesetNamed } from "../../rulesets/index.ts";
import { changeRuleOptions, ruleOptionsOf, saveRuleOptions, worldRuleset } from "../settings.ts";
import { templatePath } from "../system.ts";
import { type Parts, TempoApplication, type WindowOptions } from "../ui/application.ts";
import type { Control } from "../ui/controls.ts";
import { confirm } from "../ui/dialog.ts";
import { type Block, blockView, FieldEditor } from "../ui/fields.ts";
import { t } from "../words.ts";
import { rulesetChoices } from "./common.ts";

/** Each ruleset's options and charts, for the whole world. */
export class RuleOptionsWindow extends TempoApplication {
  static override DEFAULT_OPTIONS: WindowOptions = {
    id: "tempo-tables",
    window: { title: "TEMPO.setting.tables.name" },
    position: { width: 700 },
    actions: { reset: RuleOptionsWindow.#reset },
  };
  static PARTS: Parts = { body: { template: templatePath("rule-options"), scrollable: [".tempo-column"] } };

  protected override readonly live = true;
  protected override readonly fields = new FieldEditor(() => this.#block());
  #ruleset = worldRuleset();

  protected override async _prepareContext(): Promise<object> {
    return { editable: true, rulesets: rulesetChoices(this.#ruleset.id), block: blockView("settings", this.#block()) };
  }

  protected override _onChangeControl({ value }: Control): void {
    this.#ruleset = rulesetNamed(value);
  }

  #block(): Block {
    const { id, fields } = this.#ruleset;
    return {
      words: id,
      fields: fields.settings,
      values: ruleOptionsOf(this.#ruleset),
      save: (changes) => changeRuleOptions(id, changes),
    };
  }

  static async #reset(this: RuleOptionsWindow): Promise<void> {
    if (await confirm("tables.reset", t("tables.resetText"), t("tables.reset")))
      await saveRuleOptions(this.#ruleset.id, {});
  }
}
