import { isStanding } from "../../core/ruleset.ts";
import type { Fight } from "../../referee/fight.ts";
import { fightResult } from "../../referee/result.ts";
import { areTied } from "../../referee/reorder.ts";
import { knowsOf } from "../../referee/visibility.ts";
import { beginFight } from "../fight/begin-fight.ts";
import { command } from "../fight/connection.ts";
import { diceSettled } from "../fight/dice-3d.ts";
import { undoHint } from "../fight/undo-hint.ts";
import { fightById, whyUnreadable } from "../fight/fights.ts";
import { viewer } from "../fight/users.ts";
import { PROMPT_ACTIONS } from "../prompt/prompt-actions.ts";
import { waitingLine } from "../prompt/prompts-view.ts";
import { openSheet, rulesetChoices } from "../sheets/common.ts";
import { templatePath } from "../system.ts";
import { contextMenuEntry, openContextMenu } from "../ui/context-menu.ts";
import { type Control, dataOf, guardActions, ignoreRepeats, whileSaving } from "../ui/controls.ts";
import { draw, notDrawn, whileLive } from "../ui/live.ts";
import { loadPartials } from "../ui/render.ts";
import { attempt, t, words } from "../words.ts";
import { bindDragging, fightersOf, withSliding } from "./dragging.ts";
import { DrawnRows } from "./drawn-rows.ts";
import { endFight } from "./end-fight.ts";
import { addFighters } from "./add-fighters.ts";
import { fightName } from "./fight-name.ts";
import { ROW_MENU, openRowEffects } from "./row-menu.ts";
import { rowsView } from "./rows.ts";
import { type Tool, TOOLS } from "./tools.ts";

const { CombatTracker } = foundry.applications.sidebar.tabs;

function statusOf(fight: Fight): string | undefined {
  const { ledger, start, over } = fight;
  if (over) return words(fightResult(fight));
  const seen = start.fighters.filter(({ id }) => knowsOf(viewer(), fight.snapshots.get(id)!));
  const tied =
    ledger.stage === "fight" &&
    !ledger.engaged &&
    seen.some((one, place) => place > 0 && one.score !== null && areTied(one, seen[place - 1]!));
  return [waitingLine(fight), tied && t("tracker.ties")].filter(Boolean).join(" ");
}

async function fightView(fight: Fight, rows: object[]): Promise<object> {
  const { ledger, start, loadedRuleset, snapshots, progress } = fight;
  const isNpc = ({ id }: { id: string }): boolean => snapshots.get(id)!.owners.length === 0;
  return {
    id: fight.id,
    settingUp: ledger.stage === "setup",
    title: ledger.stage === "setup" ? t("tracker.settingUp") : t("tracker.round", { round: start.round }),
    ruleset: t(`${ledger.ruleset}.name`),
    rulesets: rulesetChoices(ledger.ruleset),
    rows,
    status: statusOf(fight),
    over: fight.over,
    canAutoPlay:
      progress && start.fighters.some((fighter) => isNpc(fighter) && isStanding(loadedRuleset.rules, fighter)),
    autoPlaying: ledger.autoPlay !== null,
    undoHint: game.user.isGM && (await undoHint(fight)),
  };
}

interface ToolView {
  readonly id: string;
  readonly icon: string;
  readonly label: string;
  readonly notice?: string;
  readonly prominent?: boolean;
}

function toolView(tool: Tool, fight: Fight | undefined): ToolView[] {
  if (!tool.shown(fight)) return [];
  const { id, icon, label } = tool;
  return [{ id, icon, label: t(label), notice: tool.notice?.(fight), prominent: tool.prominent?.(fight) }];
}

/** The combat tracker. Its rows are drawn in place, so that a fight does not disturb focus, scrolling or a drag. */
export class TempoTracker extends CombatTracker {
  static override DEFAULT_OPTIONS = {
    actions: {
      undo: PROMPT_ACTIONS.undo,
      effects: (_event: Event, button: HTMLElement) => openRowEffects(button.closest("[data-fighters]")!),
      autoPlay: PROMPT_ACTIONS.autoPlay,
      menu: openContextMenu,
      add: TempoTracker.#add,
      begin: TempoTracker.#begin,
      stopAutoPlay: TempoTracker.#stopAutoPlay,
      end: TempoTracker.#end,
      tool: TempoTracker.#useTool,
      sheet: TempoTracker.#openSheet,
      fold: TempoTracker.#fold,
    },
  };
  static override PARTS = { tracker: { template: templatePath("tracker") } };

  readonly #unfolded = new Set<string>();
  readonly #rows = new DrawnRows();
  #board?: HTMLElement;
  #menuTools: readonly string[] = [];

  /** The combat on screen. `viewed` runs ahead of it while a redraw waits for 3D dice. */
  get #shown(): Combat | undefined {
    return game.combats.get(this.#board?.querySelector<HTMLElement>("[data-combat]")?.dataset.combat ?? "");
  }

  protected override _initializeApplicationOptions(options: never): never {
    return guardActions(super._initializeApplicationOptions(options)) as never;
  }

  /** In place of core's entries, whose "Reroll" would start the fight. */
  protected override _getEntryContextOptions(): never[] {
    return ROW_MENU.map(contextMenuEntry);
  }

  protected override async _onFirstRender(context: never, options: never): Promise<void> {
    await super._onFirstRender(context, options);
    // Core's menu is for `.combatant` rows, from which modules expect one combatant's id.
    this._createContextMenu(() => this._getEntryContextOptions(), ".tempo-group", {
      fixed: true,
      hookName: "getTempoGroupContextOptions",
      parentClassHooks: false,
    } as never);
    const toolEntry = ({ id, label, icon }: Tool): never =>
      contextMenuEntry({ label, icon, visible: () => this.#menuTools.includes(id), use: () => this.#use(id) });
    this._createContextMenu(() => TOOLS.map(toolEntry), ".tempo-tools", {
      fixed: true,
      hookName: "getTempoToolContextOptions",
      parentClassHooks: false,
    } as never);
  }

  /** Core throws if it is told of an update to a combat that is not on view, so it is told of an empty one. */
  protected override _onRender(context: never, options: never): Promise<void> {
    const { renderData, ...rest } = options as { renderData?: unknown };
    const isElsewhere =
      Array.isArray(renderData) && !renderData.some((one: { _id?: string } | null) => one?._id === this.viewed?.id);
    return super._onRender(
      context,
      (isElsewhere ? { ...rest, renderData: [{ _id: this.viewed?.id }] } : options) as never,
    );
  }

  protected override async _prepareTrackerContext(context: object): Promise<void> {
    await Promise.all([diceSettled(), loadPartials()]);
    const viewed = this.viewed?.id ?? undefined;
    const faults: string[] = [];
    // A render that throws leaves core's tab blank until a reload, so each part that fails is left out by itself.
    const orElse = async <T>(view: () => T | Promise<T>, instead: T): Promise<T> => {
      try {
        return await view();
      } catch (error) {
        faults.push(notDrawn(error));
        return instead;
      }
    };
    const fight = await orElse(() => fightById(viewed), undefined);
    const combats = game.combats.map((combat, index) => ({
      id: combat.id,
      label: fightName(combat, index + 1),
      selected: combat.id === viewed,
    }));
    const tools = (await Promise.all(TOOLS.map((tool) => orElse(() => toolView(tool, fight), [])))).flat();
    this.#menuTools = tools.filter(({ notice, prominent }) => !notice && !prominent).map(({ id }) => id);
    const drawn = (shown: Fight): Promise<object> =>
      fightView(shown, this.#rows.changes(this.id, rowsView(shown, this.#unfolded)));
    this.#rows.changes(this.id, []);
    const board = {
      id: this.id,
      isGM: game.user.isGM,
      tools: tools.filter(({ prominent }) => prominent),
      hasMenu: this.#menuTools.length > 0,
      offers: tools.filter(({ notice }) => notice),
      combats: combats.length > (fight ? 1 : 0) && combats,
      fight:
        fight && (await orElse<object>(() => drawn(fight), { id: fight.id, title: t(`${fight.ledger.ruleset}.name`) })),
    };
    const refusal = this.viewed && !fight && whyUnreadable(this.viewed);
    Object.assign(context, { board: { ...board, notice: refusal ? words(refusal) : faults[0] } });
  }

  protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: never): void {
    const [board, fresh] = [this.#board, parts.tracker];
    if (!fresh) return;
    if (board && content.contains(board)) withSliding(board, () => draw(board, fresh.innerHTML));
    else {
      super._replaceHTML(parts, content, options);
      this.#addListeners((this.#board = fresh));
    }
    this.#rows.drawnOn(this.#board!);
  }

  #addListeners(board: HTMLElement): void {
    ignoreRepeats(board);
    bindDragging(board, () => this.#shown);
    board.addEventListener("change", (event) => {
      const select = event.target as Control;
      attempt(() => whileSaving(select, () => this.#onChange(select)));
    });
    whileLive(() => this.#board === board && (void this.render(), true));
  }

  async #onChange(select: Control): Promise<void> {
    const { name, value } = select;
    if (name === "team") await command(this.#shown!, { type: "assign", fighters: fightersOf(select), team: value });
    if (name === "ruleset") await command(this.#shown!, { type: "arrange", ruleset: value });
    if (name === "combat") await this.render({ combat: game.combats.get(value) } as never);
  }

  static #add(this: TempoTracker): Promise<void> {
    return addFighters(this.#shown);
  }

  static async #begin(this: TempoTracker): Promise<void> {
    await beginFight(this.#shown!.id!);
  }

  static #stopAutoPlay(this: TempoTracker): Promise<void> {
    return command(this.#shown!, { type: "autoPlay", order: "stop" });
  }

  static #end(this: TempoTracker): Promise<void> {
    return endFight(this.#shown!);
  }

  async #use(tool: string): Promise<void> {
    await TOOLS.find(({ id }) => id === tool)!.use(await fightById(this.#shown?.id ?? undefined));
  }

  static #useTool(this: TempoTracker, _event: Event, { dataset }: HTMLElement): Promise<void> {
    return this.#use(dataset.tool!);
  }

  static async #openSheet(this: TempoTracker, _event: Event, button: HTMLElement): Promise<void> {
    const actor = this.#shown!.combatants.get(fightersOf(button)[0]!)?.actor;
    if (actor?.testUserPermission(game.user, "LIMITED")) await openSheet(actor);
  }

  static async #fold(this: TempoTracker, _event: Event, button: HTMLElement): Promise<void> {
    const kind = dataOf(button, "kind")!;
    if (!this.#unfolded.delete(kind)) this.#unfolded.add(kind);
    await this.render();
  }
}
