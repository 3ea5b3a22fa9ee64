import { fencerOf } from "../data/fencer-model.ts";
import { PROMPT_ACTIONS } from "../prompt/prompt-actions.ts";
import { templatePath } from "../system.ts";
import type { Parts, WindowOptions } from "../ui/application.ts";
import type { FencerController } from "./fencer/controller.ts";
import { controllerActions, type RenderOptions, withSheet } from "./sheet.ts";

const TABS = ["fight", "character", "gear", "effects", "story"];
const FULL = { width: 720, height: 610 };
const SMALL = { width: 560, height: "auto" };

const NEXT_FRAME_MS = 30;

const part = (id: string): [string, Parts[string]] => [
  id,
  { template: templatePath(`fencer/${id}`), scrollable: [""] },
];

export class FencerSheet extends withSheet(foundry.applications.sheets.ActorSheetV2)<FencerController> {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["tempo-fencer"],
    position: FULL,
    actions: {
      ...PROMPT_ACTIONS,
      ...controllerActions("setPips", "dismissOffer"),
      ...controllerActions("check", "use"),
      ...controllerActions("lookUp", "addItem", "editItem", "deleteItem", "carry", "addTraining"),
      ...controllerActions("openRecord", "build", "between", "learn", "mend"),
      ...controllerActions("addEffect", "editEffect", "deleteEffect", "restEffects"),
      toggleSize: FencerSheet.#toggleSize,
    },
  };
  static override PARTS: Parts = Object.fromEntries(["header", "tabs", ...TABS, "npc", "limited"].map(part));
  static override TABS = {
    primary: { tabs: TABS.map((id) => ({ id, label: `TEMPO.sheet.tab.${id}` })), initial: "fight" },
  };

  /** Settled at the first render, so that a change of rank does not fold the sheet under the user's hands. */
  #isSmall?: boolean;

  get isNpc(): boolean {
    const actor = this.document as Actor;
    return fencerOf(actor).rank !== "star" && !actor.hasPlayerOwner;
  }

  get isSmall(): boolean {
    return (this.#isSmall ??= this.isNpc);
  }

  get isLimited(): boolean {
    return !this.document.pack && !this.document.testUserPermission(game.user, "OBSERVER");
  }

  protected override async _loadController(): Promise<FencerController> {
    return new (await import("./fencer/controller.ts")).FencerController(this);
  }

  protected override _partIds(): string[] {
    if (this.isLimited) return ["limited"];
    return this.isSmall ? ["header", "fight", "npc"] : ["header", "tabs", ...TABS];
  }

  protected override _configureRenderOptions(options: never): void {
    super._configureRenderOptions(options);
    const given = options as RenderOptions;
    if (given.isFirstRender && (this.isSmall || this.isLimited)) given.position = { ...SMALL, ...given.position };
    if (this.controller || !given.parts?.includes("tabs")) return;
    // Loading and compiling templates is most of a first opening, so the hidden tabs follow once it shows.
    const inFront = this.tabGroups.primary ?? TABS[0];
    given.parts = given.parts.filter((id) => id === inFront || !TABS.includes(id));
    this.addEventListener("render", () => setTimeout(() => void this.render(), NEXT_FRAME_MS), { once: true });
  }

  /** A tab that is picked during a render would otherwise be drawn as it was when the render began. */
  protected override async _onRender(context: never, options: never): Promise<void> {
    if (this._partIds().includes("tabs")) {
      for (const one of this.element.querySelectorAll<HTMLElement>("[data-group=primary][data-tab]"))
        one.classList.toggle("active", one.dataset.tab === (this.tabGroups.primary ?? TABS[0]));
    }
    await super._onRender(context, options);
  }

  protected override _onDropItem(event: DragEvent, item: Item): Promise<unknown> {
    if (item.parent === this.document || !this.isEditable) return super._onDropItem(event, item);
    return this.controller.drop(item);
  }

  static async #toggleSize(this: FencerSheet): Promise<void> {
    this.#isSmall = !this.isSmall;
    await this.render({ position: this.#isSmall ? SMALL : FULL } as never);
  }
}
