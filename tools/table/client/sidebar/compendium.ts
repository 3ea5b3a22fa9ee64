import { type Data, escapeHTML } from "../../shared/objects.ts";
import { DrawnApplication } from "../applications/drawn.ts";
import { button, h, icon, iconButton } from "../core/dom.ts";
import type { CompendiumCollection } from "../documents/compendium.ts";
import { drawListing } from "./listing.ts";
import { tabOptions } from "./sidebar.ts";

/** The window of one pack. */
export class Compendium extends DrawnApplication {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["compendium-directory"],
    position: { width: 320, height: 620, top: 60, left: 20 },
    window: { resizable: true },
  };

  get collection(): CompendiumCollection {
    return this.options.collection as CompendiumCollection;
  }
  override get title(): string {
    return this.collection.title;
  }

  protected draw(): HTMLElement[] {
    const pack = this.collection;
    const world = game.user.isGM ? game.collections.get(pack.documentName) : undefined;
    const entries = pack.index.map((source) => {
      const onclick = async (): Promise<void> => {
        await world?.importFromCompendium(pack, source._id, {}, { clearFolder: true });
        ui.notifications.info(`${escapeHTML(String(source.name))} has been imported.`);
      };
      const controls = [world && iconButton("download", `Import ${String(source.name)}`, { onclick })];
      return { source, type: pack.documentName, uuid: pack.getUuid(source._id), controls };
    });
    return [drawListing(entries, pack.folders.contents)];
  }
}

export class CompendiumDirectory extends DrawnApplication {
  static override DEFAULT_OPTIONS: Data = tabOptions("compendium");

  protected draw(): HTMLElement[] {
    const packs = game.packs
      .filter(({ visible }) => visible)
      .map((pack) => {
        const link = button({ class: "entry-name", onclick: () => pack.render(true) }, icon("book-atlas"), pack.title);
        return h("li", { class: "directory-item compendium", "data-pack": pack.collection }, link);
      });
    const header = h(
      "header",
      { class: "directory-header" },
      h("div", { class: "header-actions action-buttons flexrow" }),
    );
    return [header, h("ol", { class: "directory-list plain" }, ...packs)];
  }
}
