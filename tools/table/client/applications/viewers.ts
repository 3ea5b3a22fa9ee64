import { type Data, escapeHTML } from "../../shared/objects.ts";
import { button, cleanHTML, h, icon, redraw } from "../core/dom.ts";
import type { Adventure, JournalEntry } from "../documents/simple.ts";
import type { RenderOptions } from "./options.ts";
import { DocumentSheetV2 } from "./sheets.ts";
import { enrichHTML } from "./text-editor.ts";

async function prose(html: string): Promise<HTMLElement> {
  const element = h("div", { class: "journal-page-content" });
  element.innerHTML = await enrichHTML(cleanHTML(html));
  return element;
}

class Viewer extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = { tag: "div", window: { resizable: true } };

  override _replaceHTML(children: unknown, content: HTMLElement): void {
    redraw(content, ...(children as HTMLElement[]));
  }
}

/** Shows a journal entry a page at a time. It cannot edit. */
export class JournalEntrySheet extends Viewer {
  static override DEFAULT_OPTIONS: Data = { classes: ["journal-sheet"], position: { width: 860, height: 680 } };
  pageId: unknown;

  override async _renderHTML(_context: Data, options: RenderOptions): Promise<HTMLElement[]> {
    const pages = (this.document as JournalEntry).pages.contents.sort((a, b) => a.sort - b.sort);
    this.pageId = options.pageId ?? this.pageId;
    const shown = pages.find(({ id }) => id === this.pageId) ?? pages[0];
    const links = pages.map(({ id, name }) =>
      button(
        { "data-key": id, "aria-current": id === shown?.id && "page", onclick: () => this.render({ pageId: id }) },
        name,
      ),
    );
    const page = h("article", { class: "journal-entry-page", tabindex: 0, "data-page-id": shown?.id });
    if (shown) page.append(h("h1", {}, shown.name), await prose(shown.text.content));
    return [h("nav", { "aria-label": `Pages of ${this.document.name}` }, ...links), page];
  }
}

export class AdventureImporter extends Viewer {
  static override DEFAULT_OPTIONS: Data = { position: { width: 560 }, window: { contentClasses: ["standard-form"] } };

  override async _renderHTML(): Promise<HTMLElement[]> {
    const adventure = this.document as Adventure;
    const onclick = async (): Promise<void> => {
      const { created, updated } = await adventure.import();
      if (Object.keys({ ...created, ...updated }).length === 0) return;
      ui.notifications.info(`${escapeHTML(adventure.name)} has been imported.`);
      await this.close();
    };
    return [
      await prose(adventure.description),
      button({ onclick, disabled: !game.user.isGM }, icon("download"), "Import Adventure"),
    ];
  }
}
