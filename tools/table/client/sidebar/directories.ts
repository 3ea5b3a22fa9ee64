import { type Data, escapeHTML } from "../../shared/objects.ts";
import { COLLECTIONS } from "../../shared/sources.ts";
import { DialogV2 } from "../applications/dialog.ts";
import { DrawnApplication } from "../applications/drawn.ts";
import { FormDataExtended } from "../applications/form-data.ts";
import { allowDrop, button, type Child, getDragEventData, h, icon, iconButton, labelled, select } from "../core/dom.ts";
import type { Actor } from "../documents/actor.ts";
import type { ClientDocument } from "../documents/document.ts";
import { fromUuid } from "../documents/uuid.ts";
import { drawListing } from "./listing.ts";
import { tabOptions } from "./sidebar.ts";

const LEVELS = { 0: "None", 1: "Limited", 2: "Observer", 3: "Owner" };

async function askFor(title: string, ...fields: Child[]): Promise<Data | null> {
  const callback = (_event: Event, { form }: HTMLButtonElement): Data =>
    new FormDataExtended(form as HTMLFormElement).object;
  return (await DialogV2.prompt({
    window: { title },
    content: h("div", {}, ...fields),
    ok: { callback },
  })) as Data | null;
}

async function configureOwnership(document: ClientDocument): Promise<void> {
  const fields = game.users.players.map((user) =>
    labelled(user.name, select({ name: user.id, "data-dtype": "Number" }, LEVELS, String(document.getUserLevel(user)))),
  );
  const ownership = await askFor(`Ownership: ${document.name}`, ...fields);
  if (ownership) await document.update({ ownership });
}

async function confirmDelete(document: ClientDocument): Promise<void> {
  const content = `<p>Delete ${escapeHTML(document.name)} for good?</p>`;
  if (await DialogV2.confirm({ window: { title: `Delete ${document.documentName}` }, content }))
    await document.delete();
}

abstract class DocumentDirectory extends DrawnApplication {
  abstract readonly documentName: "Actor" | "Item" | "JournalEntry";

  protected controlsFor(document: ClientDocument): Child[] {
    return [
      iconButton("user-lock", `Ownership of ${document.name}`, { onclick: () => configureOwnership(document) }),
      iconButton("trash", `Delete ${document.name}`, { onclick: () => confirmDelete(document) }),
    ];
  }

  protected draw(): HTMLElement[] {
    const type = this.documentName;
    const { isGM } = game.user;
    const documents: ClientDocument[] = game[COLLECTIONS[type]].filter(({ visible }) => visible);
    const entries = documents.map((document) => {
      return { source: document._source, type, uuid: document.uuid, controls: isGM ? this.controlsFor(document) : [] };
    });
    const folders = game.folders.filter(
      (folder) => folder.type === type && (isGM || entries.some(({ source }) => source.folder === folder.id)),
    );
    const create =
      isGM &&
      type !== "JournalEntry" &&
      button({ class: "create-entry", onclick: () => this.#create() }, icon("plus"), `Create ${type}`);
    const header = h(
      "header",
      { class: "directory-header" },
      h("div", { class: "header-actions action-buttons flexrow" }, create),
    );
    return [
      header,
      drawListing(
        entries,
        folders.map(({ _source }) => _source),
      ),
    ];
  }

  override async _onFirstRender(): Promise<void> {
    this.element.addEventListener("dragover", allowDrop);
    this.element.addEventListener("drop", (event) => void this.#import(getDragEventData(event)));
  }

  async #import({ type, uuid }: Data): Promise<void> {
    const packed = game.user.isGM && type === this.documentName ? await fromUuid(String(uuid)) : null;
    const pack = game.packs.get(packed?.pack);
    if (pack)
      await game[COLLECTIONS[this.documentName]].importFromCompendium(
        pack,
        packed?.id ?? "",
        {},
        { clearFolder: true },
      );
  }

  async #create(): Promise<void> {
    const name = this.documentName;
    const types = Object.keys(game.system.documentTypes?.[name] ?? {}).map(
      (type) => [type, game.i18n.localize(`TYPES.${name}.${type}`)] as const,
    );
    const data = await askFor(
      `Create ${name}`,
      labelled("Name", h("input", { type: "text", name: "name", autofocus: true })),
      labelled("Type", select({ name: "type" }, Object.fromEntries(types), "")),
    );
    if (data)
      await CONFIG[name].documentClass.create(
        { ...data, name: String(data.name).trim() || `New ${name}` },
        { renderSheet: true },
      );
  }
}

export class ActorDirectory extends DocumentDirectory {
  static override DEFAULT_OPTIONS: Data = tabOptions("actors");
  readonly documentName = "Actor";

  protected override controlsFor(actor: ClientDocument): Child[] {
    const place = iconButton("location-dot", `Place ${actor.name}`, { onclick: () => canvas._place(actor as Actor) });
    return [place, ...super.controlsFor(actor)];
  }
}

export class ItemDirectory extends DocumentDirectory {
  static override DEFAULT_OPTIONS: Data = tabOptions("items");
  readonly documentName = "Item";
}

export class JournalDirectory extends DocumentDirectory {
  static override DEFAULT_OPTIONS: Data = tabOptions("journal");
  readonly documentName = "JournalEntry";
}
