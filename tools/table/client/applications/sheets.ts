import { type Data, expandObject, getProperty } from "../../shared/objects.ts";
import type { OWNERSHIP_LEVELS } from "../core/constants.ts";
import { getDragEventData, h, labelled, setDragData } from "../core/dom.ts";
import { Hooks } from "../core/hooks.ts";
import type { Actor } from "../documents/actor.ts";
import type { ClientDocument } from "../documents/document.ts";
import type { Item } from "../documents/simple.ts";
import { fromUuid } from "../documents/uuid.ts";
import { ApplicationV2 } from "./application.ts";
import { DialogV2 } from "./dialog.ts";
import { DragDrop } from "./drag-drop.ts";
import type { FormDataExtended } from "./form-data.ts";
import type { ApplicationOptions, FormOptions, RenderOptions } from "./options.ts";
import { SecretBlock } from "./secrets.ts";

async function submitDocument(
  this: DocumentSheetV2,
  event: Event,
  form: HTMLFormElement,
  data: FormDataExtended,
): Promise<void> {
  if (this.isEditable) await this._processSubmitData(event, form, this._prepareSubmitData(event, form, data));
}

/** In place of Foundry's file picker. */
async function editImage(this: DocumentSheetV2, _event: Event, target: HTMLElement): Promise<void> {
  if (target.tagName !== "IMG") throw new Error("The editImage action is available only for IMG elements.");
  if (!this.isEditable) return;
  const path = target.dataset.edit ?? "";
  const field = h("input", { type: "text", name: "path", value: getProperty(this.document._source, path) as string });
  const chosen = await DialogV2.prompt({
    window: { title: "Choose an Image" },
    content: h("div", {}, labelled("Path", field)),
    ok: { callback: (_click, button) => button.form?.querySelector("input")?.value },
  });
  if (chosen) await this.document.update({ [path]: chosen });
}

export class DocumentSheetV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "{id}",
    classes: ["sheet"],
    tag: "form",
    viewPermission: "LIMITED",
    editPermission: "OWNER",
    actions: { editImage },
    form: { handler: submitDocument, submitOnChange: false, closeOnSubmit: false },
  };

  get document(): ClientDocument {
    return this.options.document as ClientDocument;
  }
  override get title(): string {
    const { documentName, type, name } = this.document;
    const label = `TYPES.${documentName}.${type}`;
    return game.i18n.has(label) ? `${game.i18n.localize(label)}: ${name}` : name;
  }
  get isVisible(): boolean {
    return this.document.testUserPermission(game.user, this.options.viewPermission as keyof typeof OWNERSHIP_LEVELS);
  }
  get isEditable(): boolean {
    const needed = this.options.editPermission as keyof typeof OWNERSHIP_LEVELS;
    return !this.document.pack && this.document.testUserPermission(game.user, needed);
  }

  override _initializeApplicationOptions(given: Data): ApplicationOptions {
    const uniqueId = `${this.constructor.name}-${(given.document as ClientDocument).uuid.replaceAll(".", "-")}`;
    return { ...super._initializeApplicationOptions(given), uniqueId };
  }
  override _canRender(_options: RenderOptions): boolean {
    if (!this.isVisible) ui.notifications.warn("You do not have permission to view this sheet.");
    return this.isVisible;
  }
  override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    if (getProperty(options, "renderData.name")) options.window = { title: this.title, ...options.window };
  }
  override async _prepareContext(options: RenderOptions): Promise<Data> {
    const { document, isEditable: editable, id: rootId } = this;
    const own = {
      document,
      source: document._source,
      fields: document.schema.fields,
      editable,
      user: game.user,
      rootId,
    };
    return { ...(await super._prepareContext(options)), ...own };
  }
  override async _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> {
    this.document.apps[this.id] = this;
  }
  override async _onRender(_context: Data, _options: RenderOptions): Promise<void> {
    if (!this.isEditable) this._toggleDisabled(true);
  }
  override _onClose(_options: Data): void {
    delete this.document.apps[this.id];
  }
  _toggleDisabled(disabled: boolean): void {
    for (const control of this.form?.elements ?? []) {
      if (!control.closest(".window-header")) control.toggleAttribute("disabled", disabled);
    }
  }

  override _onChangeForm(config: FormOptions, event: Event): void {
    if (event.target instanceof SecretBlock) this._onRevealSecret(event);
    else super._onChangeForm(config, event);
  }
  _onRevealSecret({ target }: Event): void {
    const block = target as SecretBlock;
    const path = block.closest("prose-mirror")?.getAttribute("name");
    if (path) void this.document.update({ [path]: block.toggleRevealed(getProperty(this.document, path) as string) });
  }

  _processFormData(_event: Event, _form: HTMLFormElement, data: FormDataExtended): Data {
    return expandObject(data.object);
  }
  _prepareSubmitData(event: Event, form: HTMLFormElement, data: FormDataExtended): Data {
    const submitted = this._processFormData(event, form, data);
    this.document.updateSource(submitted, { dryRun: true });
    return submitted;
  }
  async _processSubmitData(_event: Event, _form: HTMLFormElement, submitted: Data, options?: Data): Promise<void> {
    await this.document.update(submitted, options);
  }
}

export class ItemSheetV2 extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = { position: { width: 500 } };

  get item(): Item {
    return this.document as Item;
  }
  get actor(): Actor | null {
    return this.item.actor;
  }
}

export class ActorSheetV2 extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = { position: { width: 600 } };

  get actor(): Actor {
    return this.document as Actor;
  }
  get token(): ClientDocument | null {
    return this.actor.token;
  }

  override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    new DragDrop({
      dragSelector: ".draggable",
      permissions: { dragstart: this._canDragStart.bind(this), drop: this._canDragDrop.bind(this) },
      callbacks: { dragstart: this._onDragStart.bind(this), drop: this._onDrop.bind(this) },
    }).bind(this.element);
  }
  _canDragStart(_selector: string): boolean {
    return this.isEditable;
  }
  _canDragDrop(_selector: string): boolean {
    return this.isEditable;
  }
  async _onDragStart(event: DragEvent): Promise<void> {
    const item = this.actor.items.get((event.currentTarget as HTMLElement).dataset.itemId);
    if (item) setDragData(event, item.toDragData());
  }
  async _onDrop(event: DragEvent): Promise<void> {
    const data = getDragEventData(event);
    if (!Hooks.call("dropActorSheetData", this.actor, this, data)) return;
    const dropped = await fromUuid(data.uuid as string | undefined);
    if (dropped?.documentName === "Item") await this._onDropItem(event, dropped as Item);
    else if (dropped?.documentName === "Actor") await this._onDropActor(event, dropped as Actor);
  }
  async _onDropActor(_event: DragEvent, _actor: Actor): Promise<Actor | null> {
    return null;
  }
  async _onDropItem(_event: DragEvent, item: Item): Promise<ClientDocument | null> {
    if (!this.actor.isOwner || item.parent === this.actor) return null;
    const keepId = !this.actor.items.has(item.id ?? "");
    return (await this.actor.createEmbeddedDocuments("Item", [item.toObject()], { keepId }))[0] ?? null;
  }
}
