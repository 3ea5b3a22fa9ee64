import { Notifications } from "./applications/notifications.ts";
import { activateContentLinks } from "./applications/text-editor.ts";
import { activateTooltips } from "./applications/tooltip.ts";
import { h } from "./core/dom.ts";
import { strict } from "./core/strict.ts";
import { activatePageListeners } from "./page-listeners.ts";
import { Hotbar, Players, SceneNavigation } from "./panels.ts";
import type { ChatLog } from "./sidebar/chat-log.ts";
import type { CombatTracker } from "./sidebar/combat-tracker.ts";
import { CompendiumDirectory } from "./sidebar/compendium.ts";
import { ActorDirectory, ItemDirectory, JournalDirectory } from "./sidebar/directories.ts";
import { Settings } from "./sidebar/settings.ts";
import { Sidebar } from "./sidebar/sidebar.ts";

interface Panels {
  chat: ChatLog;
  combat: CombatTracker;
  actors: ActorDirectory;
  items: ItemDirectory;
  journal: JournalDirectory;
  compendium: CompendiumDirectory;
  settings: Settings;
  nav: SceneNavigation;
  players: Players;
  hotbar: Hotbar;
}

/** `ui` is empty until after the `setup` hook. */
export interface Interface extends Panels {
  notifications: Notifications;
  sidebar: Sidebar;
}

function createPanels(): Panels {
  return {
    chat: new CONFIG.ui.chat(),
    combat: new CONFIG.ui.combat(),
    actors: new ActorDirectory(),
    items: new ItemDirectory(),
    journal: new JournalDirectory(),
    compendium: new CompendiumDirectory(),
    settings: new Settings(),
    nav: new SceneNavigation(),
    players: new Players(),
    hotbar: new Hotbar(),
  };
}

export async function drawInterface(): Promise<void> {
  const panels = createPanels();
  const notifications = strict("ui.notifications", new Notifications());
  Object.assign(ui, panels, { notifications, sidebar: strict("ui.sidebar", new Sidebar()) });
  const top = h("div", { id: "ui-top" }, h("h1", {}, game.system.title), h("div", { id: "scene-navigation" }));
  const bottom = h(
    "div",
    { id: "ui-bottom" },
    h("footer", {}, h("div", { id: "players" }), h("div", { id: "hotbar" })),
  );
  const main = h("main", {}, top, canvas._element, canvas._hud.element, bottom, notifications.element);
  document.body.prepend(h("div", { id: "interface" }, main, ui.sidebar.element));
  activatePageListeners();
  activateContentLinks();
  activateTooltips();

  game.combats.apps.push(ui.combat);
  game.actors.apps.push(ui.actors, ui.players);
  game.items.apps.push(ui.items);
  game.journal.apps.push(ui.journal);
  game.folders.apps.push(ui.actors, ui.items, ui.journal);
  game.scenes.apps.push(ui.nav);
  game.users.apps.push(ui.players, ui.hotbar);
  game.macros.apps.push(ui.hotbar);
  game.collections.get("Setting")?.apps.push(ui.settings);

  // Foundry renders the chat and the tracker before it draws the canvas, and before `ready`.
  const drawAll = (...names: (keyof Panels)[]): Promise<unknown> =>
    Promise.all(names.map((name) => panels[name].render({ force: true }).catch(reportError)));
  await drawAll(...(Object.keys(panels) as (keyof Panels)[]));
  ui.sidebar._refresh();
  canvas._initialize();
  await canvas.draw(game.scenes.active ?? null);
  await drawAll("nav", "combat");
}
