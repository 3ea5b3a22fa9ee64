import { isStanding } from "../../core/ruleset.ts";
import type { Fight } from "../../referee/fight.ts";
import { fightResult } from "../../referee/finish.ts";
import { areTied } from "../../referee/reorder.ts";
import { canUndo } from "../../referee/undo.ts";
import { command } from "../fight/connection.ts";
import { diceSettled } from "../fight/dice-3d.ts";
import { fightById } from "../fight/fights.ts";
import { isTooNew } from "../fight/ledger-flag.ts";
import { bindPrompts } from "../prompt/bind-prompts.ts";
import { waitingLine } from "../prompt/prompts-view.ts";
import { openSheet, rulesetChoices } from "../sheets/common.ts";
import { templatePath } from "../system.ts";
import { dataOf, listen, valueOf } from "../ui/controls.ts";
import { draw, whileLive } from "../ui/live.ts";
import { loadPartials } from "../ui/render.ts";
import { t, words } from "../words.ts";
import { bindDragging, fightersOf, withSliding } from "./dragging.ts";
import { DrawnRows } from "./drawn-rows.ts";
import { endFight } from "./end-fight.ts";
import { addFighters } from "./add-fighters.ts";
import { openFighter } from "./fighter-window.ts";
import { rowsView } from "./rows.ts";
import { TOOLS } from "./tools.ts";

const { CombatTracker } = foundry.applications.sidebar.tabs;

function statusOf(fight: Fight): string | undefined {
  const { ledger, start, over } = fight;
  if (over) return words(fightResult(fight));
  const tied =
    ledger.stage === "fight" &&
    !ledger.engaged &&
    start.fighters.some((one, place) => place > 0 && one.score !== null && areTied(one, start.fighters[place - 1]!));
  return [waitingLine(fight), tied && t("tracker.ties")].filter(Boolean).join(" ");
}

function fightView(fight: Fight, rows: object[]): object {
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
    canUndo: canUndo(ledger),
  };
}

/** The initiative board. */
export class TempoTracker extends CombatTracker {
  static override PARTS = { tracker: { template: templatePath("tracker") } };

  readonly #unfolded = new Set<string>();
  readonly #rows = new DrawnRows();
  #board?: HTMLElement;

  protected override async _prepareTrackerContext(context: object): Promise<void> {
    await Promise.all([diceSettled(), loadPartials()]);
    const viewed = this.viewed?.id ?? undefined;
    const fight = await fightById(viewed);
    const combats = game.combats.map(({ id }, index) => ({ id, number: index + 1, selected: id === viewed }));
    const tools = TOOLS.filter((tool) => tool.shown(fight)).map(({ id, icon, label }) => ({
      id,
      icon,
      label: t(label),
    }));
    const board = { id: this.id, isGM: game.user.isGM, tools, combats: combats.length > (fight ? 1 : 0) && combats };
    const rows = this.#rows.changes(this.id, fight ? rowsView(fight, this.#unfolded) : []);
    const notice = this.viewed && isTooNew(this.viewed) && t("refusal.newerFormat");
    Object.assign(context, { board: { ...board, notice, fight: fight && fightView(fight, rows) } });
  }

  protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: never): void {
    const [board, fresh] = [this.#board, parts.tracker];
    if (!fresh) return;
    if (board && content.contains(board)) withSliding(board, () => draw(board, fresh.innerHTML));
    else {
      super._replaceHTML(parts, content, options);
      this.#bind((this.#board = fresh));
    }
    this.#rows.drawnOn(this.#board!);
  }

  #bind(root: HTMLElement): void {
    const shown = (): Combat | undefined =>
      game.combats.get(root.querySelector<HTMLElement>("[data-combat]")?.dataset.combat ?? "");
    bindPrompts(root);
    bindDragging(root, shown);
    listen(root, "click", {
      add: () => addFighters(shown()),
      begin: () => command(shown()!, { type: "begin" }),
      stopAutoPlay: () => command(shown()!, { type: "autoPlay", order: "stop" }),
      end: () => endFight(shown()!),
      tool: async ({ dataset }) =>
        TOOLS.find(({ id }) => id === dataset.tool)!.use(await fightById(shown()?.id ?? undefined)),
      fighter: (control) => openFighter(shown()!, fightersOf(control)),
      sheet: (control) => {
        const actor = shown()!.combatants.get(fightersOf(control)[0]!)?.actor;
        return actor?.testUserPermission(game.user, "LIMITED") && openSheet(actor);
      },
      fold: (control) => {
        const kind = dataOf(control, "kind")!;
        if (!this.#unfolded.delete(kind)) this.#unfolded.add(kind);
        return this.render();
      },
    });
    listen(root, "change", {
      team: (control) =>
        command(shown()!, { type: "assign", fighters: fightersOf(control), team: String(valueOf(control)) }),
      ruleset: (control) => command(shown()!, { type: "arrange", ruleset: String(valueOf(control)) }),
      combat: (control) => this.render({ combat: game.combats.get(String(valueOf(control))) } as never),
    });
    whileLive(() => this.#board === root && (void this.render(), true));
  }
}
