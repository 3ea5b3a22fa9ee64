import "./styles/index.css";
import { messageOf } from "../shared/objects.ts";
import type { Notice } from "../shared/protocol.ts";
import { installGlobals } from "./api.ts";
import { registerCoreKeys, registerCoreSettings } from "./core-controls.ts";
import { connect, listen, settle } from "./core/connection.ts";
import { h } from "./core/dom.ts";
import { Hooks } from "./core/hooks.ts";
import { deliver } from "./core/socket.ts";
import { applyWritten } from "./documents/responses.ts";
import { drawInterface } from "./interface.ts";

/** Add-on modules, which a host such as the test harness may define before the page loads. */
declare const installedModules: { id: string; install: () => void }[] | undefined;

function showFailure(state: string, text: string): void {
  document.body.dataset.state = state;
  document.body.append(h("p", { id: "trouble", role: "alert" }, text));
}

function receive(notice: Notice): void {
  if (notice.kind === "written") settle(notice.replyTo ?? 0, applyWritten(notice));
  else if (notice.kind === "emit") deliver(notice.payload, notice.userId);
  else if (notice.kind === "pause") game.togglePause(notice.paused, { userId: notice.userId });
  else if (notice.kind === "presence") {
    const user = game.users.get(notice.userId);
    if (!user) return;
    user.active = notice.active;
    void ui.players.render();
    Hooks.callAll("userConnected", user, notice.active);
  }
}

async function joinGame(): Promise<void> {
  const welcome = await connect(() =>
    showFailure("lost", "The table's server is gone. This page reloads when it is back."),
  );
  installGlobals(welcome);
  for (const path of game.system.esmodules ?? [])
    await import(/* @vite-ignore */ new URL(`systems/${game.system.id}/${path}`, location.href).href);
  for (const { id, install } of typeof installedModules === "undefined" ? [] : installedModules) {
    game.modules.set(id, { id, active: true });
    install();
  }
  registerCoreKeys();
  Hooks.callAll("init");
  registerCoreSettings();
  game.keybindings._listen();
  await game.i18n.initialize();
  Hooks.callAll("i18nInit");
  game._loadDocuments(welcome);
  Hooks.callAll("setup");
  await drawInterface();
  document.title = `${game.user.name} · ${game.system.title}`;
  listen(receive);
  game.ready = true;
  Hooks.callAll("ready");
  document.body.dataset.state ??= "ready";
}

joinGame().catch((error: unknown) => {
  showFailure("failed", `The system did not load: ${messageOf(error)}`);
  reportError(error);
});
