import type { Values } from "../../core/fields.ts";
import { rulesetNamed } from "../../rulesets/index.ts";
import { tablesOf, worldRuleset } from "../settings.ts";
import { SYSTEM } from "../system.ts";
import { listen, valueOf } from "../ui/controls.ts";
import { bindFields, type Block, blockView } from "../ui/fields.ts";
import { confirm, TempoWindow } from "../ui/window.ts";
import { t } from "../words.ts";
import { rulesetChoices } from "./common.ts";

function store(ruleset: string, values: Values): Promise<unknown> {
  return game.settings.set(SYSTEM, "tables", { ...game.settings.get(SYSTEM, "tables"), [ruleset]: values });
}

/** Each ruleset's options and charts, for the whole world. */
export class TablesWindow extends TempoWindow {
  constructor() {
    let ruleset = worldRuleset();
    const block = (): Block => ({
      words: ruleset.id,
      fields: ruleset.fields.settings,
      values: tablesOf(ruleset),
      save: (changes) => store(ruleset.id, { ...game.settings.get(SYSTEM, "tables")[ruleset.id], ...changes }),
    });
    super({
      id: "tables",
      title: "setting.tables.name",
      template: "tables",
      width: 640,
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
            (await confirm("tables.reset", t("tables.resetText"), t("tables.reset"))) && store(ruleset.id, {}),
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
