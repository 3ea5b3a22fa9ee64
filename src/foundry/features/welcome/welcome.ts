import { gameMasterIds } from "../../card/card-flag.ts";
import { openSheet } from "../../sheets/common.ts";
import { SYSTEM } from "../../system.ts";
import { type Handler, listen } from "../../ui/controls.ts";
import { render } from "../../ui/render.ts";
import { openWindow } from "../../ui/window.ts";
import { importSample, type Sample } from "./adventure.ts";
import { openHandOut } from "./hand-out.ts";
import { goTo, startFight } from "./start.ts";

let busy = false;

function bindWelcome(root: HTMLElement, leave?: () => unknown): void {
  // An impatient second press would import, or start the fight, a second time.
  const step =
    (work: (sample: Sample, scene: string) => Promise<unknown>, after?: () => unknown): Handler =>
    async ({ dataset }) => {
      if (busy) return;
      busy = true;
      root.ariaBusy = "true";
      try {
        await work(await importSample(), dataset.scene!);
      } finally {
        busy = false;
        root.ariaBusy = null;
      }
      await after?.();
    };
  listen(root, "click", {
    fight: step(startFight, leave),
    visit: step(goTo, leave),
    handOut: step(openHandOut),
    tour: step(({ tour }) => openSheet(tour)),
  });
}

export async function postWelcome(id: string): Promise<void> {
  if (!game.messages.has(id)) {
    const content = await render("welcome", {});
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
