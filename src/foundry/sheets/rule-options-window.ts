import { rulesetNamed } from "../../rulesets/index.ts";
import { saveRuleOptions, ruleOptionsOf, worldRuleset } from "../settings.ts";
import { SYSTEM } from "../system.ts";
import { listen, valueOf } from "../ui/controls.ts";
import { bindFields, type Block, blockView } from "../ui/fields.ts";
import { confirm, TempoWindow } from "../ui/window.ts";
import { t } from "../words.ts";
import { rulesetChoices } from "./common.ts";

/** Each ruleset's options and charts, for the whole world. */
export class RuleOptionsWindow extends TempoWindow {
  constructor() {
    let ruleset = worldRuleset();
    const block = (): Block => ({
      words: ruleset.id,
      fields: ruleset.fields.settings,
      values: ruleOptionsOf(ruleset),
      save: (changes) =>
        saveRuleOptions(ruleset.id, { ...game.settings.get(SYSTEM, "tables")[ruleset.id], ...changes }),
    });
    super({
      id: "tables",
      title: "setting.tables.name",
      template: "tables",
      width: 700,
      height: 560,
      live: true,
      context: () => ({
        id: "tempo-tables",
        editable: true,
        rulesets: rulesetChoices(ruleset.id),
        block: blockView("settings", block()),
      }),
      bind(root, window) {
        bindFields(root, block);
        listen(root, "click", {
          reset: async () =>
            (await confirm("tables.reset", t("tables.resetText"), t("tables.reset"))) &&
            saveRuleOptions(ruleset.id, {}),
        });
        listen(root, "change", {
          ruleset: (control) => {
            ruleset = rulesetNamed(String(valueOf(control)));
            return window.render();
          },
        });
      },
    });
  }
}
