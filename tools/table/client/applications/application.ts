import { type Data, escapeHTML, messageOf } from "../../shared/objects.ts";
import { Hooks } from "../core/hooks.ts";
import { ContextMenu, type ContextMenuEntry, type ContextMenuOptions } from "./context-menu.ts";
import { FormDataExtended } from "./form-data.ts";
import { buildFrame, place, type WindowParts } from "./frame.ts";
import {
  type ApplicationOptions,
  classChain,
  type FormOptions,
  mergeOptions,
  type Position,
  type RenderOptions,
  type TabGroup,
} from "./options.ts";

interface CreateMenuOptions extends ContextMenuOptions {
  container?: HTMLElement;
  hookName?: string;
  parentClassHooks?: boolean;
}

export const instances = new Map<string, ApplicationV2>();
const STATES = { ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 };
let lastId = 0;
let topLayer = 100;

export class ApplicationV2 extends EventTarget {
  static RENDER_STATES = STATES;
  static TABS: Record<string, TabGroup> = {};
  static DEFAULT_OPTIONS: Data = {
    id: "app-{id}",
    classes: [],
    tag: "div",
    window: {
      frame: true,
      positioned: true,
      title: "",
      icon: "",
      controls: [],
      contentTag: "section",
      contentClasses: [],
    },
    actions: {},
    form: {},
    position: { width: "auto", height: "auto" },
  };

  readonly options: ApplicationOptions;
  readonly position: Position;
  tabGroups: Record<string, string | undefined> = {};
  #element: HTMLElement | undefined;
  #window: WindowParts = {};
  #state = STATES.NONE;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(options: Data = {}) {
    super();
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.position = { ...this.options.position };
    for (const [group, { initial }] of Object.entries(this.#class.TABS)) this.tabGroups[group] = initial;
  }

  get #class(): typeof ApplicationV2 {
    return this.constructor as typeof ApplicationV2;
  }
  get id(): string {
    return this.options.id.replace("{id}", String(this.options.uniqueId));
  }
  get title(): string {
    return game.i18n.localize(this.options.window.title);
  }
  get element(): HTMLElement {
    return this.#element as HTMLElement;
  }
  get form(): HTMLFormElement | null {
    return ([this.#element, this.#window.content].find((part) => part?.tagName === "FORM") as HTMLFormElement) ?? null;
  }
  get window(): WindowParts {
    return this.#window;
  }
  get classList(): DOMTokenList {
    return this.element.classList;
  }
  get hasFrame(): boolean {
    return this.options.window.frame;
  }
  get state(): number {
    return this.#state;
  }
  get rendered(): boolean {
    return this.#state === STATES.RENDERED;
  }

  _initializeApplicationOptions(given: Data): ApplicationOptions {
    const defaults = classChain(this.#class).filter((cls) => Object.hasOwn(cls, "DEFAULT_OPTIONS"));
    const layers = [...defaults.reverse().map((cls) => cls.DEFAULT_OPTIONS), given];
    const options = layers.reduce(mergeOptions, { uniqueId: String(++lastId) }) as ApplicationOptions;
    options.classes = [...new Set([...(options.window.frame ? ["application"] : []), ...options.classes])];
    return options;
  }

  /** Renders and closings take turns, so awaiting one from inside another never ends. */
  #enqueue(task: () => Promise<void>): Promise<this> {
    const done = this.#queue.then(task).then(() => this);
    this.#queue = done.catch(() => undefined);
    return done.then((app) => app);
  }

  get #classNames(): string[] {
    return classChain(this.#class).flatMap(({ name }) => (name === "EventTarget" ? [] : name));
  }

  #callHooks(prefix: string, ...args: unknown[]): void {
    for (const name of this.#classNames) Hooks.callAll(prefix + name, this, ...args);
  }

  render(given: boolean | RenderOptions = {}, more: RenderOptions = {}): Promise<this> {
    const options = typeof given === "boolean" ? { ...more, force: given } : { ...given };
    return this.#enqueue(async () => {
      options.isFirstRender = this.#state <= STATES.NONE;
      if ((options.isFirstRender && !options.force) || this._canRender(options) === false) return;
      this._configureRenderOptions(options);
      const context = await this._prepareContext(options);
      if (options.isFirstRender) await this._preFirstRender(context, options);
      await this._preRender(context, options);
      await this.#draw(context, options);
      if (options.force && this.hasFrame) this.bringToFront();
      if (options.isFirstRender) await this._onFirstRender(context, options);
      await this._onRender(context, options);
      this.#callHooks("render", this.#element, context, options);
      this.dispatchEvent(new Event("render"));
      await this._postRender(context, options);
    });
  }

  async #draw(context: Data, options: RenderOptions): Promise<void> {
    this.#state = STATES.RENDERING;
    try {
      if (!this.#element) {
        this.#element = await this._renderFrame(options);
        this._attachFrameListeners();
      }
      this._replaceHTML(await this._renderHTML(context, options), this.#window.content ?? this.#element, options);
    } catch (error) {
      this.#state = STATES.ERROR;
      throw error;
    }
    if (options.isFirstRender) this._insertElement(this.#element);
    instances.set(this.id, this);
    this.#state = STATES.RENDERED;
    if (this.#window.title && options.window?.title !== undefined)
      this.#window.title.textContent = options.window.title;
    if (options.isFirstRender || options.position) this.setPosition(options.position);
  }

  close(options: Data = {}): Promise<this> {
    return this.#enqueue(async () => {
      if (!this.#element) return;
      await this._preClose(options);
      this.#element.remove();
      [this.#element, this.#window, this.#state] = [undefined, {}, STATES.CLOSED];
      if (instances.get(this.id) === this) instances.delete(this.id);
      this._onClose(options);
      this.#callHooks("close");
      this.dispatchEvent(new Event("close"));
    });
  }

  _canRender(_options: RenderOptions): boolean | void {}
  /** The title is read at the first render only, unless a subclass asks again. */
  _configureRenderOptions(options: RenderOptions): void {
    if (options.isFirstRender && this.hasFrame) options.window = { title: this.title, ...options.window };
  }
  async _prepareContext(_options: RenderOptions): Promise<Data> {
    const [only, another] = Object.keys(this.#class.TABS);
    return only && !another ? { tabs: this._prepareTabs(only) } : {};
  }
  async _renderFrame(_options: RenderOptions): Promise<HTMLElement> {
    const element = document.createElement(this.options.tag);
    Object.assign(element, { id: this.id, className: this.options.classes.join(" ") });
    if (this.hasFrame) this.#window = buildFrame(this, element);
    return element;
  }
  async _renderHTML(_context: Data, _options: RenderOptions): Promise<unknown> {
    throw new Error(`${this.constructor.name} is not renderable: it implements no _renderHTML.`);
  }
  _replaceHTML(_result: unknown, _content: HTMLElement, _options: RenderOptions): void {
    throw new Error(`${this.constructor.name} is not renderable: it implements no _replaceHTML.`);
  }
  _insertElement(element: HTMLElement): void {
    const placeholder = document.getElementById(element.id);
    if (placeholder) placeholder.replaceWith(element);
    else document.body.append(element);
  }
  async _preFirstRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _preRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _onRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _postRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _preClose(_options: Data): Promise<void> {}
  _onClose(_options: Data): void {}

  _getHeaderControls(): ApplicationOptions["window"]["controls"] {
    return [...this.options.window.controls];
  }

  /** Asks for the entries once, and lets modules change them through a hook. With no entries there is no menu. */
  _createContextMenu(
    handler: () => ContextMenuEntry[],
    selector: string,
    { container = this.element, hookName, parentClassHooks = true, ...options }: CreateMenuOptions = {},
  ): ContextMenu | null {
    const entries = handler.call(this);
    const hook = hookName ?? "get{}ContextOptions";
    const names = parentClassHooks ? this.#classNames : [""];
    for (const name of names)
      Hooks.callAll(hook.includes("{}") ? hook.replace("{}", name) : hook + name, this, entries);
    return entries.length > 0 ? new ContextMenu(container, selector, entries, { jQuery: false, ...options }) : null;
  }

  setPosition(position: Position = {}): Position {
    if (this.options.window.positioned) place(this.element, Object.assign(this.position, position));
    return this.position;
  }
  bringToFront(): void {
    this.element.style.zIndex = String(++topLayer);
  }

  _getTabsConfig(group: string): TabGroup | null {
    return this.#class.TABS[group] ?? null;
  }
  _prepareTabs(group: string): Data {
    const { tabs = [], initial, labelPrefix } = this._getTabsConfig(group) ?? {};
    this.tabGroups[group] ??= initial;
    const prepared = tabs.map((tab) => {
      const active = this.tabGroups[group] === tab.id;
      const cssClass = [tab.cssClass, active && "active"].filter(Boolean).join(" ");
      return [tab.id, { label: labelPrefix && `${labelPrefix}.${tab.id}`, ...tab, group, active, cssClass }] as const;
    });
    return Object.fromEntries(prepared);
  }
  changeTab(tab: string, group: string): void {
    const content = this.#window.content ?? this.element;
    const links = [...content.querySelectorAll<HTMLElement>(`.tabs [data-group="${group}"]`)];
    if (!links.some(({ dataset }) => dataset.tab === tab))
      throw new Error(`No matching tab element found for group "${group}" and tab "${tab}"`);
    for (const element of [...links, ...content.querySelectorAll<HTMLElement>(`.tab[data-group="${group}"]`)]) {
      element.classList.toggle("active", element.dataset.tab === tab);
    }
    for (const link of links) if (link.tagName === "BUTTON") link.ariaPressed = String(link.dataset.tab === tab);
    this.tabGroups[group] = tab;
  }

  _attachFrameListeners(): void {
    for (const type of ["click", "auxclick"] as const)
      this.element.addEventListener(type, (event) => this.#onClick(event));
    this.form?.addEventListener("submit", (event) => void this._onSubmitForm(this.options.form, event));
    this.form?.addEventListener("change", (event) => this._onChangeForm(this.options.form, event));
  }
  #onClick(event: MouseEvent): void {
    const target = (event.target as Element).closest<HTMLElement>("[data-action]");
    if (!target) return;
    const { action = "", tab = "", group = "" } = target.dataset;
    const entry = this.options.actions[action];
    const { handler, buttons } = typeof entry === "object" ? entry : { handler: entry, buttons: [0] };
    if (!buttons.includes(event.button)) return;
    if (action === "close") void this.close();
    else if (action === "tab") this.changeTab(tab, group);
    else if (handler) handler.call(this, event, target);
    else this._onClickAction(event, target);
  }
  _onClickAction(_event: MouseEvent, _target: HTMLElement): void {}
  _onChangeForm(config: FormOptions, event: Event): void {
    if (config.submitOnChange) void this._onSubmitForm(config, event);
  }
  async _onSubmitForm({ handler, closeOnSubmit }: FormOptions, event: Event): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    try {
      await handler?.call(this, event, form, new FormDataExtended(form));
    } catch (error) {
      console.error(error);
      return void ui.notifications.error(escapeHTML(messageOf(error)));
    }
    if (closeOnSubmit) await this.close({ submitted: true });
  }
  async submit(): Promise<unknown> {
    if (!this.form) throw new Error(`${this.constructor.name} has no form to submit.`);
    return this.options.form.handler?.call(this, new SubmitEvent("submit"), this.form, new FormDataExtended(this.form));
  }
}
