import type { Data } from "../shared/objects.ts";
import { DrawnApplication } from "./applications/drawn.ts";
import { allowDrop, button, type Child, getDragEventData, h, icon, iconButton } from "./core/dom.ts";
import { Hooks } from "./core/hooks.ts";
import type { Macro } from "./documents/simple.ts";

export const SLOTS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

function panelOptions(id: string): Data {
  return { id, window: { frame: false, positioned: false } };
}

export function macroIn(slot: number): Macro | undefined {
  return game.macros.get(game.user.hotbar[slot]);
}

/** The bar above the grid: the scenes, the pause and the theme. */
export class SceneNavigation extends DrawnApplication {
  static override DEFAULT_OPTIONS: Data = panelOptions("scene-navigation");

  protected draw(): Child[] {
    const { isGM } = game.user;
    const scenes = game.scenes
      .filter(({ active, visible, isView }) => active || visible || isView)
      .map((scene) => {
        const attributes = { "aria-pressed": String(scene.isView), "data-key": scene.id, onclick: () => scene.view() };
        return button(attributes, scene.active && icon("bullseye"), scene.name);
      });
    const viewed = canvas.scene;
    const dark = document.body.classList.contains("theme-dark");
    const scheme = dark ? "light" : "dark";
    const switchTheme = (): Promise<unknown> =>
      game.settings.set("core", "uiConfig", { colorScheme: { applications: scheme, interface: scheme } });
    const pause = (): boolean => game.togglePause(undefined, { broadcast: true });
    return [
      h(
        "nav",
        { "aria-label": "Scenes" },
        ...scenes,
        isGM && viewed?.active === false && button({ onclick: () => viewed.activate() }, "Activate"),
      ),
      h("strong", { id: "pause", role: "status" }, game.paused && "Game Paused"),
      isGM &&
        iconButton("pause", "Pause", { "aria-pressed": String(game.paused), "data-key": "pause", onclick: pause }),
      iconButton(dark ? "sun" : "moon", `Use the ${scheme} theme`, { "data-key": "theme", onclick: switchTheme }),
    ];
  }
}

export class Players extends DrawnApplication {
  static override DEFAULT_OPTIONS: Data = panelOptions("players");

  protected draw(): Child[] {
    const rows = game.users
      .filter(({ active }) => active)
      .map(({ id, name, color, character, isSelf }) => {
        const dot = h("span", { class: "dot" });
        dot.style.background = color;
        return h(
          "li",
          { "data-user-id": id, class: isSelf && "self" },
          dot,
          character ? `${name} (${character.name})` : name,
        );
      });
    return [h("ul", { class: "plain", "aria-label": "Online" }, ...rows)];
  }
}

export class Hotbar extends DrawnApplication {
  static override DEFAULT_OPTIONS: Data = panelOptions("hotbar");
  page = 1;
  locked = false;

  protected draw(): Child[] {
    return SLOTS.map((slot) => {
      const macro = macroIn(slot);
      const clear = (event: Event): Promise<unknown> => (
        event.preventDefault(),
        game.user.assignHotbarMacro(null, slot)
      );
      const attributes = {
        class: "slot",
        "data-slot": slot,
        "data-key": slot,
        "aria-label": `Slot ${slot % 10}: ${macro?.name ?? "empty"}`,
        "data-tooltip-text": macro?.name,
        tabindex: macro ? 0 : -1,
        onclick: () => macro?.execute(),
        oncontextmenu: clear,
        onkeydown: (event: KeyboardEvent) => event.key === "Delete" && clear(event),
        ondragover: allowDrop,
        ondrop: (event: DragEvent) => (
          event.preventDefault(),
          Hooks.call("hotbarDrop", this, getDragEventData(event), slot)
        ),
      };
      return button(attributes, macro && h("img", { src: macro.img, alt: "" }), h("span", {}, String(slot % 10)));
    });
  }
}
