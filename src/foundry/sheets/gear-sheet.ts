import { templatePath } from "../system.ts";
import type { Parts, WindowOptions } from "../ui/application.ts";
import type { ItemController } from "./item/controller.ts";
import { type RenderOptions, withSheet, controllerActions } from "./sheet.ts";

/** For an item with no ruleset, which has few fields and no moves. */
const SMALL = { width: 540, height: 360 };

/** One sheet for every item type, drawn from its model's and its ruleset's fields. */
export class GearSheet extends withSheet(foundry.applications.sheets.ItemSheetV2)<ItemController> {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["tempo-gear"],
    position: { width: 720, height: 590 },
    actions: controllerActions("addEffect", "editEffect", "deleteEffect"),
  };
  static override PARTS: Parts = {
    header: { template: templatePath("item/header") },
    details: { template: templatePath("item/details"), scrollable: [""] },
    preview: { template: templatePath("item/preview"), scrollable: [""] },
    description: { template: templatePath("item/description"), scrollable: [""] },
  };

  protected override _configureRenderOptions(options: never): void {
    super._configureRenderOptions(options);
    const given = options as RenderOptions;
    if (given.isFirstRender && !("ruleset" in this.document.system)) given.position = { ...SMALL, ...given.position };
  }

  protected override async _loadController(): Promise<ItemController> {
    return new (await import("./item/controller.ts")).ItemController(this);
  }
}
