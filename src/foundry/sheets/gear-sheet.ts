import { templatePath } from "../system.ts";
import type { Parts, WindowOptions } from "../ui/application.ts";
import type { ItemController } from "./item/controller.ts";
import { withSheet } from "./sheet.ts";

/** One sheet for every item type, drawn from its model's and its ruleset's fields. */
export class GearSheet extends withSheet(foundry.applications.sheets.ItemSheetV2)<ItemController> {
  static override DEFAULT_OPTIONS: WindowOptions = { classes: ["tempo-gear"], position: { width: 780, height: 590 } };
  static override PARTS: Parts = {
    header: { template: templatePath("item/header") },
    details: { template: templatePath("item/details"), scrollable: [""] },
    preview: { template: templatePath("item/preview"), scrollable: [""] },
    description: { template: templatePath("item/description"), scrollable: [""] },
  };

  protected override async _loadController(): Promise<ItemController> {
    return new (await import("./item/controller.ts")).ItemController(this);
  }
}
