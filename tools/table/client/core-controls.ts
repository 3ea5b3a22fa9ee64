import { getProperty } from "../shared/objects.ts";
import { instances } from "./applications/application.ts";
import { closeContextMenu } from "./applications/context-menu.ts";
import { macroIn, SLOTS } from "./panels.ts";
import { modeSetting } from "./sidebar/chat-log.ts";

const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] } as const;

function applyTheme(): void {
  const chosen = getProperty(game.settings.get("core", "uiConfig"), "colorScheme.applications");
  const dark = chosen ? chosen === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  document.body.classList.toggle("theme-dark", dark);
  document.body.classList.toggle("theme-light", !dark);
  const scale = getProperty(game.settings.get("core", "uiConfig"), "uiScale") as number | undefined;
  document.documentElement.style.setProperty("--ui-scale", String(scale ?? 1));
  if (game.ready) void ui.nav.render();
}

export function registerCoreSettings(): void {
  const { settings } = game;
  const languages = Object.fromEntries((game.system.languages ?? []).map(({ lang, name }) => [lang, name]));
  const reloading = { config: true, requiresReload: true };
  settings.register("core", "language", {
    ...reloading,
    name: "Language",
    type: String,
    choices: languages,
    default: "en",
  });
  settings.register("core", "noCanvas", { ...reloading, name: "Turn the grid off", type: Boolean, default: false });
  const photosensitive = { name: "Photosensitivity mode", config: true, type: Boolean, default: false };
  settings.register("core", "photosensitiveMode", photosensitive);
  settings.register("core", "uiConfig", { type: Object, default: { colorScheme: {} }, onChange: applyTheme });
  settings.register("core", "diceConfiguration", { type: Object, default: {} });
  // The roles that have each permission. The table has no window for these, so it lets every role roll by hand.
  settings.register("core", "permissions", { scope: "world", type: Object, default: { MANUAL_ROLLS: [1, 2, 3, 4] } });
  const { key, choices } = modeSetting();
  const showMode = (mode: unknown): void => {
    for (const control of document.querySelectorAll<HTMLSelectElement>("#roll-mode")) control.value = String(mode);
  };
  settings.register("core", key, { type: String, choices, default: Object.keys(choices)[0], onChange: showMode });
  applyTheme();
}

export function registerCoreKeys(): void {
  const bind = (
    name: string,
    key: string,
    onDown: (isShift: boolean) => unknown,
    reservedModifiers: string[] = [],
  ): void =>
    game.keybindings.register("core", name, {
      name,
      editable: [{ key }],
      reservedModifiers,
      onDown: ({ isShift }) => onDown(isShift),
    });

  for (const slot of SLOTS) bind(`executeMacro${slot % 10}`, `Digit${slot % 10}`, () => macroIn(slot)?.execute());
  for (const [key, [columns, rows]] of Object.entries(STEPS)) {
    bind(key, key, () => {
      const { tokens } = canvas;
      const inPanel = document.activeElement?.closest("#sidebar, .application");
      return !inPanel && tokens?.controlled.length && tokens._step(tokens.controlled, columns, rows);
    });
  }
  const target = (isShift: boolean): boolean => {
    const token = canvas.tokens?._pointedAt;
    token?.setTarget(!token.isTargeted, { releaseOthers: !isShift });
    return token !== undefined;
  };
  bind("target", "KeyT", target, ["Shift"]);
  // Foundry takes these two from any control that is not a field or a form's button. The table's own are spared.
  const isForeign = (): boolean =>
    document.activeElement?.matches(
      ":is(.message-content, #combat, .window-content, body > :not(#interface, .application)) :not(dialog *, .journal-sheet *, .compendium-directory *)",
    ) ?? false;
  bind("cycleView", "Tab", () => canvas.ready && isForeign(), ["Shift"]);
  bind("pause", "Space", () => {
    const taken = game.user.isGM && (isForeign() || document.activeElement === document.body);
    if (taken) game.togglePause(!game.paused, { broadcast: true });
    return taken;
  });
  bind("dismiss", "Escape", () => {
    if (closeContextMenu()) return;
    const windows = [...instances.values()].filter(({ hasFrame }) => hasFrame);
    for (const app of windows) void app.close();
    if (windows.length > 0) return;
    canvas.tokens?.releaseAll();
    canvas._hud.show();
  });
}
