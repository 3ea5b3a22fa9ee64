import type { Data } from "../../shared/objects.ts";
import { ApplicationV2 } from "../applications/application.ts";
import { type ContextMenuEntry, coreEntry } from "../applications/context-menu.ts";
import { HandlebarsApplicationMixin, type Part } from "../applications/handlebars-mixin.ts";
import type { RenderOptions } from "../applications/options.ts";
import { isV14 } from "../core/strict.ts";
import type { Combat } from "../documents/combat.ts";
import type { Combatant } from "../documents/combatant.ts";
import { tabOptions } from "./sidebar.ts";

async function createCombat(): Promise<void> {
  const combat = (await CONFIG.Combat.documentClass.create()) as Combat;
  await combat.activate();
}

async function cycleCombat(_event: Event, target: HTMLElement): Promise<void> {
  await game.combats.get(target.dataset.combatId)?.activate();
}

export class CombatTracker extends HandlebarsApplicationMixin(ApplicationV2) {
  static tabName = "combat";
  static override DEFAULT_OPTIONS: Data = { ...tabOptions("combat"), actions: { createCombat, cycleCombat } };
  static PARTS: Record<string, Part> = {
    header: { template: "templates/sidebar/tabs/combat/header.hbs" },
    tracker: { template: "templates/sidebar/tabs/combat/tracker.hbs", scrollable: [""] },
    footer: { template: "templates/sidebar/tabs/combat/footer.hbs" },
  };
  viewed: Combat | null = null;
  popout?: CombatTracker;

  get combats(): Combat[] {
    return game.combats.combats;
  }
  get active(): boolean {
    return ui.sidebar.tabGroups.primary === "combat";
  }
  get isPopout(): boolean {
    return this.hasFrame;
  }
  /** A second tracker, in a window. It is drawn whenever this one is. */
  renderPopout(): Promise<CombatTracker> {
    const options = {
      id: "combat-popout",
      window: { frame: true, positioned: true, title: "Combat" },
      position: { width: 300 },
    };
    this.popout ??= new (this.constructor as typeof CombatTracker)(options);
    return this.popout.render({ force: true, combat: this.viewed });
  }
  override render(options: boolean | RenderOptions = {}, more?: RenderOptions): Promise<this> {
    void this.popout?.render(typeof options === "boolean" ? more : { ...options, force: false });
    return super.render(options, more);
  }
  activate(): void {
    ui.sidebar.changeTab("combat", "primary");
    ui.sidebar.expand();
  }

  override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    if ("combat" in options) this.viewed = options.combat as Combat | null;
    else if (!this.viewed || !this.combats.includes(this.viewed))
      this.viewed = game.combats.active ?? this.combats[0] ?? null;
  }
  override async _prepareContext(options: RenderOptions): Promise<Data> {
    return { ...(await super._prepareContext(options)), user: game.user };
  }
  async _preparePartContext(partId: string, context: Data, options: RenderOptions): Promise<Data> {
    context.partId = `${this.id}-${partId}`;
    if (partId === "tracker") await this._prepareTrackerContext(context, options);
    else if (partId === "header" || partId === "footer") await this._prepareCombatContext(context, options);
    return context;
  }
  async _prepareCombatContext(context: Data, _options: RenderOptions): Promise<void> {
    const combats = this.combats.map((combat, i) => ({ id: combat.id, label: i + 1, active: combat === this.viewed }));
    Object.assign(context, { combat: this.viewed, hasCombat: this.viewed !== null, combats });
  }
  async _prepareTrackerContext(context: Data, _options: RenderOptions): Promise<void> {
    const combat = this.viewed;
    if (!combat) return;
    const rows = combat.turns.flatMap((combatant, i) =>
      combatant.visible ? this._prepareTurnContext(combat, combatant, i) : [],
    );
    context.turns = await Promise.all(rows);
  }
  async _prepareTurnContext(combat: Combat, combatant: Combatant, index: number): Promise<Data> {
    const { id, name, img, hidden, isDefeated, isOwner, initiative } = combatant;
    const active = index === combat.turn;
    const css = [active && "active", hidden && "hide", isDefeated && "defeated"].filter(Boolean).join(" ");
    return { id, name, img, hidden, isDefeated, isOwner, active, css, initiative: initiative?.toString() ?? null };
  }

  override async _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> {
    this._createContextMenu(() => this._getEntryContextOptions(), ".combatant", { fixed: true });
  }
  /** Foundry looks up the change to the combat on view, to scroll to a new turn, and fails if there is none. */
  override async _onRender(_context: Data, { renderContext, renderData }: RenderOptions): Promise<void> {
    if (renderContext !== "updateCombat" || !Array.isArray(renderData)) return;
    if (!renderData.some(({ _id }: Data) => _id === this.viewed?.id))
      throw new TypeError("CombatTracker#_onRender was given an update to a combat that is not on view.");
  }
  /** Core's menu for a row. The table has no combatant sheet, so "Update" only says so. */
  _getEntryContextOptions(): ContextMenuEntry[] {
    const entry = (action: string, icon: string, run: (combatant: Combatant) => unknown): ContextMenuEntry =>
      coreEntry(
        isV14() ? `COMBATANT.ACTIONS.${action}` : `COMBAT.Combatant${action}`,
        icon,
        () => game.user.isGM,
        ({ dataset }) => run(this.viewed?.combatants.get(dataset.combatantId) as Combatant),
      );
    return [
      entry("Update", "pen-to-square", () => ui.notifications.info("The practice table has no combatant sheet.")),
      entry("Clear", "arrow-rotate-left", (combatant) => combatant.update({ initiative: null })),
      entry("Reroll", "dice-d20", ({ id }) => this.viewed?.rollInitiative([id ?? ""])),
      entry("Remove", "trash", (combatant) => combatant.delete()),
    ];
  }

  /** A `.combat-control` calls the viewed combat's method of the same name as its action. */
  override _onClickAction(_event: MouseEvent, target: HTMLElement): void {
    const methods = this.viewed as unknown as Record<string, (() => unknown) | undefined> | null;
    if (target.matches(".combat-control")) methods?.[target.dataset.action ?? ""]?.();
  }
}
