import { gameMasterIds } from "../../fight/users.ts";
import { worldRuleset } from "../../settings.ts";
import { openSheet, rulesetChoices } from "../../sheets/common.ts";
import { SYSTEM, templatePath } from "../../system.ts";
import { type Parts, TempoApplication, type WindowOptions } from "../../ui/application.ts";
import { type Action, addCardListener } from "../../ui/controls.ts";
import { render } from "../../ui/render.ts";
import { importSample, type Sample, type SampleScene } from "./adventure.ts";
import { HandOutWindow } from "./hand-out.ts";
import { withDuelFor } from "./other-duel.ts";
import { goTo, startFight } from "./start.ts";

const WINDOW_ID = "tempo-welcome";

let busy = false;

/** Opens the draw with everyone on the scene ticked, or the bracket if the world has one. */
async function proposeTournament({ scene, ruleset }: SampleScene): Promise<void> {
  const entrants = scene.tokens.contents.flatMap(({ actorId }) => (actorId ? { actor: actorId } : []));
  await (await import("../tournament/bracket-window.ts")).openTournament({ ruleset, entrants });
}

/** An action that needs the sample. While one runs the others do nothing, or a second press would import it twice. */
function withSample<T>(
  work: (sample: Sample, button: HTMLElement) => Promise<T>,
  after?: (result: T) => unknown,
): Action {
  return async (_event, button) => {
    if (busy) return;
    const root = button.closest(".tempo-welcome")!;
    busy = true;
    root.ariaBusy = "true";
    let result: T;
    try {
      result = await work(await importSample(), button);
    } finally {
      busy = false;
      root.ariaBusy = null;
    }
    await after?.(result);
  };
}

async function closeWindow(): Promise<void> {
  await foundry.applications.instances.get(WINDOW_ID)?.close();
}

async function startDuel(sample: Sample, button: HTMLElement): Promise<void> {
  const chosen = button.closest(".tempo-welcome")!.querySelector("select")!.value;
  await startFight(...(await withDuelFor(sample, chosen || worldRuleset().id)));
}

function welcomeView(): object {
  return { rulesets: rulesetChoices("") };
}

/** The card and the window have the same buttons. */
const ACTIONS = {
  duel: withSample(startDuel, closeWindow),
  brawl: withSample((sample) => startFight(sample, "brawl"), closeWindow),
  tournament: withSample(
    (sample) => goTo(sample, "tournament"),
    async (scene) => {
      await closeWindow();
      if (scene) await proposeTournament(scene);
    },
  ),
  handOut: withSample((sample) => new HandOutWindow(sample).open()),
  tour: withSample(({ tour }) => openSheet(tour)),
};

class WelcomeWindow extends TempoApplication {
  static override DEFAULT_OPTIONS: WindowOptions = {
    id: WINDOW_ID,
    window: { title: "TEMPO.welcome.adventure" },
    actions: ACTIONS,
  };
  static PARTS: Parts = { body: { template: templatePath("welcome") } };

  protected override async _prepareContext(): Promise<object> {
    return welcomeView();
  }
}

export async function postWelcome(id: string): Promise<void> {
  if (!game.messages.has(id)) {
    // Its buttons are disabled until `drawWelcome` has made them work, so no early press is lost.
    const content = await render("welcome", { stored: true });
    await ChatMessage.create(
      { _id: id, content, whisper: gameMasterIds(), speaker: { alias: game.system.title } },
      { keepId: true },
    );
  }
  await game.settings.set(SYSTEM, "welcomed", true);
  ui.sidebar.changeTab("chat", "primary");
  ui.sidebar.expand();
}

/** Drawn afresh, so that each GM reads it in their own language. */
export async function drawWelcome(message: HTMLElement): Promise<void> {
  const content = message.querySelector<HTMLElement>(".message-content")!;
  content.innerHTML = await render("welcome", welcomeView());
  addCardListener(content, ACTIONS);
}

export function openWelcome(): Promise<unknown> {
  return new WelcomeWindow().open();
}
