import type { Fight } from "../../referee/fight.ts";
import { controls } from "../../referee/store.ts";
import { sentencesOf } from "../card/card-flag.ts";
import { latestAloud } from "../card/entry-view.ts";
import { failSoft } from "../features/sound-and-motion/fail-soft.ts";
import { hasGM } from "../fight/connection.ts";
import { diceSettled } from "../fight/dice-3d.ts";
import { runningFights } from "../fight/fights.ts";
import { isPromptedHere, viewer } from "../fight/users.ts";
import { onUse } from "../on-use.ts";
import { guardActions, ignoreRepeats } from "../ui/controls.ts";
import { draw, forgetDrawings, notDrawn, whileLive } from "../ui/live.ts";
import { render } from "../ui/render.ts";
import { keepClear, rowFitter } from "./bar-layout.ts";
import { addPromptListeners, PROMPT_ACTIONS } from "./prompt-actions.ts";
import { type PromptsView, promptsView } from "./prompts-view.ts";

export const BAR_ID = "tempo-prompt-bar";

const loadUncover = onUse(() => import("./uncover.ts"));

interface FightView {
  readonly prompts: PromptsView;
  /** For screen readers: the question, and what led to it. */
  readonly aloud: readonly string[];
  readonly [part: string]: unknown;
}

function fightView(fight: Fight): FightView[] {
  const prompts = promptsView(fight, ({ owners }) => isPromptedHere(owners), 1);
  const involved = [...fight.snapshots.values()].some((snapshot) => controls(viewer(), snapshot));
  if (prompts.questions.length === 0 && !prompts.roll && (hasGM() || !involved || fight.over)) return [];
  const needed = fight.progress?.needed;
  const phase =
    needed?.type !== "roll" &&
    needed?.questions.some(
      ({ role, fighter }) => role === "action" && fight.snapshots.get(fighter.id)!.owners.length === 0,
    );
  const autoPlay = game.user.isGM && phase && !fight.ledger.autoPlay;
  const titles = [...prompts.questions, prompts.roll].flatMap((asked) => asked?.title ?? []);
  const latest = latestAloud(fight);
  const aloud = titles.length > 0 ? [...latest, ...titles] : [prompts.waiting ?? ""];
  const shown = { ...prompts, latest: latest.at(-1), autoPlay };
  return [{ prompts: shown, aloud, ruleset: fight.ledger.ruleset, key: prompts.moment }];
}

function lastResult({ ledger }: Fight): string[] {
  return ledger.outbox.cards.flatMap(({ entry }) =>
    "events" in entry && entry.state === "done" ? sentencesOf(viewer(), entry, ["outcome"]) : [],
  );
}

async function drawBar(): Promise<string> {
  await diceSettled();
  const fights = await runningFights();
  const views = fights.flatMap((fight) => {
    try {
      return fightView(fight);
    } catch (error) {
      const prompts = { combat: fight.id, moment: "", questions: [], waiting: notDrawn(error) };
      return game.user.isGM ? [{ prompts, aloud: [] }] : [];
    }
  });
  const result = fights.flatMap(lastResult).join(" ");
  const resultKey = fights.map(({ ledger }) => ledger.revision).join();
  const moments = views.map(({ prompts }) => prompts.moment).join();
  const asking = views.flatMap(({ aloud }) => aloud).join(" ");
  return render("prompt-bar", { fights: views, result, resultKey, asking, moments });
}

function uncoverFighters(bar: HTMLElement): void {
  if (bar.querySelector(".tempo-question"))
    void failSoft("Panning the map", async () => (await loadUncover()).uncoverFighters(bar));
}

/** A strip above the hotbar, so that nobody needs a sheet or the chat open to be asked. */
class PromptBar extends foundry.applications.api.ApplicationV2 {
  static override DEFAULT_OPTIONS = {
    id: BAR_ID,
    classes: ["tempo"],
    window: { frame: false, positioned: false },
    actions: PROMPT_ACTIONS,
  };

  #fitRows?: () => void;

  protected override _initializeApplicationOptions(
    options: never,
  ): foundry.applications.api.ApplicationV2.Configuration {
    return guardActions(super._initializeApplicationOptions(options));
  }

  protected override _renderHTML(): Promise<string> {
    return drawBar();
  }

  protected override _replaceHTML(html: string, content: HTMLElement): void {
    this.#fitRows ??= rowFitter(content, () => uncoverFighters(content));
    if (draw(content, html)) this.#fitRows();
  }

  /** Foundry scales that part of its interface, and keeps it under windows. Without it, the styles fix the bar in place. */
  protected override _insertElement(element: HTMLElement): void {
    (document.getElementById("ui-bottom") ?? document.body).prepend(element);
  }

  protected override async _onFirstRender(context: never, options: never): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.tabIndex = -1;
    keepClear(this.element, () => {
      forgetDrawings();
      void this.render();
    });
    Hooks.on("canvasReady", () => {
      if (this.rendered) uncoverFighters(this.element);
    });
    ignoreRepeats(this.element);
    addPromptListeners(this.element);
  }
}

export async function showPromptBar(): Promise<void> {
  const bar = new PromptBar();
  whileLive(() => (void bar.render(), true));
  await bar.render({ force: true });
  await (await import("./chat-prompt.ts")).showChatPrompt();
}
