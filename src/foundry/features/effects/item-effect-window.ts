import { effectData } from "../../effects/write.ts";
import { templatePath } from "../../system.ts";
import { type Parts, TempoApplication, type WindowOptions } from "../../ui/application.ts";
import { ownEffectView, readOwnEffect } from "./own-effect.ts";

/** Puts an effect on an item, which passes it on to its owner. */
export class ItemEffectWindow extends TempoApplication {
  static override DEFAULT_OPTIONS: WindowOptions = {
    id: "tempo-item-effect",
    classes: ["tempo-effects-window"],
    window: { title: "TEMPO.effects.add" },
    position: { width: 640 },
    form: { handler: ItemEffectWindow.#add, closeOnSubmit: true },
  };
  static PARTS: Parts = { own: { template: templatePath("effects/own") } };

  protected override readonly staticParts = ["own"];
  readonly #item: Item;

  constructor(item: Item) {
    super();
    this.#item = item;
  }

  protected override async _prepareContext(): Promise<object> {
    return ownEffectView("removed", this.#item.name);
  }

  static async #add(this: ItemEffectWindow): Promise<void> {
    const data = { ...effectData(readOwnEffect(this.element)), img: this.#item.img, transfer: true };
    await this.#item.createEmbeddedDocuments("ActiveEffect", [data as never]);
  }
}
