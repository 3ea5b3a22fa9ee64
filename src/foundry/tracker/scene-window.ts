import type { Fight } from "../../referee/fight.ts";
import { command } from "../fight/connection.ts";
import { fightById } from "../fight/fights.ts";
import { templatePath } from "../system.ts";
import { type Parts, TempoApplication, type WindowOptions } from "../ui/application.ts";
import { type Block, blockView, FieldEditor } from "../ui/fields.ts";

function sceneBlock({ id, loadedRuleset: { ruleset }, start }: Fight): Block {
  return {
    words: ruleset.id,
    fields: ruleset.fields.scene,
    values: start.scene,
    save: (scene) => command(id, { type: "arrange", scene }),
  };
}

/** The ruleset's settings for where one fight takes place. */
export class SceneWindow extends TempoApplication {
  static override DEFAULT_OPTIONS: WindowOptions = { id: "tempo-scene", window: { title: "TEMPO.tracker.scene" } };
  static PARTS: Parts = { body: { template: templatePath("scene") } };

  protected override readonly live = true;
  protected override readonly fields = new FieldEditor(async () => sceneBlock((await fightById(this.#combat))!));
  readonly #combat: string;

  constructor(combat: string) {
    super();
    this.#combat = combat;
  }

  protected override async _prepareContext(): Promise<object> {
    const fight = await fightById(this.#combat);
    return fight ? { editable: true, block: blockView("scene", sceneBlock(fight)) } : this._closeEmpty();
  }
}
