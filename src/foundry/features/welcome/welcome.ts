import { gameMasterIds } from "../../card/card-flag.ts";
import { openSheet } from "../../sheets/common.ts";
import { SYSTEM } from "../../system.ts";
import { type Handler, listen } from "../../ui/controls.ts";
import { render } from "../../ui/render.ts";
import { openWindow } from "../../ui/window.ts";
import { importSample, type Sample, type SampleScene } from "./adventure.ts";
import { openHandOut } from "./hand-out.ts";
import { goTo, startFight } from "./start.ts";

let busy = false;

/** Opens the draw with everyone on the scene ticked, or the bracket if the world has one. */
async function proposeTournament({ scene, ruleset }: SampleScene): Promise<void> {
  const entrants = scene.tokens.contents.flatMap(({ actorId }) => (actorId ? { actor: actorId } : []));
  await (await import("../tournament/bracket-window.ts")).openTournament({ ruleset, entrants });
}

function bindWelcome(root: HTMLElement, leave?: () => unknown): void {
  // An impatient second press would import, or start the fight, a second time.
  const step =
    <T>(work: (sample: Sample, scene: string) => Promise<T>, after?: (result: T) => unknown): Handler =>
    async ({ dataset }) => {
      if (busy) return;
      busy = true;
      root.ariaBusy = "true";
      let result: T;
      try {
        result = await work(await importSample(), dataset.scene!);
      } finally {
        busy = false;
        root.ariaBusy = null;
      }
      await after?.(result);
    };
  listen(root, "click", {
    fight: step(startFight, leave),
    tournament: step(goTo, async (stage) => {
      await leave?.();
      if (stage) await proposeTournament(stage);
    }),
    handOut: step(openHandOut),
    tour: step(({ tour }) => openSheet(tour)),
  });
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
  content.innerHTML = await render("welcome", {});
  bindWelcome(content);
}

export function openWelcome(): Promise<unknown> {
  return openWindow({
    id: "welcome",
    title: "welcome.adventure",
    template: "welcome",
    context: () => ({}),
    bind: (root, window) => bindWelcome(root, () => window.close()),
  });
}
