import { formatRefusal } from "../data/format.ts";
import { change } from "../documents/writes.ts";
import { loadWorldRuleset, worldRuleset } from "../settings.ts";
import { templatePath } from "../system.ts";
import { type Parts, type PartsApplication, type WindowOptions, withParts } from "../ui/application.ts";
import type { Control } from "../ui/controls.ts";
import type { FieldEditor } from "../ui/fields.ts";
import { loadPartials } from "../ui/render.ts";
import { words } from "../words.ts";

export type SheetAction<Owner> = (this: Owner, event: MouseEvent, target: HTMLElement) => unknown;

/** All of a sheet that need not load until it is opened. */
export interface SheetController {
  readonly fields: FieldEditor;
  readonly actions: Readonly<Record<string, SheetAction<never>>>;
  /** What all parts share. It is asked for first, at each render. */
  context(): Promise<object>;
  partContext?(part: string): Promise<object> | object;
  change(control: Control): unknown;
  rendered?(isFirstRender: boolean): void;
}

export interface RenderOptions {
  parts?: string[];
  isFirstRender?: boolean;
  ifChanged?: boolean;
  position?: object;
}

/** The members of core's document sheets that we use. Their full types are too much for the compiler. */
declare class CoreSheet extends PartsApplication {
  static PARTS: Parts;
  get document(): Actor | Item;
  get isEditable(): boolean;
  protected _configureRenderParts(options: RenderOptions): Parts;
  protected _preparePartContext(part: string, context: object, options: RenderOptions): Promise<object>;
  protected _onDropItem(event: DragEvent, item: Item): Promise<unknown>;
}

export declare class TempoSheet<C extends SheetController> extends CoreSheet {
  controller: C;
  protected _loadController(): Promise<C>;
  /** Which of `PARTS` are shown. */
  protected _partIds(): string[];
}

const OPEN_EDITOR = "prose-mirror.active";

/** Entries for a sheet's `actions`, whose handlers are in its controller. */
export function controllerActions(...names: string[]): Record<string, never> {
  const entries = names.map((name) => [
    name,
    function (this: TempoSheet<SheetController>, event: MouseEvent, target: HTMLElement): unknown {
      return this.controller.actions[name]!.call(this.controller as never, event, target);
    },
  ]);
  return Object.fromEntries(entries) as Record<string, never>;
}

/** The base of both sheets, over core's ActorSheetV2 or ItemSheetV2. */
export function withSheet(sheet: unknown): typeof TempoSheet {
  abstract class Sheet extends (withParts(sheet) as typeof CoreSheet) {
    /** Only the picture and the notes are named fields. Everything else saves itself, one value at a time. */
    static override DEFAULT_OPTIONS: WindowOptions = {
      classes: ["tempo", "tempo-sheet"],
      window: { resizable: true },
      form: { submitOnChange: true },
    };

    controller?: SheetController;
    protected override readonly live = true;
    protected override fields?: FieldEditor = undefined;
    #shownParts = "";

    protected abstract _loadController(): Promise<SheetController>;

    protected _partIds(): string[] {
      return Object.keys((this.constructor as typeof Sheet).PARTS);
    }

    protected override _configureRenderParts(options: RenderOptions): Parts {
      if (formatRefusal(this.document)) return { notice: { template: templatePath("notice") } };
      const parts = super._configureRenderParts(options);
      return Object.fromEntries(this._partIds().map((id) => [id, parts[id]!]));
    }

    protected override async _prepareContext(options: never): Promise<object> {
      const refusal = formatRefusal(this.document);
      if (refusal) return { text: words(refusal) };
      if (!this.controller) {
        // Side by side, where core would fetch the templates only after the context.
        const parts = this._configureRenderParts(options);
        const templates = (options as RenderOptions).parts!.map((id) => parts[id]!.template);
        const { loadTemplates } = foundry.applications.handlebars;
        // Most sheets show the world's rules, which would otherwise be asked for only once the controller is here.
        void loadWorldRuleset(worldRuleset()).catch(() => undefined);
        [this.controller] = await Promise.all([this._loadController(), loadTemplates(templates), loadPartials()]);
        this.fields = this.controller.fields;
      }
      return { ...(await super._prepareContext(options)), ...(await this.controller.context()) };
    }

    protected override async _preparePartContext(part: string, shared: object, options: never): Promise<object> {
      const context: { tabs?: Record<string, object> } = await super._preparePartContext(part, shared, options);
      return { ...context, tab: context.tabs?.[part], ...(await this.controller?.partContext?.(part)) };
    }

    /** A part is left alone if it has not changed, or while notes are being written in it. */
    protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, given: never): void {
      const options = given as RenderOptions;
      const shown = Object.keys(this._configureRenderParts(options)).join();
      const afresh = options.isFirstRender || shown !== this.#shownParts;
      this.#shownParts = shown;
      if (afresh) for (const part of content.querySelectorAll("[data-application-part]")) part.remove();
      const free = Object.entries(parts).filter(
        ([id]) => !content.querySelector(`[data-application-part="${id}"] ${OPEN_EDITOR}`),
      );
      super._replaceHTML(Object.fromEntries(free), content, { ...options, ifChanged: !afresh } as never);
    }

    protected override async _onRender(context: never, options: never): Promise<void> {
      await super._onRender(context, options);
      // Core disables every control for an observer, who may still turn the pages.
      for (const button of this.element.querySelectorAll("[data-viewing]")) button.removeAttribute("disabled");
      this.controller?.rendered?.(Boolean((options as RenderOptions).isFirstRender));
    }

    /** Notes are saved alone. The whole form could hold another editor's text that someone else has since changed. */
    protected override _onChangeForm(config: never, event: Event): void {
      const target = event.target as Element;
      const editor = target.closest<HTMLInputElement>("prose-mirror");
      // Core saves a click on a secret's Reveal button, which comes as a change.
      if (!editor || target.matches("secret-block")) return super._onChangeForm(config, event);
      if (editor === target && editor.isConnected && this.isEditable)
        void change(this.document, { [editor.name]: editor.value });
    }

    protected override _onChangeControl(control: Control): unknown {
      return this.controller?.change(control);
    }

    /** Saves what is half typed. */
    protected override async _preClose(options: never): Promise<void> {
      await super._preClose(options);
      this.element.querySelector<HTMLElement>("input:focus")?.blur();
      const editors = [...this.element.querySelectorAll<HTMLInputElement>(OPEN_EDITOR)];
      const { document } = this;
      if (editors.length === 0 || !this.isEditable || !foundry.utils.fromUuidSync(document.uuid, { strict: false }))
        return;
      // Not awaited: the update redraws this sheet, and that waits for the closing.
      void change(document, Object.fromEntries(editors.map(({ name, value }) => [name, value])));
    }
  }
  return Sheet as unknown as typeof TempoSheet;
}
